import { defineMessages } from '../../messages.ts'
import { COUNTING_PICTURES } from '../../pictures.ts'
import type { Random } from '../../random.ts'
import { asking, calculation, conclusion } from '../equation.ts'
import { things } from '../figure.ts'
import { columns, digitAt, drawUntil, placeParts, unround, type Range } from '../numbers.ts'
import type { Mistake } from '../options.ts'
import type { Draft, Skill } from '../skill.ts'

const { phrase } = defineMessages({
  en: {
    within5: 'Take away, from 5',
    within10: 'Subtract within 10',
    within20: 'Subtract within 20',
    within100: 'Subtract within 100',
    within1000: 'Subtract within 1000',
    thousands: 'Subtract four-digit numbers',
    countLeft: 'Count the ones that are not crossed out.',
    countBack: 'Start at the first number and count back.',
    downToTen: 'Go down to ten first, then take away the rest.',
    byPlace: 'Take away one place at a time, starting with the biggest.',
    countingBack: 'Start at {start} and count back {less}: {numbers}.',
    check: 'Check by adding: {check}',
  },
  es: {
    within5: 'Quitar, hasta 5',
    within10: 'Restar hasta 10',
    within20: 'Restar hasta 20',
    within100: 'Restar hasta 100',
    within1000: 'Restar hasta 1000',
    thousands: 'Restar números de cuatro cifras',
    countLeft: 'Cuenta los dibujos que no están tachados.',
    countBack: 'Empieza en el primer número y cuenta hacia atrás.',
    downToTen: 'Primero baja hasta diez y luego quita lo que falta.',
    byPlace: 'Resta un lugar a la vez, empezando por el mayor.',
    countingBack: 'Empieza en {start} y cuenta {less} hacia atrás: {numbers}.',
    check: 'Comprueba sumando: {check}',
  },
})

function fact(random: Random, [min, max]: Range, { pictured = false } = {}): Draft {
  const a = random.int(min, max)
  const b = random.int(Math.max(1, a - 12), Math.min(9, a - 1))
  const bridgesTen = a > 10 && a - b < 10
  const numbers = Array.from({ length: b }, (_, index) => a - index - 1).join(', ')
  const working = bridgesTen
    ? [calculation(a, '−', a - 10), calculation(10, '−', b - (a - 10))]
    : [phrase('countingBack', { start: a, less: b, numbers })]
  const draft: Draft = {
    ...asking(a, '−', b),
    mistakes: [
      ['counted-the-start', a - b + 1],
      ['added-instead', a + b],
    ],
    hint: phrase(bridgesTen ? 'downToTen' : 'countBack'),
    workedSteps: [...working, conclusion(a, '−', b)],
  }
  if (!pictured) return draft
  return {
    ...draft,
    figure: things(random.pick(COUNTING_PICTURES), [a], { takenAway: b }),
    hint: phrase('countLeft'),
  }
}

function borrowingColumns(a: number, b: number): number[] {
  return columns(a).filter((place) => a % 10 ** (place + 1) < b % 10 ** (place + 1))
}

function byPlace(a: number, b: number): Draft {
  let left = a
  const working = placeParts(b).map((part) => {
    left -= part
    return calculation(left + part, '−', part)
  })
  const smallerFromLarger = columns(a).reduce(
    (sum, place) => sum + Math.abs(digitAt(a, place) - digitAt(b, place)) * 10 ** place,
    0,
  )
  const forgotten = borrowingColumns(a, b).map((place): Mistake => [
    'borrow-forgotten',
    a - b + 10 ** (place + 1),
  ])
  return {
    ...asking(a, '−', b),
    mistakes: [['smaller-from-larger', smallerFromLarger], ...forgotten],
    spacing: a - b < 40 ? 1 : 10,
    hint: phrase('byPlace'),
    workedSteps: [...working, phrase('check', { check: calculation(a - b, '+', b) })],
  }
}

function withBorrows(random: Random, first: Range, second: Range, borrows: number): Draft {
  const [a, b] = drawUntil(
    () => [random.int(...first), unround(random, second)] as const,
    ([x, y]) => x - y > 5 && borrowingColumns(x, y).length === borrows,
  )
  return byPlace(a, b)
}

export const SUBTRACTION_SKILLS: readonly Skill[] = [
  {
    id: 'subtract-within-5',
    name: phrase('within5'),
    grade: 'pk',
    standards: [],
    focus: 'subtraction',
    prerequisites: ['count-to-5'],
    steps: {
      1: (random) => fact(random, [2, 3], { pictured: true }),
      2: (random) => fact(random, [3, 4], { pictured: true }),
      3: (random) => fact(random, [4, 5], { pictured: true }),
    },
  },
  {
    id: 'subtract-within-10',
    name: phrase('within10'),
    grade: 'k',
    standards: ['K.OA.A.1', 'K.OA.A.2'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-5', 'count-to-10'],
    steps: {
      1: (random) => fact(random, [3, 6], { pictured: true }),
      2: (random) => fact(random, [5, 8], { pictured: true }),
      3: (random) => fact(random, [7, 10], { pictured: true }),
    },
  },
  {
    id: 'subtract-within-20',
    name: phrase('within20'),
    grade: '1',
    standards: ['1.OA.C.6'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-10'],
    steps: {
      1: (random) => fact(random, [5, 10]),
      2: (random) => fact(random, [10, 14]),
      3: (random) => fact(random, [13, 20]),
    },
  },
  {
    id: 'subtract-within-100',
    name: phrase('within100'),
    grade: '2',
    standards: ['2.NBT.B.5'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-20'],
    needsTime: true,
    steps: {
      1: (random) => withBorrows(random, [25, 89], [11, 45], 0),
      2: (random) => withBorrows(random, [30, 64], [12, 29], 1),
      3: (random) => withBorrows(random, [60, 97], [24, 69], 1),
    },
  },
  {
    id: 'subtract-within-1000',
    name: phrase('within1000'),
    grade: '3',
    standards: ['3.NBT.A.2'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-100'],
    needsTime: true,
    steps: {
      1: (random) => withBorrows(random, [255, 899], [21, 244], 0),
      2: (random) => withBorrows(random, [320, 899], [112, 349], 1),
      3: (random) => withBorrows(random, [400, 950], [124, 399], 2),
    },
  },
  {
    id: 'subtract-thousands',
    name: phrase('thousands'),
    grade: '4',
    standards: ['4.NBT.B.4'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-1000'],
    needsTime: true,
    steps: {
      1: (random) => byPlace(random.int(300, 950) * 10, random.int(2, 25) * 100),
      2: (random) => withBorrows(random, [1500, 8999], [111, 899], 1),
      3: (random) => withBorrows(random, [4100, 9499], [1101, 3999], 2),
    },
  },
]
