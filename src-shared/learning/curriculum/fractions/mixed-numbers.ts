// Mixed numbers: trading wholes for pieces, and adding and subtracting them.
import type { Random } from '../../../random.ts'
import type { FractionBar } from '../../figures/manipulatives/fraction-bars.ts'
import { equation } from '../../math/expressions.ts'
import { drawPair, exact, over, ratio, topFor, type Notation } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { bar, bars, unnamedBar } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('mixed-numbers')

type Mixed = readonly [whole: number, top: number]

/** Keeps the question's own pieces, so two and two fourths stay 2 2/4. */
const mixedOver =
  (bottom: number): Notation =>
  (value) => {
    const [whole, top] = [exact(value).floor().valueOf(), exact(value).mod(1).mul(bottom).valueOf()]
    return top === 0 ? String(whole) : `${whole || ''} ${top}/${bottom}`.trim()
  }

function toPieces([whole, top]: Mixed, bottom: number): NumberDraft {
  const inWholes = whole * bottom
  const values = { whole, top, bottom, count: equation(whole, '×', bottom) }
  const result = `${inWholes}/${bottom} + ${top}/${bottom} = ${inWholes + top}/${bottom}`
  return {
    math: `${whole} ${top}/${bottom} = ?`,
    form: 'fraction',
    answer: ratio(inWholes + top, bottom),
    spacing: ratio(1, bottom),
    notation: over(bottom),
    mistakes: [['whole-as-one-piece', ratio(whole + top, bottom)]],
    hint: phrase('toPiecesHint', values),
    model: unnamedBar(inWholes + top, bottom),
    workedSteps: [
      { say: phrase('cutWholes', values), show: bars(bar(inWholes, bottom, { wholes: whole + 1 })) },
      { say: phrase('extra', { top, result }), show: bars(bar(inWholes, bottom, { added: top })) },
    ],
  }
}

function toWholes([whole, top]: Mixed, bottom: number): NumberDraft {
  const pieces = whole * bottom + top
  const values = { whole, top, bottom, pieces, count: equation(whole, '×', bottom) }
  const answer = ratio(pieces, bottom)
  return {
    math: `${pieces}/${bottom} = ?`,
    form: 'mixed',
    answer,
    notation: mixedOver(bottom),
    least: 1,
    nearMisses: [-2 * bottom, -bottom, -2, -1, 1, 2, bottom, 2 * bottom, 3 * bottom]
      .filter((off) => (pieces + off) % bottom !== 0)
      .map((off) => ratio(pieces + off, bottom)),
    hint: phrase('toWholesHint', values),
    model: bars(bar(0, bottom, { wholes: 5 })),
    workedSteps: [
      { say: phrase('fill', values), show: bars(bar(whole * bottom, bottom, { wholes: whole + 1 })) },
      {
        say: phrase('leftOver', { ...values, result: `${pieces}/${bottom} = ${whole} ${top}/${bottom}` }),
        show: bars(bar(whole * bottom, bottom, { added: top })),
      },
    ],
  }
}

function adding([m, a]: Mixed, [n, b]: Mixed, bottom: number): NumberDraft {
  const notation = mixedOver(bottom)
  const [wholes, tops] = [m + n, a + b]
  const answer = ratio(tops, bottom).add(wholes)
  const rest = notation(ratio(tops, bottom))
  const sorted = (pieces: FractionBar[]) => bars(bar(wholes, 1, { unnamed: true }), ...pieces)
  return {
    math: `${m} ${a}/${bottom} + ${n} ${b}/${bottom} = ?`,
    answer,
    spacing: ratio(1, bottom),
    notation,
    mistakes: [
      ...(tops < bottom ? [] : [['carry-dropped', answer.sub(1)] as const]),
      ['tops-and-bottoms', `${wholes} ${tops}/${2 * bottom}`],
    ],
    errorHints: { 'carry-dropped': phrase('wholeDropped') },
    hint: phrase('addHint', { bottom }),
    model: bars(
      bar(m * bottom + a, bottom, { unnamed: true }),
      bar(n * bottom + b, bottom, { unnamed: true }),
    ),
    workedSteps: [
      {
        say: phrase('addWholes', { result: equation(m, '+', n) }),
        show: sorted([bar(a, bottom), bar(b, bottom)]),
      },
      {
        say: phrase('addPieces', { result: `${a}/${bottom} + ${b}/${bottom} = ${tops}/${bottom}` }),
        show: sorted([bar(a, bottom, { added: b })]),
      },
      ...(tops < bottom ? [] : [phrase('newWhole', { bottom, result: `${tops}/${bottom} = ${rest}` })]),
      {
        say: phrase('together', { result: `${wholes} + ${rest} = ${notation(answer)}` }),
        show: unnamedBar(wholes * bottom, bottom, { added: tops }),
      },
    ],
  }
}

function subtracting([m, a]: Mixed, [n, b]: Mixed, bottom: number): NumberDraft {
  const notation = mixedOver(bottom)
  const [start, taken] = [m * bottom + a, n * bottom + b]
  const answer = ratio(start - taken, bottom)
  const trades = a < b
  const [whole, top] = trades ? [m - 1, a + bottom] : [m, a]
  const values = { bottom, had: `${a}/${bottom}`, taken: `${b}/${bottom}` }
  const trade = {
    say: phrase('trade', { ...values, result: `${m} ${a}/${bottom} = ${whole} ${top}/${bottom}` }),
    show: unnamedBar(whole * bottom, bottom, { added: top }),
  }
  return {
    math: `${m} ${a}/${bottom} − ${n} ${b}/${bottom} = ?`,
    answer,
    spacing: ratio(1, bottom),
    notation,
    mistakes: trades
      ? [
          ['smaller-from-larger', ratio(b - a, bottom).add(m - n)],
          ['borrow-forgotten', answer.add(1)],
        ]
      : [['added-instead', ratio(start + taken, bottom)]],
    errorHints: {
      'smaller-from-larger': phrase('turnedRound', values),
      'borrow-forgotten': phrase('wholeKept'),
    },
    hint: phrase('subtractHint', values),
    model: unnamedBar(start, bottom),
    workedSteps: [
      ...(trades ? [trade] : []),
      {
        say: phrase('takePieces', { result: `${top}/${bottom} − ${b}/${bottom} = ${top - b}/${bottom}` }),
        show: unnamedBar(start, bottom, { crossedOut: b }),
      },
      {
        say: phrase('takeWholes', { wholes: equation(whole, '−', n), result: notation(answer) }),
        show: unnamedBar(start, bottom, { crossedOut: taken }),
      },
    ],
  }
}

function subtraction(random: Random, bottom: number): NumberDraft {
  const trades = random.chance(0.7)
  const top = () => random.int(1, bottom - 1)
  // With a gap of half a whole, two errors would give the same number.
  const [a, b] = drawPair(top, top, (had, taken) =>
    trades ? had < taken && 2 * (taken - had) !== bottom : had > taken,
  )
  const whole = random.int(2, 4)
  return subtracting([whole, a], [random.int(1, whole - 1), b], bottom)
}

export const MIXED_NUMBERS = defineSkill({
  id: 'mixed-numbers',
  grade: '4',
  standards: ['4.NF.B.3'],
  focus: 'fractions',
  prerequisites: ['add-like-fractions', 'remainders'],
  sticker: 'bagel',
  write({ random, step }) {
    const bottom = random.pick([3, 4, 5, 6, 8])
    const mixed = (most: number): Mixed => [random.int(1, most), topFor(random, bottom)]
    if (step === 1) return random.pick([toPieces, toWholes])(mixed(4), bottom)
    return step === 2 ? adding(mixed(2), mixed(2), bottom) : subtraction(random, bottom)
  },
})
