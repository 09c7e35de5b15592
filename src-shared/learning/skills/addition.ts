import { defineMessages } from '../../messages.ts'
import { COUNTING_PICTURES } from '../../pictures.ts'
import type { Random } from '../../random.ts'
import { asking, calculation, conclusion } from '../equation.ts'
import { things } from '../figure.ts'
import { columns, digitAt, drawUntil, placeParts, unround, type Range } from '../numbers.ts'
import type { Draft, Skill } from '../skill.ts'

const { phrase } = defineMessages({
  en: {
    within5: 'Put groups together, to 5',
    within10: 'Add within 10',
    within20: 'Add within 20',
    onesOrTens: 'Add ones or tens to a number',
    within100: 'Add within 100',
    within1000: 'Add within 1000',
    thousands: 'Add four-digit numbers',
    countAll: 'Count both groups together.',
    countOn: 'Start at the bigger number and count on.',
    makeTen: 'Make a ten first, then add what is left.',
    byPlace: 'Add one place at a time, starting with the biggest.',
    countingOn: 'Start at {start} and count on {more}: {numbers}.',
    split: 'Split {whole} into {first} and {second}.',
  },
  es: {
    within5: 'Juntar grupos, hasta 5',
    within10: 'Sumar hasta 10',
    within20: 'Sumar hasta 20',
    onesOrTens: 'Sumar unidades o decenas a un número',
    within100: 'Sumar hasta 100',
    within1000: 'Sumar hasta 1000',
    thousands: 'Sumar números de cuatro cifras',
    countAll: 'Cuenta los dos grupos juntos.',
    countOn: 'Empieza en el número mayor y sigue contando.',
    makeTen: 'Primero forma una decena y luego suma lo que queda.',
    byPlace: 'Suma un lugar a la vez, empezando por el mayor.',
    countingOn: 'Empieza en {start} y cuenta {more} más: {numbers}.',
    split: 'Separa {whole} en {first} y {second}.',
  },
})

function fact(a: number, b: number): Draft {
  const [start, more] = [Math.max(a, b), Math.min(a, b)]
  const toTen = 10 - start
  const bridgesTen = toTen > 0 && more > toTen
  const numbers = Array.from({ length: more }, (_, index) => start + index + 1).join(', ')
  const working = bridgesTen
    ? [
        phrase('split', { whole: more, first: toTen, second: more - toTen }),
        calculation(start, '+', toTen),
        calculation(10, '+', more - toTen),
      ]
    : [phrase('countingOn', { start, more, numbers })]
  return {
    ...asking(a, '+', b),
    mistakes: [
      ['counted-the-start', a + b - 1],
      ['subtracted-instead', start - more],
    ],
    hint: phrase(bridgesTen ? 'makeTen' : 'countOn'),
    workedSteps: [...working, conclusion(a, '+', b)],
  }
}

function factWithTotal(random: Random, [min, max]: Range, { pictured = false } = {}): Draft {
  const total = random.int(min, max)
  const a = random.int(Math.max(1, total - 10), Math.min(10, total - 1))
  const draft = fact(a, total - a)
  if (!pictured) return draft
  return {
    ...draft,
    figure: things(random.pick(COUNTING_PICTURES), [a, total - a], { joined: true }),
    hint: phrase('countAll'),
  }
}

function byPlace(a: number, b: number): Draft {
  let sum = a
  const working = placeParts(b).map((part) => {
    sum += part
    return calculation(sum - part, '+', part)
  })
  return {
    ...asking(a, '+', b),
    mistakes: carryingColumns(a, b).map((place) => ['carry-dropped', a + b - 10 ** (place + 1)]),
    spacing: b < 10 ? 1 : 10,
    hint: phrase(b < 10 ? 'countOn' : 'byPlace'),
    workedSteps:
      working.length > 1 ? [...working, conclusion(a, '+', b)] : [placeByPlace(a, b), conclusion(a, '+', b)],
  }
}

/** When only one place changes, add that place alone. */
function placeByPlace(a: number, b: number) {
  const unit = 10 ** (columns(b).length - 1)
  return calculation(digitAt(a, columns(b).length - 1) * unit, '+', b)
}

function carryingColumns(a: number, b: number): number[] {
  return columns(a).filter((place) => (a % 10 ** (place + 1)) + (b % 10 ** (place + 1)) >= 10 ** (place + 1))
}

/** Two numbers whose sum carries so many times and gains no digit. */
function withCarries(random: Random, first: Range, second: Range, carries: number): Draft {
  const [a, b] = drawUntil(
    () => [unround(random, first), unround(random, second)] as const,
    ([x, y]) => carryingColumns(x, y).length === carries && columns(x + y).length === columns(x).length,
  )
  return byPlace(a, b)
}

export const ADDITION_SKILLS: readonly Skill[] = [
  {
    id: 'add-within-5',
    name: phrase('within5'),
    grade: 'pk',
    standards: [],
    focus: 'addition',
    prerequisites: ['count-to-5'],
    steps: {
      1: (random) => factWithTotal(random, [2, 3], { pictured: true }),
      2: (random) => factWithTotal(random, [3, 4], { pictured: true }),
      3: (random) => factWithTotal(random, [4, 5], { pictured: true }),
    },
  },
  {
    id: 'add-within-10',
    name: phrase('within10'),
    grade: 'k',
    standards: ['K.OA.A.1', 'K.OA.A.2'],
    focus: 'addition',
    prerequisites: ['add-within-5', 'count-to-10'],
    steps: {
      1: (random) => factWithTotal(random, [3, 6], { pictured: true }),
      2: (random) => factWithTotal(random, [5, 8], { pictured: true }),
      3: (random) => factWithTotal(random, [7, 10], { pictured: true }),
    },
  },
  {
    id: 'add-within-20',
    name: phrase('within20'),
    grade: '1',
    standards: ['1.OA.C.6'],
    focus: 'addition',
    prerequisites: ['add-within-10'],
    steps: {
      1: (random) => factWithTotal(random, [5, 10]),
      2: (random) => factWithTotal(random, [10, 14]),
      3: (random) => factWithTotal(random, [13, 19]),
    },
  },
  {
    id: 'add-ones-or-tens',
    name: phrase('onesOrTens'),
    grade: '1',
    standards: ['1.NBT.C.4'],
    focus: 'addition',
    prerequisites: ['add-within-20'],
    steps: {
      1: (random) => withCarries(random, [11, 38], [1, 5], 0),
      2: (random) => byPlace(unround(random, [11, 59]), random.int(1, 4) * 10),
      3: (random) => withCarries(random, [14, 79], [3, 9], 1),
    },
  },
  {
    id: 'add-within-100',
    name: phrase('within100'),
    grade: '2',
    standards: ['2.NBT.B.5'],
    focus: 'addition',
    prerequisites: ['add-ones-or-tens'],
    needsTime: true,
    steps: {
      1: (random) => withCarries(random, [21, 65], [11, 34], 0),
      2: (random) => withCarries(random, [15, 49], [12, 29], 1),
      3: (random) => withCarries(random, [35, 69], [24, 49], 1),
    },
  },
  {
    id: 'add-within-1000',
    name: phrase('within1000'),
    grade: '3',
    standards: ['3.NBT.A.2'],
    focus: 'addition',
    prerequisites: ['add-within-100'],
    needsTime: true,
    steps: {
      1: (random) => withCarries(random, [111, 655], [21, 244], 0),
      2: (random) => withCarries(random, [115, 649], [112, 349], 1),
      3: (random) => withCarries(random, [135, 599], [124, 399], 2),
    },
  },
  {
    id: 'add-thousands',
    name: phrase('thousands'),
    grade: '4',
    standards: ['4.NBT.B.4'],
    focus: 'addition',
    prerequisites: ['add-within-1000'],
    needsTime: true,
    steps: {
      1: (random) => byPlace(random.int(110, 650) * 10, random.int(2, 25) * 100),
      2: (random) => withCarries(random, [1101, 6999], [111, 899], 1),
      3: (random) => withCarries(random, [1101, 5999], [1101, 3999], 2),
    },
  },
]
