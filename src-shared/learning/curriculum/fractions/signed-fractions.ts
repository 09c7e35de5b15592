// The four operations on fractions that may be negative.
import type { Random } from '../../../random.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { working } from '../../figures/written-methods/working.ts'
import { asFraction, over, ratio, run, topFor, type Exact } from '../../math/numbers.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { hops } from '../numbers/lines.ts'
import { properFraction, reducing } from './equivalence.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('signed-fractions')

const ANY_FRACTION = { notation: asFraction, least: 'any' } as const
const afterOperator = (value: Exact) => asFraction(value).replace(/^−.*/, '($&)')

function scaling(random: Random, operator: '×' | '÷', bothNegative: boolean): NumberDraft {
  const [[a, b], [c, d]] = [properFraction(random, [2, 3, 4]), properFraction(random, [2, 3, 5])]
  const [top, bottom] = operator === '×' ? [c, d] : [d, c]
  const values = { first: `${a}/${b}`, second: `${c}/${d}`, flipped: `${top}/${bottom}` }
  const asked = `−${a}/${b} ${operator} ${afterOperator(ratio(bothNegative ? -c : c, d))}`
  const signed = (sizes: string) => (bothNegative ? sizes : `−(${sizes})`)
  const [sizes, product] = [
    signed(`${a}/${b} ${operator} ${c}/${d}`),
    signed(`${a}/${b} × ${values.flipped}`),
  ]
  const pieces = (bothNegative ? a : -a) * top
  const [answer, result] = [ratio(pieces, b * bottom), reducing(pieces, b * bottom)]
  const lines = [`${asked} = ${sizes}`, ...(operator === '÷' ? [`= ${product}`] : [])]
  return {
    ...ANY_FRACTION,
    math: `${asked} = ?`,
    answer,
    spacing: ratio(1, b * bottom),
    mistakes: [
      ['sign-mistaken', answer.neg()],
      ...(operator === '÷' ? [['wrong-one-flipped', answer.inverse()] as const] : []),
    ],
    hint: phrase('hint', values),
    model: working(`${values.first} ${operator} ${values.second} = ?`, `${asked} = ?`),
    workedSteps: [
      { say: phrase('sign', { same: String(bothNegative) }), show: working(`${asked} = ${sizes}`) },
      ...(operator === '÷' ? [{ say: phrase('flip', values), show: working(...lines) }] : []),
      {
        say: phrase('multiply', { result: `${product} = ${result}` }),
        show: working(...lines, `= ${result}`),
      },
    ],
  }
}

function moving(random: Random): NumberDraft {
  const [a, b] = properFraction(random, [2, 3, 4])
  const [bottom, start] = [2 * b, -2 * a]
  const count = topFor(random, bottom)
  const move = random.pick(['addPositive', 'addNegative', 'takePositive', 'takeNegative'] as const)
  const jump = move === 'addPositive' || move === 'takeNegative' ? count : -count
  const operation = move.startsWith('add')
    ? `+ ${afterOperator(ratio(jump, bottom))}`
    : `− ${afterOperator(ratio(-jump, bottom))}`
  const inPieces = (top: number) => over(bottom)(ratio(top, bottom))
  // There is room to jump either way, so the line does not tell which.
  const first = start - count
  const tops = run(first, Math.max(0, start + count) - first + 1)
  const line = (frog: number, ...named: number[]): NumberLine => ({
    kind: 'numberLine',
    marks: tops.map((top) => (top % bottom === 0 ? asFraction(top / bottom) : inPieces(top))),
    labelled: tops.filter((top) => top % bottom === 0 || named.includes(top)).map((top) => top - first),
    frog: frog - first,
  })
  const end = start + jump
  const mistakes: Mistake[] = [
    [move === 'addNegative' ? 'two-negatives' : 'sign-mistaken', ratio(-end, bottom)],
    ['signs-ignored', ratio(move.startsWith('add') ? -start + count : -start - count, bottom)],
  ]
  return {
    ...ANY_FRACTION,
    math: `−${a}/${b} ${operation} = ?`,
    answer: ratio(end, bottom),
    spacing: ratio(1, bottom),
    // With two negative numbers, ignoring both signs gives what the first error does.
    mistakes: move === 'addPositive' || move === 'takePositive' ? mistakes : mistakes.slice(0, 1),
    hint: phrase('lineHint', { start: `−${a}/${b}`, bottom }),
    model: line(0),
    workedSteps: [
      {
        say: phrase('start', { bottom, result: `−${a}/${b} = ${inPieces(start)}` }),
        show: line(start, start),
      },
      phrase('way', { move }),
      {
        say: phrase('land', { count, result: `${inPieces(start)} ${operation} = ${reducing(end, bottom)}` }),
        show: { ...line(end, end), jumps: hops(start - first, end - first) },
      },
    ],
  }
}

export const SIGNED_FRACTIONS = defineSkill({
  id: 'signed-fractions',
  grade: '7',
  standards: ['7.NS.A.1', '7.NS.A.2'],
  focus: 'fractions',
  prerequisites: ['add-signed-numbers', 'multiply-signed-numbers', 'subtract-unlike-fractions'],
  sticker: 'ice',
  compact: 'slow',
  write({ random, step }) {
    if (step === 3) return moving(random)
    return scaling(
      random,
      step === 1 ? '×' : random.pick(['×', '÷'] as const),
      random.chance(step === 1 ? 0.3 : 0.6),
    )
  },
})
