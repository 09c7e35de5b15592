// Adding and subtracting fractions.
import type { Random } from '../../../random.ts'
import { literal } from '../../../text/phrase.ts'
import { drawUntil, asFraction, over, ratio, topFor } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { cast } from '../things.ts'
import { matchingPieces, reducing } from './equivalence.ts'
import { MIXED_NUMBERS } from './mixed-numbers.ts'
import { bar, barModel, bars, hundredSquare, unnamedBar } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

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

const changed = (sign: Sign, pieces: number) => (sign === '+' ? { added: pieces } : { crossedOut: pieces })

function unlike(random: Random, pairs: readonly (readonly number[])[], sign: Sign) {
  const { a, b, x, y } = drawUntil(
    () => {
      const [first = 2, second = 3] = random.shuffle(random.pick(pairs))
      return { a: topFor(random, first), b: first, x: topFor(random, second), y: second }
    },
    (drawn) => sign === '+' || drawn.a * drawn.y > drawn.x * drawn.b,
  )
  const { common, tops, model, steps } = matchingPieces([a, b], [x, y])
  const combined = (m: number, n: number) => (sign === '+' ? m + n : Math.abs(m - n))
  const [first, second, adds] = [`${a}/${b}`, `${x}/${y}`, String(sign === '+')]
  const result = `${tops[0]}/${common} ${sign} ${tops[1]}/${common} = ${reducing(combined(...tops), common)}`
  const draft = {
    math: `${first} ${sign} ${second} = ?`,
    answer: ratio(combined(...tops), common),
    notation: asFraction,
    spacing: ratio(1, common),
    mistakes: [
      ['tops-and-bottoms', `${combined(a, x)}/${combined(b, y)}`],
      ['numerators-left', ratio(combined(a, x), common)],
    ],
    hint: phrase('hint', { first, second, adds }),
    model,
    workedSteps: [
      ...steps,
      {
        say: phrase('combine', { adds, result }),
        show: bars(bar(a, b, { split: common / b, ...changed(sign, tops[1]) })),
      },
    ],
  } satisfies NumberDraft
  return { draft, first, second, tops, common }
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
      const [a, sign, top] =
        step === 1 ? ([whole - b, '+', whole] as const) : ([whole, '−', whole - b] as const)
      const values = { a, b, bottom, adds: String(step === 1) }
      const result = `${a}/${bottom} ${sign} ${b}/${bottom} = ${top}/${bottom}`
      return {
        math: `${step === 3 ? 1 : `${a}/${bottom}`} ${sign} ${b}/${bottom} = ?`,
        answer: ratio(top, bottom),
        notation: over(bottom),
        spacing: ratio(1, bottom),
        mistakes: [
          step === 1 ? ['tops-and-bottoms', `${top}/${2 * bottom}`] : ['added-instead', ratio(a + b, bottom)],
          ...(step === 3 && b > 1 ? [['whole-as-one-piece', ratio(b - 1, bottom)] as const] : []),
        ],
        hint: say(step === 3 ? 'wholeHint' : 'hint', values),
        model: step === 3 ? unnamedBar(a, bottom) : bars(bar(a, bottom)),
        workedSteps: [
          { say: say(step === 3 ? 'whole' : 'start', values), show: bars(bar(a, bottom)) },
          { say: say('change', { ...values, result }), show: bars(bar(a, bottom, changed(sign, b))) },
        ],
      }
    },
  }),
  MIXED_NUMBERS,
  defineSkill({
    id: 'tenths-and-hundredths',
    grade: '4',
    standards: ['4.NF.C.5'],
    focus: 'fractions',
    prerequisites: ['equivalent-fractions', 'add-like-fractions'],
    sticker: 'hundred-points',
    compact: 'slow',
    missing: true,
    write({ step, within, say }) {
      const tenths = within([2, 9], [2, 8], [1, 6])
      const hundredths = within([0, 0], [1, 9], [11, 39])
      const answer = 10 * tenths + hundredths
      const result = `${10 * tenths}/100 + ${hundredths}/100 = ${answer}/100`
      return {
        math: step === 1 ? `${tenths}/10 = ?/100` : `${tenths}/10 + ${hundredths}/100 = ?/100`,
        answer,
        spacing: 10,
        mistakes: [
          ['numerators-left', tenths + hundredths],
          ...(step === 1 ? [['same-amount-added', tenths + 90] as const] : []),
        ],
        errorHints: { 'numerators-left': say('notTheSame'), 'same-amount-added': say('notTheSame') },
        hint: say(step === 1 ? 'hint' : 'addHint', { tenths, hundredths }),
        model: hundredSquare(step === 1 ? 10 : 10 * tenths),
        workedSteps: [
          ...(tenths > 1 ? [{ say: say('column'), show: hundredSquare(10) }] : []),
          {
            say: say(tenths > 1 ? 'columns' : 'column', { renamed: `${tenths}/10 = ${10 * tenths}/100` }),
            show: hundredSquare(10 * tenths),
          },
          ...(step === 1 ? [] : [{ say: say('add', { result }), show: hundredSquare(answer) }]),
        ],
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
      const story = random.pick(by(['walks'], ['pours', 'compares'], ['walks', 'pours', 'compares']))
      const sign = story === 'walks' ? '+' : '−'
      const { draft, first, second, tops, common } = unlike(random, by(RELATED, RELATED, UNRELATED), sign)
      const values = { ...cast(random), first, second, story }
      const [one, other] = [
        { size: tops[0], label: first },
        { size: tops[1], label: second },
      ]
      const gap = { size: Math.abs(tops[0] - tops[1]), label: '?' }
      const structure = {
        walks: barModel({ parts: [one, { ...other, look: 'second' }], total: '?' }),
        pours: barModel({ parts: [gap, { ...other, look: 'takenAway' }], total: first }),
        compares: barModel(
          { name: literal(values.child), parts: [one] },
          { name: literal(values.friend), parts: [other, { ...gap, look: 'gap' }] },
        ),
      }[story]
      const [sum, difference] = [
        `${first} + ${second} = ?`,
        tops[0] > tops[1] ? `${first} − ${second} = ?` : `${second} − ${first} = ?`,
      ]
      return {
        ...draft,
        math: undefined,
        words: say(story, values),
        mistakes: [
          ...draft.mistakes,
          sign === '+'
            ? ['subtracted-instead', ratio(gap.size, common)]
            : ['added-instead', ratio(tops[0] + tops[1], common)],
        ],
        story: {
          structure,
          equation: sign === '+' ? sum : difference,
          others:
            sign === '+'
              ? [['subtracted-instead', difference], `${first} × ${second} = ?`]
              : [
                  ['added-instead', sum],
                  ['order-swapped', `${second} − ${first} = ?`],
                ],
        },
        hint: say('hint', values),
        workedSteps: [{ say: say('why', values), show: structure }, ...draft.workedSteps],
      }
    },
  }),
]
