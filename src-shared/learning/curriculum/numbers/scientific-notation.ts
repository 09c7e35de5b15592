// Very large and very small numbers, as a digit or two times a power of ten.
import type { Random } from '../../../random.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation, power } from '../../math/expressions.ts'
import { decimal, drawPair, exact, unround, written, type Exact } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { placeChart } from '../methods/places.ts'
import { lineByLine, type NextLine } from './in-turn.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('scientific-notation')

/** The exponents at which a place chart can still hold both digits. */
const CHARTED = { least: -3, most: 6 }

const scientific = (lead: Exact, exponent: number) => `${written(lead)} × ${power(10, exponent)}`

function rewriting(front: Exact, exponent: number): NumberDraft {
  const unit = exact(10).pow(exponent)
  const [lead, number] = [written(front), written(unit.mul(front))]
  const values = {
    lead,
    number,
    unit: written(unit),
    small: String(exponent < 0),
    places: Math.abs(exponent),
  }
  const isCharted = exponent >= CHARTED.least && exponent <= CHARTED.most
  const byUnit = `= ${lead} × ${written(unit)}`
  return {
    words: phrase('ask'),
    math: `${number} = ${lead} × 10ˣ`,
    answer: exponent,
    least: 'any',
    mistakes: [
      ['zeros-counted', exponent - Math.sign(exponent)],
      ['sign-mistaken', -exponent],
    ],
    hint: phrase('shiftHint', values),
    errorHints: { 'sign-mistaken': phrase('direction', values) },
    model: isCharted ? { ...placeChart([number, lead]), slides: true } : working(number, `= ${lead} × ?`),
    workedSteps: [
      {
        say: phrase('digit', values),
        show: isCharted ? placeChart([number, lead], exponent) : working(number, byUnit),
      },
      { say: phrase('moves', values), show: working(number, byUnit, `= ${scientific(front, exponent)}`) },
    ],
  }
}

function multiplying(random: Random): NumberDraft {
  const [a, b, m, n] = [random.int(2, 8), random.int(2, 6), random.int(2, 7), random.int(2, 6)]
  const spills = Number(a * b >= 10)
  const front = decimal(a * b, spills)
  const values = { a, b, product: a * b, lead: written(front) }
  const expression = `(${scientific(a, m)}) × (${scientific(b, n)})`
  const lines: NextLine[] = [
    [phrase('fronts', { done: equation(a, '×', b) }), `${scientific(a * b, m)} × ${power(10, n)}`],
    [phrase('tens', { done: equation(m, '+', n) }), scientific(a * b, m + n)],
    [phrase('over', values), scientific(front, m + n + 1)],
  ]
  return {
    words: phrase('ask'),
    math: `${expression} = ${values.lead} × 10ˣ`,
    answer: m + n + spills,
    mistakes: [
      ['exponent-rules-mixed', m * n],
      ['stopped-early', m + n],
    ],
    hint: phrase('productHint', values),
    errorHints: { 'stopped-early': phrase('spilled', values) },
    ...lineByLine(expression, lines.slice(0, 2 + spills)),
  }
}

function comparingSizes(random: Random): NumberDraft {
  const [times, b] = drawPair(
    () => random.int(2, 4),
    () => random.int(2, 4),
    (x, y) => x * y < 10,
  )
  const [a, n, gap] = [times * b, random.int(2, 6), random.int(2, 4)]
  const [large, small] = [scientific(a, n + gap), scientific(b, n)]
  const answer = times * 10 ** gap
  return {
    words: phrase('compare', { large, small }),
    answer,
    nearMisses: [times * gap, ...[-2, -1, 1, 2, 3].map((off) => times * 10 ** (gap + off))],
    mistakes: [['stopped-early', 10 ** gap]],
    hint: phrase('compareHint', { a, b }),
    ...lineByLine(`(${large}) ÷ (${small})`, [
      [
        phrase('divideFronts', { done: equation(a, '÷', b) }),
        `${scientific(times, n + gap)} ÷ ${power(10, n)}`,
      ],
      [phrase('divideTens', { done: equation(n + gap, '−', n) }), scientific(times, gap)],
      [phrase('together', { done: equation(times, '×', 10 ** gap) }), String(answer)],
    ]),
  }
}

export const SCIENTIFIC_NOTATION = [
  defineSkill({
    id: 'scientific-notation',
    grade: '8',
    standards: ['8.EE.A.3', '8.EE.A.4'],
    focus: 'counting',
    prerequisites: ['exponent-rules', 'powers-of-ten'],
    sticker: 'ringed-planet',
    write({ random, step }) {
      if (step === 3) return random.pick([multiplying, comparingSizes])(random)
      return rewriting(
        decimal(unround(random, [11, 99]), 1),
        step === 1 ? random.int(3, 9) : random.int(-6, -2),
      )
    },
  }),
]
