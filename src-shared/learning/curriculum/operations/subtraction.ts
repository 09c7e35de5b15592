// Subtracting whole numbers, and stepping by tens and hundreds.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import { blocksOf, type BaseTen } from '../../figures/manipulatives/base-ten.ts'
import { asking, equation } from '../../math/expressions.ts'
import { digitAt } from '../../math/numbers.ts'
import { partsOf } from '../methods/adding.ts'
import { factDraft } from '../methods/facts.ts'
import { countTheRest } from '../methods/small-sums.ts'
import { subtractByPlace, subtractOnes, withBorrows } from '../methods/subtracting.ts'
import { defineSkill } from './strand.ts'

const fact = (random: Random, total: number, least = 1) =>
  factDraft(`${total} − ${partsOf(random, total, least)[0]}`)

const pictured = (random: Random, total: number) =>
  countTheRest(total, random.int(1, total - 1), random.pick(COUNTING_PICTURES))

export const SUBTRACTION = [
  defineSkill({
    id: 'subtract-within-5',
    grade: 'pk',
    standards: [],
    focus: 'subtraction',
    prerequisites: ['count-to-5'],
    sticker: 'lollipop',
    compact: 'slow',
    write: ({ random, within }) => pictured(random, within([2, 3], [3, 4], [4, 5])),
  }),
  defineSkill({
    id: 'subtract-within-10',
    grade: 'k',
    standards: ['K.OA.A.1', 'K.OA.A.5'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-5'],
    sticker: 'banana',
    compact: 'quick',
    write({ random, step, within }) {
      const total = within([3, 6], [6, 10], [2, 10])
      return step === 3 ? fact(random, total) : pictured(random, total)
    },
  }),
  defineSkill({
    id: 'subtract-within-20',
    grade: '1',
    standards: ['1.OA.C.5', '1.OA.C.6'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-10'],
    sticker: 'pineapple',
    compact: 'quick',
    write: ({ random, step, within }) =>
      step === 2
        ? subtractOnes(random.int(11, 19), random.int(2, 4))
        : fact(random, within([5, 10], [5, 10], [11, 17])),
  }),
  defineSkill({
    id: 'subtract-tens',
    grade: '1',
    standards: ['1.NBT.C.6'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-10', 'tens-and-ones'],
    sticker: 'chocolate-bar',
    compact: 'quick',
    write({ random, within, say }) {
      const taken = within([1, 2], [3, 4], [5, 8])
      const left = random.int(1, 9 - taken)
      const tens = left + taken
      const values = { a: 10 * tens, b: 10 * taken, tens, taken, left, answer: 10 * left }
      return {
        ...asking(10 * tens, '−', 10 * taken),
        spacing: 10,
        least: 0,
        mistakes: [
          ['wrong-place', 10 * tens - taken],
          ['added-instead', 10 * (tens + taken)],
        ],
        errorHints: { 'wrong-place': say('notOnes', values) },
        hint: say('rods', values),
        model: blocksOf(10 * tens),
        workedSteps: [
          say('asTens', values),
          say('take', { sum: equation(tens, '−', taken) }),
          { say: say('worth', values), show: blocksOf(10 * left) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'ten-more-ten-less',
    grade: '1',
    standards: ['1.NBT.C.5'],
    focus: 'counting',
    prerequisites: ['tens-and-ones'],
    sticker: 'ladder',
    compact: 'slow',
    write({ random, by, within, say }) {
      const way = by(1, -1, random.pick([1, -1]))
      const number = within([11, 49], [31, 69], [61, 89])
      return {
        words: say(way > 0 ? 'more' : 'less', { number }),
        answer: number + 10 * way,
        spacing: 10,
        mistakes: [
          ['opposite-picked', number - 10 * way],
          ['wrong-place', number + way],
        ],
        errorHints: {
          'wrong-place': say('notOne'),
          'opposite-picked': say(way > 0 ? 'moreHint' : 'lessHint', { number }),
        },
        hint: say(way > 0 ? 'moreHint' : 'lessHint', { number }),
        model: blocksOf(number),
        workedSteps: [
          say('parts', { number, tens: digitAt(number, 1), ones: digitAt(number, 0) }),
          {
            say: say(way > 0 ? 'rodOn' : 'rodOff', {
              tens: digitAt(number, 1) + way,
              answer: number + 10 * way,
            }),
            show: blocksOf(number + 10 * way, 2),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'hundred-more-or-less',
    grade: '2',
    standards: ['2.NBT.B.8'],
    focus: 'counting',
    prerequisites: ['ten-more-ten-less', 'hundreds-tens-ones'],
    sticker: 'helicopter',
    compact: 'quick',
    write({ random, step, by, say }) {
      const size = by(random.pick([10, 100]), 100, 10)
      const [way, jumps] = [random.pick([1, -1]), by(1, random.int(2, 3), 1)]
      const tens = step === 3 ? (way > 0 ? 9 : 0) : random.int(1, 8)
      const number = 100 * random.int(step === 2 ? 5 : 3, step === 2 ? 6 : 8) + 10 * tens + random.int(0, 9)
      const answer = number + way * size * jumps
      const digit = digitAt(number, size === 10 ? 1 : 2)
      const values = { number, size, jumps, digit, answer }
      const tenTens = (hundreds: number): BaseTen => ({
        kind: 'baseTen',
        places: [number % 10, 10, hundreds],
      })
      const across =
        way > 0
          ? { say: say('tenTens'), show: tenTens(digitAt(number, 2)) }
          : { say: say('noTens', values), show: tenTens(digitAt(number, 2) - 1) }
      const changed = { ...values, sum: equation(digit, way > 0 ? '+' : '−', jumps) }
      const [within, over] = way > 0 ? (['addHint', 'upHint'] as const) : (['takeHint', 'downHint'] as const)
      return {
        ...asking(number, way > 0 ? '+' : '−', size * jumps),
        spacing: size,
        mistakes: [
          ['wrong-place', number + way * jumps * (110 - size)],
          ...(step === 3
            ? [[way > 0 ? 'carry-dropped' : 'borrow-forgotten', answer - 100 * way] as const]
            : []),
        ],
        errorHints: { 'wrong-place': say('place', values) },
        hint: say(step === 3 ? over : within, values),
        model: blocksOf(number),
        workedSteps: [
          step === 3 ? across : say('place', values),
          {
            say: say(step < 3 ? 'change' : way > 0 ? 'tradeUp' : 'takeTen', changed),
            show: blocksOf(answer),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'subtraction-facts',
    grade: '2',
    standards: ['2.OA.B.2'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-20'],
    sticker: 'racing-car',
    compact: 'quick',
    write: ({ random, within }) => fact(random, within([4, 11], [11, 14], [13, 20]), 2),
  }),
  defineSkill({
    id: 'subtract-within-100',
    grade: '2',
    standards: ['2.NBT.B.5'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-20', 'subtract-tens'],
    sticker: 'taco',
    compact: 'slow',
    write: ({ random, by }) =>
      subtractByPlace(
        ...withBorrows(
          random,
          by([35, 99], [30, 60], [50, 98]),
          by([11, 55], [12, 19], [22, 69]),
          by(0, 1, 1),
        ),
      ),
  }),
  defineSkill({
    id: 'subtract-within-1000',
    grade: '3',
    standards: ['3.NBT.A.2'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-100', 'expanded-form'],
    sticker: 'popcorn',
    compact: 'slow',
    write: ({ random, step, by }) =>
      subtractByPlace(
        ...withBorrows(random, [300, 999], [110, 690], by(0, 1, 2), {
          acrossZero: step === 3 && random.chance(0.5),
        }),
      ),
  }),
  defineSkill({
    id: 'subtract-thousands',
    grade: '4',
    standards: ['4.NBT.B.4'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-1000'],
    sticker: 'parachute',
    compact: 'slow',
    write: ({ random, step, by }) =>
      subtractByPlace(
        ...withBorrows(random, [3000, 9999], by([110, 890], [1100, 5900], [1100, 5900]), by(1, 1, 2), {
          acrossZero: step === 3 && random.chance(0.5),
        }),
      ),
  }),
  defineSkill({
    id: 'subtract-with-blocks',
    grade: '2',
    standards: ['2.NBT.B.7'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-100', 'hundreds-tens-ones'],
    sticker: 'carpentry-saw',
    compact: 'slow',
    write: ({ random, by }) =>
      subtractByPlace(...withBorrows(random, [220, 690], by([110, 290], [12, 69], [110, 390]), by(0, 1, 1))),
  }),
]
