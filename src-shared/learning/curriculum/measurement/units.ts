// Units, and changing one for another.
import type { Random } from '../../../random.ts'
import type { PlaceChart } from '../../figures/manipulatives/place-chart.ts'
import { decimal, exact, run, unround, written, type Exact } from '../../math/numbers.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { cast } from '../things.ts'
import { when } from './errors.ts'
import { hopping, numberLine, part, scaling, whole } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const symbols = skillsSection('units').phrase
const { phrase } = skillsSection('family-units')
const bothWays = skillsSection('convert-units').phrase

export type UnitName = Parameters<typeof symbols>[0]
export type Rate = readonly [large: UnitName, size: number, small: UnitName]

const METRIC = [
  ['m', 100, 'cm'],
  ['km', 1000, 'm'],
  ['kg', 1000, 'g'],
  ['L', 1000, 'mL'],
] as const
const OTHER = [
  ['ft', 12, 'in'],
  ['h', 60, 'min'],
  ['min', 60, 's'],
  ['lb', 16, 'oz'],
] as const

export const unitsCalled = (unit: UnitName) => phrase('units', { unit })
/** In words, since an option is also read aloud. */
export const measure = (amount: number, unit: UnitName) =>
  phrase('measure', { amount, unit: phrase(amount === 1 ? 'unit' : 'units', { unit }) })

export const rateValues = ([large, size, small]: Rate) => ({
  one: phrase('unit', { unit: large }),
  larges: unitsCalled(large),
  size,
  smalls: unitsCalled(small),
})
export const rateOf = (rate: Rate) => phrase('rate', rateValues(rate))

function converting(amount: string, from: UnitName, to: UnitName, extra = 0) {
  return {
    math: phrase(extra ? 'mixed' : 'convert', { amount, extra, from: symbols(from), to: symbols(to) }),
    spoken: phrase(extra ? 'aloudMixed' : 'aloud', {
      amount,
      extra,
      from: unitsCalled(from),
      to: unitsCalled(to),
    }),
  }
}

/** What a child gets who takes the rate to be another power of ten. */
const wrongRates = (convert: (size: number) => Exact): Mistake[] =>
  [10, 100, 1000].map((size) => ['wrong-unit-size', convert(size)])

function toLargerUnit(random: Random): NumberDraft {
  const rate = random.pick([...METRIC, ...OTHER])
  const [large, size, small] = rate
  const answer = random.int(3, 12)
  const values = { ...rateValues(rate), amount: answer * size, answer }
  return {
    ...converting(String(answer * size), small, large),
    answer,
    mistakes: when(size >= 100, ...wrongRates((other) => exact(answer * size).div(other))),
    hint: bothWays('groupsHint', values),
    errorHints: { 'wrong-unit-size': rateOf(rate) },
    model: scaling([1, '?'], [size, answer * size]),
    workedSteps: [
      rateOf(rate),
      bothWays('fewer', values),
      { say: bothWays('groups', values), show: scaling([1, answer], [size, answer * size], `× ${answer}`) },
    ],
  }
}

function shiftingDigits(random: Random, isToSmall: boolean): NumberDraft {
  const rate = random.pick(METRIC)
  const [large, size, small] = rate
  const larges = decimal(unround(random, [2, 95]), random.int(1, 2))
  const [amount, answer] = isToSmall ? [larges, larges.mul(size)] : [larges.mul(size), larges]
  const shifted = (by: number) => (isToSmall ? amount.mul(by) : amount.div(by))
  const chart = (moved: Exact): PlaceChart => ({
    kind: 'placeChart',
    rows: [written(amount), written(moved)],
    slides: true,
  })
  const values = {
    ...rateValues(rate),
    amount: written(amount),
    answer: written(answer),
    places: String(size).length - 1,
  }
  return {
    ...(isToSmall ? converting(written(amount), large, small) : converting(written(amount), small, large)),
    answer,
    spacing: decimal(1, 2),
    nearMisses: [10, 100, 1000].flatMap((times) => [answer.mul(times), answer.div(times)]),
    mistakes: [...wrongRates(shifted), ...when(!isToSmall, ['multiplied-instead', amount.mul(size)])],
    hint: bothWays(isToSmall ? 'timesHint' : 'divideHint', values),
    errorHints: { 'wrong-unit-size': rateOf(rate), 'multiplied-instead': bothWays('fewer', values) },
    model: chart(amount),
    workedSteps: [
      rateOf(rate),
      bothWays(isToSmall ? 'more' : 'fewer', values),
      { say: bothWays(isToSmall ? 'left' : 'right', values), show: chart(answer) },
    ],
  }
}

/** The amount and the pieces that it is cut into are in different units. */
function piecesStory(random: Random): NumberDraft {
  const [story, rate] = random.pick([
    ['ribbon', METRIC[0]],
    ['rice', METRIC[2]],
    ['juice', METRIC[3]],
  ] as const)
  const size = rate[1]
  const piece = (size / 100) * random.pick([15, 20, 25, 30, 40])
  const answer = random.pick(run(4, 9).filter((count) => (count * piece) % size !== 0))
  const amount = written(exact(answer * piece).div(size))
  const values = { ...cast(random), ...rateValues(rate), amount, piece, total: answer * piece, answer }
  const structure = scaling([1, '?'], [piece, `${amount} × ${size}`])
  const converted = scaling([1, '?'], [piece, answer * piece])
  return {
    words: bothWays(story, values),
    answer,
    story: {
      structure,
      equation: `${amount} × ${size} ÷ ${piece} = ?`,
      others: [`${amount} ÷ ${piece} = ?`, ['multiplied-instead', `${amount} × ${size} × ${piece} = ?`]],
    },
    mistakes: [['stopped-early', answer * piece]],
    hint: bothWays('piecesHint', values),
    errorHints: {
      'stopped-early': bothWays('nowPieces', values),
      'multiplied-instead': bothWays('nowPieces', values),
    },
    model: structure,
    workedSteps: [
      { say: bothWays('sameUnit', values), show: converted },
      bothWays('nowPieces', values),
      { say: bothWays('pieces', values), show: scaling([1, answer], [piece, answer * piece], `× ${answer}`) },
    ],
  }
}

export const UNITS = [
  defineSkill({
    id: 'large-units-to-small',
    grade: '4',
    standards: ['4.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['multiply-by-one-digit', 'read-a-ruler'],
    sticker: 'hourglass-done',
    compact: 'slow',
    write({ random, step, by, say }) {
      const rate = random.pick(by(METRIC, OTHER, [METRIC[0], OTHER[0], OTHER[1]]))
      const [large, size, small] = rate
      const [amount, extra] = [random.int(2, 9), step === 3 ? random.int(2, Math.min(size - 1, 45)) : 0]
      const [product, answer] = [amount * size, amount * size + extra]
      const values = { ...rateValues(rate), amount, extra, product, answer }
      const paired = (last: number | string) =>
        numberLine(run(0, amount + 1), {
          under: run(0, amount + 1).map((at) =>
            at === amount ? String(last) : at < 2 ? String(at * size) : null,
          ),
          frog: 0,
        })
      const withExtra = (total: number | string) =>
        whole([part(product), part(size / 2, extra, 'second')], total)
      return {
        ...converting(String(amount), large, small, extra),
        answer,
        spacing: size,
        mistakes: [
          ['wrong-unit-size', amount * 10 + extra],
          [large === 'h' ? 'hour-of-100' : 'wrong-unit-size', amount * 100 + extra],
          ...when(size === 100, ['wrong-unit-size', amount * 1000 + extra]),
          ['stopped-early', product],
        ],
        hint: say(extra ? 'mixedHint' : 'plainHint', values),
        errorHints: {
          'wrong-unit-size': rateOf(rate),
          ...(extra && { 'stopped-early': say('more', values) }),
        },
        model: paired('?'),
        workedSteps: [
          { say: rateOf(rate), show: hopping(paired('?'), 0, 1) },
          { say: say('groups', values), show: hopping(paired(product), 0, amount) },
          ...(extra ? [{ say: say('add', values), show: withExtra(answer) }] : []),
        ],
      }
    },
  }),
  defineSkill({
    id: 'convert-units',
    grade: '5',
    standards: ['5.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['large-units-to-small', 'powers-of-ten'],
    sticker: 'test-tube',
    write: ({ random, step }) =>
      step === 1
        ? toLargerUnit(random)
        : step === 2
          ? shiftingDigits(random, random.chance(0.5))
          : piecesStory(random),
  }),
]
