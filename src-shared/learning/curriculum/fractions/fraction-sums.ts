// Adding and subtracting fractions.
import type { Random } from '../../../random.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { resultOf } from '../../math/expressions.ts'
import { asFraction, asMixed, drawUntil, lcm, over, ratio, topFor } from '../../math/numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'
import { cast } from '../things.ts'

const { phrase } = skillsSection('family-fraction-sums')

type Sign = '+' | '−'
const RELATED = [
  [2, 4],
  [2, 6],
  [2, 8],
  [3, 6],
  [4, 8],
  [5, 10],
  [3, 9],
  [2, 10],
  [4, 12],
] as const
const UNRELATED = [
  [2, 3],
  [2, 5],
  [3, 4],
  [3, 5],
  [4, 5],
  [4, 6],
  [6, 8],
] as const

function unlike(random: Random, pairs: readonly (readonly number[])[], sign: Sign) {
  const { a, b, x, y } = drawUntil(
    () => {
      const [first = 2, second = 3] = random.shuffle(random.pick(pairs))
      return { a: topFor(random, first), b: first, x: topFor(random, second), y: second }
    },
    (drawn) => sign === '+' || drawn.a * drawn.y > drawn.x * drawn.b,
  )
  const common = lcm(b, y)
  const inCommon = over(common)
  const answer = resultOf(ratio(a, b), sign, ratio(x, y))
  const tops = sign === '+' ? a + x : Math.abs(a - x)
  const draft: NumberDraft = {
    math: `${a}/${b} ${sign} ${x}/${y} = ?`,
    answer,
    notation: asFraction,
    spacing: ratio(1, common),
    mistakes: [
      ['tops-and-bottoms', `${tops}/${sign === '+' ? b + y : Math.abs(b - y)}`],
      ['numerators-left', ratio(tops, common)],
    ],
    workedSteps: [
      phrase('common', { common }),
      `${inCommon(ratio(a, b))} ${sign} ${inCommon(ratio(x, y))} = ${inCommon(answer)}`,
    ],
  }
  return { draft, first: `${a}/${b}`, second: `${x}/${y}` }
}

export const FRACTION_SUMS = [
  defineSkill({
    id: 'add-like-fractions',
    grade: '4',
    standards: ['4.NF.B.3'],
    focus: 'fractions',
    prerequisites: ['name-fractions'],
    sticker: 'pear',
    compact: 'quick',
    write({ random, step, by, say }) {
      const bottom = random.pick([4, 5, 6, 8, 10, 12])
      const whole = by(random.int(2, bottom - 1), random.int(2, bottom - 1), bottom)
      const b = random.int(1, whole - 1)
      const [a, sign, top] = step === 1 ? [whole - b, '+', whole] : [whole, '−', whole - b]
      return {
        math: `${step === 3 ? 1 : `${a}/${bottom}`} ${sign} ${b}/${bottom} = ?`,
        answer: ratio(top, bottom),
        notation: over(bottom),
        spacing: ratio(1, bottom),
        mistakes:
          step === 1
            ? [['tops-and-bottoms', `${top}/${2 * bottom}`]]
            : [['added-instead', ratio(a + b, bottom)]],
        workedSteps: [
          ...(step === 3 ? [`1 = ${bottom}/${bottom}`] : []),
          say('pieces', { bottom, count: `${a} ${sign} ${b} = ${top}` }),
        ],
      }
    },
  }),
  defineSkill({
    id: 'mixed-numbers',
    grade: '4',
    standards: ['4.NF.B.3'],
    focus: 'fractions',
    prerequisites: ['add-like-fractions', 'remainders'],
    sticker: 'bagel',
    write({ random, step }) {
      const [whole, bottom] = [random.int(1, 4), random.pick([3, 4, 5, 6, 8])]
      const top = topFor(random, bottom)
      const pieces = whole * bottom + top
      const [answer, spacing] = [ratio(pieces, bottom), ratio(1, bottom)]
      const wholes = `${whole} = ${whole * bottom}/${bottom}`
      const joined = `${whole * bottom}/${bottom} + ${top}/${bottom} = ${pieces}/${bottom}`
      if (step === 1)
        return {
          math: `${whole} ${top}/${bottom} = ?`,
          form: 'fraction',
          answer,
          spacing,
          notation: over(bottom),
          mistakes: [['whole-as-one-piece', ratio(whole + top, bottom)]],
          workedSteps: [wholes, joined],
        }
      if (step === 2)
        return {
          math: `${pieces}/${bottom} = ?`,
          form: 'mixed',
          answer,
          spacing: ratio(1, 1),
          notation: asMixed,
          least: 1,
          mistakes: [['remainder-mishandled', ratio(whole * bottom + bottom - top, bottom)]],
          workedSteps: [joined, wholes],
        }
      const other = ratio(random.int(1, 2) * bottom + topFor(random, bottom), bottom)
      const total = answer.add(other)
      return {
        math: `${asMixed(answer)} + ${asMixed(other)} = ?`,
        answer: total,
        spacing,
        notation: asMixed,
        mistakes: [['carry-dropped', answer.mod(1).add(other.mod(1)).gte(1) ? total.sub(1) : total]],
        workedSteps: [
          `${whole} + ${asFraction(other.floor())} = ${asFraction(other.floor().add(whole))}`,
          `${top}/${bottom} + ${asFraction(other.mod(1))} = ${asMixed(answer.mod(1).add(other.mod(1)))}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'tenths-and-hundredths',
    grade: '4',
    standards: ['4.NF.C.5'],
    focus: 'fractions',
    prerequisites: ['equivalent-fractions', 'add-like-fractions'],
    sticker: 'hundred-points',
    compact: 'slow',
    missing: true,
    write({ step, within }) {
      const tenths = within([2, 9], [2, 8], [1, 6])
      const hundredths = within([0, 0], [1, 9], [11, 39])
      const renamed = `${tenths}/10 = ${10 * tenths}/100`
      const answer = 10 * tenths + hundredths
      if (step === 1)
        return {
          math: `${tenths}/10 = ?/100`,
          answer,
          spacing: 10,
          mistakes: [
            ['numerators-left', tenths],
            ['same-amount-added', tenths + 90],
          ],
          workedSteps: [`${tenths} × 10 = ${answer}`, renamed],
        }
      return {
        math: `${tenths}/10 + ${hundredths}/100 = ?/100`,
        answer,
        spacing: 10,
        mistakes: [['numerators-left', tenths + hundredths]],
        workedSteps: [renamed, `${10 * tenths} + ${hundredths} = ${answer}`],
      }
    },
  }),
  defineSkill({
    id: 'add-unlike-fractions',
    grade: '5',
    standards: ['5.NF.A.1'],
    focus: 'fractions',
    prerequisites: ['equivalent-fractions', 'add-like-fractions'],
    sticker: 'peach',
    compact: 'slow',
    write: ({ random, by }) =>
      unlike(random, by(RELATED.slice(0, 5), RELATED.slice(3), UNRELATED), '+').draft,
  }),
  defineSkill({
    id: 'subtract-unlike-fractions',
    grade: '5',
    standards: ['5.NF.A.1'],
    focus: 'fractions',
    prerequisites: ['add-unlike-fractions'],
    sticker: 'mango',
    compact: 'slow',
    write: ({ random, by }) =>
      unlike(random, by(RELATED.slice(0, 6), RELATED.slice(3), UNRELATED), '−').draft,
  }),
  defineSkill({
    id: 'fraction-stories',
    grade: '5',
    standards: ['5.NF.A.2'],
    focus: 'fractions',
    prerequisites: ['subtract-unlike-fractions'],
    sticker: 'hiking-boot',
    write({ random, by, say }) {
      const sign = by('+', '−', random.pick(['+', '−'] as const))
      const { draft, first, second } = unlike(random, by(RELATED, RELATED, UNRELATED), sign)
      return {
        ...draft,
        math: undefined,
        words: say(sign === '+' ? 'walks' : 'pours', { ...cast(random), first, second }),
      }
    },
  }),
]
