// How big the units are: measuring with two of them, and estimating.
import type { Random } from '../../../random.ts'
import { run } from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { cast } from '../things.ts'
import { loosePencil } from './length.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { equalParts, part } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'
import { measure, unitsCalled, type UnitName } from './units.ts'

const twoUnits = skillsSection('two-units').phrase
const estimating = skillsSection('estimate-lengths').phrase
const things = skillsSection('measured-things').phrase
const benchmarks = skillsSection('benchmarks').phrase

type Thing = Parameters<typeof things>[0]

const MEASURED = ['rug', 'table', 'bed', 'bench'] as const
/** Each is the short unit and the long one. */
const HANDY_UNITS = [
  ['clips', 'shoes'],
  ['cubes', 'pencils'],
  ['erasers', 'books'],
  ['coins', 'spoons'],
] as const
const STANDARD_UNITS = [
  ['in', 'ft'],
  ['cm', 'm'],
  ['cm', 'in'],
  ['cm', 'ft'],
] as const

/** In centimeters or meters, and then in inches or feet. */
const SHORT_THINGS = [
  ['clip', 3, 1],
  ['key', 5, 2],
  ['crayon', 9, 4],
  ['spoon', 15, 6],
  ['toothbrush', 18, 7],
  ['banana', 20, 8],
  ['shoe', 25, 10],
  ['paper', 30, 11],
] as const
const LONG_THINGS = [
  ['guitar', 1, 3],
  ['bed', 2, 6],
  ['sofa', 2, 7],
  ['car', 4, 15],
  ['canoe', 5, 16],
  ['classroom', 9, 30],
  ['bus', 12, 40],
  ['pool', 25, 80],
] as const

const ROUND_AMOUNTS = [1, 2, 3, 5, 10, 20, 30, 50, 80, 100, 200, 500]
/** A wrong estimate is at least so many times too big or too small, so that nobody could defend it. */
const FAR_OFF = 3.5

/** Two amounts in each of two units, so that neither the number nor the unit stands out. */
export function estimates(
  random: Random,
  [amount, unit]: readonly [number, UnitName],
  [otherUnit, itsSize]: readonly [UnitName, number],
) {
  const isFarOff = (size: number) => size >= amount * FAR_OFF || size <= amount / FAR_OFF
  const other = random.pick(ROUND_AMOUNTS.filter((each) => isFarOff(each) && isFarOff(each * itsSize)))
  return oneOf(measure(amount, unit), [
    measure(amount, otherUnit),
    measure(other, unit),
    measure(other, otherUnit),
  ])
}

function estimateThing(
  random: Random,
  [small, large, rate]: readonly ['cm' | 'in', 'm' | 'ft', number],
): Draft {
  const isLong = random.chance(0.5)
  const [name, metric, customary]: readonly [Thing, number, number] = random.pick(
    isLong ? LONG_THINGS : SHORT_THINGS,
  )
  const [amount, unit] = [small === 'cm' ? metric : customary, isLong ? large : small]
  const values = { thing: things(name), smalls: unitsCalled(small), larges: unitsCalled(large), amount, unit }
  return {
    words: estimating('ask', values),
    ...estimates(random, [amount, unit], isLong ? [small, 1 / rate] : [large, rate]),
    hint: estimating('compare', { small: benchmarks(small), large: benchmarks(large) }),
    workedSteps: [
      benchmarks(small),
      benchmarks(large),
      estimating(isLong ? 'big' : 'small', values),
      estimating('fit', values),
    ],
  }
}

function estimateFromPencil(random: Random): Draft {
  const [known, drawn] = [random.int(3, 5), random.int(3, 4)]
  const [times = 2, ...others] = random.shuffle([2, 3, 4, 6])
  const pencil = (copies: number) => loosePencil(random, copies * drawn, 25)
  const values = { known, wanted: known * times, times, numbers: run(known, times, known).join(', ') }
  const given = { parts: [part(1, known)] }
  return {
    words: estimating('pencil', values),
    figure: pencil(1),
    ...oneOf(pencil(times), others.map(pencil)),
    hint: estimating('pencilHint', values),
    model: bars(given, { parts: [part(times, known * times, 'second')] }),
    workedSteps: [
      estimating('copies', values),
      {
        say: estimating('counted', values),
        show: bars(given, { parts: equalParts(times, known), total: String(known * times) }),
      },
    ],
  }
}

/** So many long units and short ones, along a length that three long or twelve short would cover. */
function laidAlong(longs: number, shorts: number) {
  const row = (count: number, size: number) => [
    ...equalParts(count, null, size),
    ...(count * size < 12 ? [part(12 - count * size, null, 'gap')] : []),
  ]
  return bars(
    { name: twoUnits('longUnit'), parts: row(longs, 4) },
    { name: twoUnits('shortUnit'), parts: row(shorts, 1) },
  )
}

/** The counts are known, and the size of the units is what follows. */
function unitFromCounts(random: Random): Draft {
  const [few, many] = [random.int(2, 5), random.int(7, 12)]
  const [sticks, straws] = random.chance(0.15) ? [few, few] : random.chance(0.5) ? [few, many] : [many, few]
  const wanted = random.pick(['longer', 'shorter'])
  const values = { thing: things(random.pick(MEASURED)), sticks, straws, wanted }
  const isStick = sticks < straws === (wanted === 'longer')
  const covered = (counts: readonly [number, number]) =>
    bars(
      { name: twoUnits('sticks'), parts: equalParts(counts[0], null, 1 / counts[0]) },
      { name: twoUnits('straws'), parts: equalParts(counts[1], null, 1 / counts[1]) },
    )
  return {
    words: twoUnits('counts', values),
    ...oneOf(
      twoUnits(sticks === straws ? 'alike' : isStick ? 'stick' : 'straw'),
      (['stick', 'straw', 'alike'] as const).map((key) => twoUnits(key)),
    ),
    hint: twoUnits('countsHint', values),
    model: covered([sticks, straws]),
    workedSteps: [
      twoUnits('sameLength', values),
      twoUnits(sticks === straws ? 'equalCounts' : 'fewerLonger', values),
    ],
  }
}

export const UNIT_SENSE = [
  defineSkill({
    id: 'two-units',
    grade: '2',
    standards: ['2.MD.A.2'],
    focus: 'measurement',
    prerequisites: ['measure-with-cubes'],
    sticker: 'paperclip',
    write({ random, step, say }) {
      if (step === 3) return unitFromCounts(random)
      const [handy, standard] = [random.pick(HANDY_UNITS), random.pick(STANDARD_UNITS)]
      const called = (which: 0 | 1) => (step === 1 ? say(handy[which]) : unitsCalled(standard[which]))
      const [short, long] = [called(0), called(1)]
      const [first, second] = random.chance(0.5) ? [short, long] : [long, short]
      const wanted = random.pick(['more', 'fewer'])
      const values = {
        ...cast(random),
        thing: things(random.pick(MEASURED)),
        first,
        second,
        short,
        long,
        wanted,
      }
      return {
        words: say('ask', values),
        ...oneOf(wanted === 'more' ? short : long, [wanted === 'more' ? long : short, say('same')]),
        hint: say('askHint', values),
        model: laidAlong(1, 1),
        workedSteps: [say('sizes', values), { say: say('takes', values), show: laidAlong(3, 12) }],
      }
    },
  }),
  defineSkill({
    id: 'estimate-lengths',
    grade: '2',
    standards: ['2.MD.A.3'],
    focus: 'measurement',
    prerequisites: ['read-a-ruler'],
    sticker: 'canoe',
    write: ({ random, step }) =>
      step === 1
        ? estimateFromPencil(random)
        : estimateThing(random, step === 2 ? ['cm', 'm', 100] : ['in', 'ft', 12]),
  }),
]
