// The four operations on decimals.
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { asking, equation, resultOf } from '../../math/expressions.ts'
import {
  decimal,
  decimalPlaces,
  exact,
  unround,
  withoutPoint,
  written,
  type Exact,
} from '../../math/numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-decimal-arithmetic')

const misplaced = (answer: Exact): Mistake[] => [
  ['point-misplaced', exact(answer).mul(10)],
  ['point-misplaced', exact(answer).div(10)],
]

function combining(a: Exact, operator: '+' | '−', b: Exact): NumberDraft {
  const places = Math.max(decimalPlaces(a), decimalPlaces(b))
  const decimals = (value: Exact) => withoutPoint(exact(value).mod(1))
  const wholes = exact(a).floor().add(exact(b).floor())
  return {
    ...asking(a, operator, b),
    spacing: decimal(1, 1),
    mistakes: [
      ['places-not-lined-up', resultOf(withoutPoint(a), operator, withoutPoint(b)).div(10 ** places)],
      operator === '+'
        ? ['decimals-as-wholes', exact(`${written(wholes)}.${decimals(a) + decimals(b)}`)]
        : ['added-instead', exact(a).add(b)],
    ],
    workedSteps: [
      phrase('inUnits', {
        places,
        count: equation(withoutPoint(a, places), operator, withoutPoint(b, places)),
      }),
    ],
  }
}

function multiplying(a: Exact, b: Exact): NumberDraft {
  const { math, answer } = asking(a, '×', b)
  const places = decimalPlaces(a) + decimalPlaces(b)
  return {
    math,
    answer,
    spacing: decimal(2, places),
    mistakes: misplaced(answer),
    workedSteps: [
      phrase('bare', { product: equation(withoutPoint(a), '×', withoutPoint(b)) }),
      phrase('places', { places }),
    ],
  }
}

function dividing(answer: Exact, divisor: Exact): NumberDraft {
  const total = exact(answer).mul(divisor)
  const scale = 10 ** decimalPlaces(divisor)
  const places = Math.max(1, decimalPlaces(answer))
  return {
    ...asking(total, '÷', divisor),
    spacing: decimal(1, decimalPlaces(answer)),
    mistakes: misplaced(answer),
    workedSteps: [
      scale > 1
        ? phrase('scale', { scale, division: equation(total.mul(scale), '÷', exact(divisor).mul(scale)) })
        : phrase('inUnits', { places, count: equation(withoutPoint(total, places), '÷', divisor) }),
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
