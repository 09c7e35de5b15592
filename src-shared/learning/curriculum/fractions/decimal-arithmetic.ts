// The four operations on decimals.
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import {
  addInColumns,
  longDivision,
  longMultiplication,
  subtractInColumns,
} from '../../figures/written-methods/algorithms.ts'
import { working } from '../../figures/written-methods/working.ts'
import { asking, equation, resultOf } from '../../math/expressions.ts'
import {
  decimal,
  decimalPlaces,
  exact,
  isWhole,
  unround,
  withoutPoint,
  written,
  type Exact,
} from '../../math/numbers.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { addByPlace } from '../methods/adding.ts'
import { subtractByPlace } from '../methods/subtracting.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-decimal-arithmetic')

/** Errors that are made in columns whether or not there is a point. */
const COLUMN_SLIPS: readonly Misconception[] = [
  'carry-dropped',
  'smaller-from-larger',
  'zero-minus-digit',
  'borrow-forgotten',
  'borrow-stopped-at-zero',
]

const misplaced = (answer: Exact): Mistake[] => [
  ['point-misplaced', exact(answer).mul(10)],
  ['point-misplaced', exact(answer).div(10)],
]

function combining(a: Exact, operator: '+' | '−', b: Exact): NumberDraft {
  const places = Math.max(decimalPlaces(a), decimalPlaces(b))
  const inWholes = (operator === '+' ? addByPlace : subtractByPlace)(
    withoutPoint(a, places),
    withoutPoint(b, places),
  )
  const mistakes = (inWholes.mistakes ?? [])
    .filter(([slip]) => COLUMN_SLIPS.includes(slip))
    .map(([slip, made]): Mistake => [slip, exact(made).div(10 ** places)])
  if (decimalPlaces(a) !== decimalPlaces(b)) {
    mistakes.push([
      'places-not-lined-up',
      resultOf(withoutPoint(a), operator, withoutPoint(b))
        .abs()
        .div(10 ** places),
    ])
  } else if (operator === '+') {
    const decimals = (value: Exact) => withoutPoint(exact(value).mod(1))
    const wholes = exact(a).floor().add(exact(b).floor())
    if (decimals(a) + decimals(b) >= 10 ** places)
      mistakes.push(['decimals-as-wholes', exact(`${written(wholes)}.${decimals(a) + decimals(b)}`)])
  }
  return {
    ...asking(a, operator, b),
    ...(operator === '+' ? addInColumns : subtractInColumns)(a, b),
    spacing: decimal(1, 1),
    mistakes,
    errorHints: { 'zero-minus-digit': phrase('fillZero') },
  }
}

function multiplying(a: Exact, b: Exact): NumberDraft {
  const { math, answer } = asking(a, '×', b)
  return {
    ...longMultiplication(a, b),
    math,
    answer,
    spacing: decimal(2, decimalPlaces(a) + decimalPlaces(b)),
    mistakes: misplaced(answer),
    errorHints: { 'point-misplaced': phrase('countPlaces') },
  }
}

const isTableFact = (answer: Exact, divisor: number) =>
  isWhole(answer) && exact(answer).lt(10) && divisor < 10

/** Long division would be one line long, with nothing in it to follow. */
function byTables(answer: number, divisor: number): Pick<NumberDraft, 'workedSteps'> {
  const total = answer * divisor
  const lines = [equation(answer, '×', divisor), equation(total, '÷', divisor)] as const
  return {
    workedSteps: [{ say: phrase('fact', { divisor, total, product: lines[0] }), show: working(...lines) }],
  }
}

function dividing(answer: Exact, divisor: Exact): NumberDraft {
  const total = exact(answer).mul(divisor)
  const scale = 10 ** decimalPlaces(divisor)
  const division = isTableFact(answer, withoutPoint(divisor))
    ? byTables(exact(answer).valueOf(), withoutPoint(divisor))
    : longDivision(total.mul(scale), withoutPoint(divisor), { toDecimal: !isWhole(answer) })
  const draft = {
    ...asking(total, '÷', divisor),
    ...division,
    spacing: decimal(1, decimalPlaces(answer)),
    mistakes: misplaced(answer),
    errorHints: {
      'point-misplaced': phrase('checkSize', { total: written(total), divisor: written(divisor) }),
    },
  }
  if (scale === 1) return draft
  const asked = `${written(total)} ÷ ${written(divisor)}`
  const scaled = `${asked} = ${written(total.mul(scale))} ÷ ${withoutPoint(divisor)}`
  const note = `× ${scale}`
  return {
    ...draft,
    hint: phrase('scaleHint', { scale }),
    model: working({ math: `${asked} = ? ÷ ${withoutPoint(divisor)}`, note }),
    workedSteps: [
      { say: phrase('scale', { scale, division: scaled }), show: working({ math: scaled, note }) },
      ...division.workedSteps,
    ],
  }
}

export const DECIMAL_ARITHMETIC = [
  defineSkill({
    id: 'add-decimals',
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'addition',
    prerequisites: ['fractions-as-decimals', 'add-within-1000'],
    sticker: 'coin',
    compact: 'slow',
    write: ({ random, by }) =>
      combining(
        decimal(unround(random, by([4, 39], [15, 89], [115, 699])), by(1, 2, 2)),
        '+',
        decimal(unround(random, by([4, 9], [15, 89], [4, 29])), by(1, 2, 1)),
      ),
  }),
  defineSkill({
    id: 'subtract-decimals',
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'subtraction',
    prerequisites: ['add-decimals', 'subtract-within-1000'],
    sticker: 'purse',
    compact: 'slow',
    write: ({ random, by }) =>
      combining(
        decimal(unround(random, by([25, 99], [150, 499], [25, 89])), by(1, 2, 1)),
        '−',
        decimal(unround(random, by([3, 19], [12, 99], [15, 199])), by(1, 2, 2)),
      ),
  }),
  defineSkill({
    id: 'multiply-decimals',
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'multiplication',
    prerequisites: ['fractions-as-decimals', 'multiply-by-one-digit'],
    sticker: 'money-bag',
    compact: 'slow',
    write: ({ random, by }) =>
      multiplying(
        decimal(unround(random, by([2, 9], [12, 45], [2, 15])), 1),
        decimal(random.int(3, 9), by(0, 0, 1)),
      ),
  }),
  defineSkill({
    id: 'divide-decimals',
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'division',
    prerequisites: ['multiply-decimals', 'divide-by-one-digit'],
    sticker: 'honey-pot',
    compact: 'slow',
    write: ({ random, by }) =>
      dividing(
        decimal(unround(random, by([3, 9], [11, 24], [3, 12])), by(1, random.int(1, 2), 0)),
        decimal(random.int(2, 9), by(0, 0, 1)),
      ),
  }),
  defineSkill({
    id: 'decimal-fluency',
    grade: '6',
    standards: ['6.NS.B.3'],
    focus: 'fractions',
    prerequisites: ['subtract-decimals', 'divide-decimals'],
    sticker: 'receipt',
    write({ random, step }) {
      if (step === 1)
        return combining(
          decimal(unround(random, [105, 399]), 1),
          random.pick(['+', '−']),
          decimal(unround(random, [1005, 8999]), 3),
        )
      if (step === 2)
        return multiplying(
          decimal(unround(random, [12, 65]), 1),
          decimal(unround(random, [11, 25]), random.int(1, 2)),
        )
      return dividing(
        decimal(unround(random, [12, 45]), random.int(0, 1)),
        decimal(random.pick([4, 6, 8, 12, 15, 25]), random.int(1, 2)),
      )
    },
  }),
]
