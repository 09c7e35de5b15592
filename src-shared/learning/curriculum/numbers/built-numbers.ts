// Numbers that the child makes: with counters, with blocks, and as a place on a line.
import { blocksOf } from '../../figures/manipulatives/base-ten.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import type { Random } from '../../../random.ts'
import { decimal, digitAt, exact, run, written, type Exact } from '../../math/numbers.ts'
import { building } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { pauseIn } from '../methods/counting.ts'
import { placeName } from '../methods/places.ts'
import { hops, lineFrom } from './lines.ts'
import { frames } from '../operations/models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('method-placing')

const TWO_FRAMES = 20
const framed = (count: number) => ({ ...frames([count]), pile: TWO_FRAMES - count })

type Slip = readonly [Misconception, number]

/** The errors that can be built, then the `others`, each made into a state and none of them twice. */
function wrongStates<State>(
  slips: readonly Slip[],
  others: readonly number[],
  make: (value: number) => State,
) {
  const named = slips.filter(([, value], at) => slips.findIndex(([, each]) => each === value) === at)
  return [
    ...named.map(([misconception, value]): [Misconception, State] => [misconception, make(value)]),
    ...others.filter((value) => !named.some(([, each]) => each === value)).map(make),
  ]
}

/** Its neighbours from `least` to `most`, the near ones first but otherwise in no order. */
const neighbours = (random: Random, value: number, least: number, most: number) =>
  [...random.shuffle([-3, -2, -1, 1, 2, 3]), -4, 4]
    .map((gap) => value + gap)
    .filter((other) => other >= least && other <= most)

/** Few enough marks for a finger, with a number after every so many spaces. */
const PLACING_LINE = { marks: 11, spaces: 5 }

interface Placing {
  first: Exact
  gap: Exact
  /** The mark to count from, and the one to reach. */
  start: number
  target: number
  slips: readonly Slip[]
}

function placing({ first, gap, start, target, slips }: Placing, random: Random) {
  const { marks, spaces } = PLACING_LINE
  const line = { ...lineFrom(first, marks, gap), labelled: run(0, marks).filter((at) => at % spaces === 0) }
  const on = (frog: number): NumberLine => ({ ...line, frog })
  const valueAt = (at: number) => written(exact(gap).mul(at).add(first))
  const values = {
    number: valueAt(target),
    start: valueAt(start),
    from: valueAt(start),
    to: valueAt(start + spaces),
    spaces,
    gap: written(gap),
    left: String(target < start),
  }
  const scale = { say: phrase('scale', values), show: { ...line, jumps: hops(start, start + spaces) } }
  const jumps = hops(start, target)
  const counting = {
    say: phrase('count', { numbers: jumps.map(({ to }) => valueAt(to)).join(', ') }),
    show: { ...on(target), jumps },
  }
  const onTheLine = slips.filter(([, at]) => Number.isInteger(at) && at >= 0 && at < marks)
  return {
    words: phrase('ask', values),
    ...building(line, on(target), wrongStates(onTheLine, neighbours(random, target, 0, marks - 1), on)),
    hint: phrase('scaleHint', values),
    workedSteps: [scale, { say: phrase('start', values), show: on(start) }, counting] as const,
  }
}

export const BUILT_NUMBERS = [
  defineSkill({
    id: 'show-on-ten-frames',
    grade: 'k',
    standards: ['K.CC.B.5', 'K.CC.B.4'],
    focus: 'counting',
    prerequisites: ['count-to-10', 'know-numerals'],
    sticker: 'lady-beetle',
    write({ random, step, within, say }) {
      const wanted = step < 3 ? 'same' : random.pick(['more', 'less'] as const)
      const told = within([1, 10], [11, 20], [3, 19])
      const change = { same: 0, more: 1, less: -1 }[wanted]
      const count = told + change
      const slips: Slip[] =
        step === 3
          ? [['opposite-picked', told - change]]
          : [
              ['miscounted', count + random.pick([-1, 1])],
              ['wrong-place', count - 10],
            ]
      const wrong = wrongStates(
        slips.filter(([, value]) => value > 0 && value <= TWO_FRAMES),
        neighbours(random, count, 1, TWO_FRAMES),
        framed,
      )
      const pause = pauseIn(count)
      const counted = (upTo: number) => ({ ...framed(upTo), counted: upTo })
      const values = { wanted, told, count }
      const [opening, closing] =
        step === 3
          ? [{ say: say('first', values), show: counted(told) }, say('changed', values)]
          : [
              { say: say('some', { count: pause, numbers: run(1, pause).join(', ') }), show: counted(pause) },
              say('rest', { count, numbers: run(pause + 1, count - pause).join(', ') }),
            ]
      return {
        words: say('ask', values),
        ...building(framed(0), framed(count), wrong),
        hint: say(step === 3 ? 'change' : step === 2 ? 'fillFirst' : 'countOut', values),
        errorHints: { 'wrong-place': say('teen', values) },
        workedSteps: [opening, { say: closing, show: counted(count) }],
      }
    },
  }),
  defineSkill({
    id: 'build-numbers',
    grade: '2',
    standards: ['2.NBT.A.1'],
    focus: 'counting',
    prerequisites: ['tens-and-ones'],
    sticker: 'castle',
    write({ random, step, by, say }) {
      const hundreds = random.int(1, by(2, 4, 4))
      const [a = 1, b = 2] = random.shuffle(run(1, by(5, 8, 8)).filter((digit) => digit !== hundreds))
      const [tens, ones] =
        step < 3
          ? [a, b]
          : random.pick([
              [0, a],
              [a, 0],
            ] as const)
      const number = 100 * hundreds + 10 * tens + ones
      const blocks = (whole: number) => blocksOf(whole, 3)
      const slips: Slip[] = [
        ['wrong-place', 100 * hundreds + 10 * ones + tens],
        ...(step === 3 ? [['zero-dropped', 10 * hundreds + a] as const] : []),
      ]
      // Each is a block away from the answer or from the error, so that the answer is not the likeness of the rest.
      const unit = random.pick([1, 10, 100])
      const others = [number + unit, 100 * hundreds + 10 * ones + tens + unit]
      return {
        words: say('ask', { number }),
        ...building(blocks(0), blocks(number), wrongStates(slips, others, blocks)),
        hint: say('digits', { number, places: placeName(2) }),
        errorHints: { 'wrong-place': say('kinds'), 'zero-dropped': say('zero') },
        workedSteps: (['hundreds', 'tens', 'ones'] as const).map((key, index) => {
          const place = 2 - index
          const digit = digitAt(number, place)
          return { say: say(key, { digit, count: digit }), show: blocks(number - (number % 10 ** place)) }
        }),
      }
    },
  }),
  defineSkill({
    id: 'place-on-a-line',
    grade: '2',
    standards: ['2.MD.B.6'],
    focus: 'counting',
    prerequisites: ['count-to-120'],
    sticker: 'frog',
    write({ random, by }) {
      const gap = by(1, random.pick([2, 5, 10]), random.pick([2, 5, 10]))
      const first = by(10 * random.int(0, 9), 0, 10 * gap * random.int(1, 8))
      const target = random.pick([1, 2, 3, 4, 6, 7, 8, 9])
      const start = target - (target % PLACING_LINE.spaces)
      const slips: Slip[] = [
        ['scale-ignored', start + (target - start) * gap],
        ...(target - start > 1 ? [['counted-the-start', target - 1] as const] : []),
      ]
      return placing({ first, gap, start, target, slips }, random)
    },
  }),
  defineSkill({
    id: 'place-signed-numbers',
    grade: '6',
    standards: ['6.NS.C.6'],
    focus: 'counting',
    prerequisites: ['below-zero'],
    sticker: 'penguin',
    write({ random, step, by, say }) {
      const gap = by(
        random.pick([1, 2, 10]),
        random.pick([decimal(5, 1), decimal(1, 1), decimal(2, 1), 5, 20]),
        random.pick([1, 2, 5, decimal(5, 1)]),
      )
      const zero = PLACING_LINE.spaces
      const away = random.int(1, 4) * (random.chance(step === 3 ? 0.5 : 0.75) ? -1 : 1)
      const slips: Slip[] = [['sign-mistaken', zero - away]]
      const first = exact(gap).mul(-zero)
      const draft = placing({ first, gap, start: zero, target: zero + away, slips }, random)
      if (step < 3) return draft
      const number = written(exact(gap).mul(-away))
      const [scale, , counting] = draft.workedSteps
      return {
        ...draft,
        words: say('opposite', { number }),
        hint: say('oppositeHint', { number }),
        workedSteps: [
          scale,
          {
            say: say('mirrored', { number }),
            show: { ...scale.show, points: [{ at: zero - away, label: number }], frog: zero },
          },
          counting,
        ],
      }
    },
  }),
]
