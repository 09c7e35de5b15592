// Estimating mass and liquid volume, and one-step stories about them.
import type { Random } from '../../../random.ts'
import { addInColumns, subtractInColumns } from '../../figures/written-methods/algorithms.ts'
import { drawPair, run, unround } from '../../math/numbers.ts'
import { oneOf, type Draft, type NumberDraft } from '../../questions/draft.ts'
import { addByPlace } from '../methods/adding.ts'
import { subtractByPlace } from '../methods/subtracting.ts'
import { cast } from '../things.ts'
import { equalParts, part, whole } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'
import { estimates } from './unit-sense.ts'
import { measure } from './units.ts'

const masses = skillsSection('mass-and-volume').phrase
const things = skillsSection('measured-things').phrase
const benchmarks = skillsSection('benchmarks').phrase

const MASSES = [
  ['grape', 5, 'g'],
  ['key', 10, 'g'],
  ['egg', 60, 'g'],
  ['banana', 120, 'g'],
  ['apple', 200, 'g'],
  ['cat', 4, 'kg'],
  ['watermelon', 6, 'kg'],
  ['bicycle', 12, 'kg'],
  ['sofa', 50, 'kg'],
  ['horse', 500, 'kg'],
] as const
const LITERS = [
  ['bottle', 1],
  ['bucket', 10],
  ['bathtub', 200],
  ['tanker', 9000],
] as const

function estimateMass(random: Random): Draft {
  const [name, amount, unit] = random.pick(MASSES)
  const values = { thing: things(name), amount, unit }
  return {
    words: masses('heavy', values),
    ...estimates(random, [amount, unit], unit === 'g' ? ['kg', 1000] : ['g', 1 / 1000]),
    hint: masses('heavyHint', { small: benchmarks('g'), large: benchmarks('kg') }),
    workedSteps: [benchmarks('g'), benchmarks('kg'), masses('unit', values), masses('balances', values)],
  }
}

function estimateLiters(random: Random): Draft {
  const [name, amount] = random.pick(LITERS)
  const values = { thing: things(name), amount }
  return {
    words: masses('holds', values),
    ...oneOf(
      measure(amount, 'L'),
      LITERS.map(([, liters]) => measure(liters, 'L')),
    ),
    hint: masses('holdsHint', { ...values, liter: benchmarks('L') }),
    workedSteps: [benchmarks('L'), masses('fills', values)],
  }
}

function joinOrSeparate(random: Random): NumberDraft {
  const unit = random.pick(['g', 'kg', 'L'])
  const draw = () => unround(random, unit === 'g' ? [110, 480] : [12, 48])
  const [a, b] = drawPair(draw, draw, (first, second) => first > second)
  const total = a + b
  const values = { ...cast(random), unit, a, b, total }
  if (random.chance(0.5)) {
    const structure = whole([part(a), part(b, b, 'second')], '?')
    return {
      words: masses('join', values),
      answer: total,
      spacing: 10,
      story: {
        structure,
        equation: `${a} + ${b} = ?`,
        others: [['subtracted-instead', `${a} − ${b} = ?`], `${a} × ${b} = ?`],
      },
      mistakes: [['subtracted-instead', a - b], ...(addByPlace(a, b).mistakes ?? [])],
      hint: masses('joinHint', values),
      model: addInColumns(a, b).model,
      workedSteps: [{ say: masses('joined', values), show: structure }, ...addInColumns(a, b).workedSteps],
    }
  }
  const structure = whole([part(a, '?'), part(b, b, 'takenAway')], total)
  return {
    words: masses('separate', values),
    answer: a,
    spacing: 10,
    story: {
      structure,
      equation: `${total} − ${b} = ?`,
      others: [['added-instead', `${total} + ${b} = ?`], `? − ${b} = ${total}`],
    },
    mistakes: [['added-instead', total + b], ...(subtractByPlace(total, b).mistakes ?? [])],
    hint: masses('separateHint', values),
    errorHints: { 'added-instead': masses('separated', values) },
    model: subtractInColumns(total, b).model,
    workedSteps: [
      { say: masses('separated', values), show: structure },
      ...subtractInColumns(total, b).workedSteps,
    ],
  }
}

function equalAmounts(random: Random): NumberDraft {
  const [count, each] = [random.int(3, 9), random.int(3, 9)]
  const total = count * each
  const values = { unit: random.pick(['g', 'kg', 'L']), count, each, total }
  const solved = whole(equalParts(count, each), total)
  if (random.chance(0.5)) {
    const structure = whole(equalParts(count, each), '?')
    return {
      words: masses('groups', values),
      answer: total,
      story: {
        structure,
        equation: `${count} × ${each} = ?`,
        others: [['factors-added', `${count} + ${each} = ?`], `${count} × ? = ${each}`],
      },
      mistakes: [
        ['factors-added', count + each],
        ['one-group-off', total - each],
        ['one-group-off', total + each],
      ],
      hint: masses('groupsHint', values),
      errorHints: { 'factors-added': masses('repeated', values) },
      model: structure,
      workedSteps: [
        masses('repeated', values),
        { say: masses('countBy', { each, numbers: run(each, count, each).join(', ') }), show: solved },
      ],
    }
  }
  const structure = whole(equalParts(count, '?'), total)
  return {
    words: masses('share', values),
    answer: each,
    story: {
      structure,
      equation: `${total} ÷ ${count} = ?`,
      others: [
        ['multiplied-instead', `${total} × ${count} = ?`],
        ['subtracted-to-divide', `${total} − ${count} = ?`],
      ],
    },
    mistakes: [
      ['multiplied-instead', total * count],
      ['subtracted-to-divide', total - count],
    ],
    hint: masses('shareHint', values),
    errorHints: { 'subtracted-to-divide': masses('shared', values) },
    model: structure,
    workedSteps: [
      masses('shared', values),
      masses('oneEach', values),
      { say: masses('rounds', { ...values, numbers: run(count, each, count).join(', ') }), show: solved },
    ],
  }
}

export const MASS_AND_VOLUME = [
  defineSkill({
    id: 'mass-and-volume',
    grade: '3',
    standards: ['3.MD.A.2'],
    focus: 'measurement',
    prerequisites: ['estimate-lengths', 'subtract-within-1000', 'division-facts'],
    sticker: 'teapot',
    write({ random, step }) {
      if (step === 1) return random.chance(0.7) ? estimateMass(random) : estimateLiters(random)
      return step === 2 ? joinOrSeparate(random) : equalAmounts(random)
    },
  }),
]
