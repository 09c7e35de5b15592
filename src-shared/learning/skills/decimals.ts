import { defineMessages } from '../../messages.ts'
import type { Random } from '../../random.ts'
import { asking, calculation, conclusion } from '../equation.ts'
import {
  decimal,
  decimalPlaces,
  exact,
  unround,
  withoutPoint,
  written,
  type Exact,
  type Range,
} from '../numbers.ts'
import type { Mistake } from '../options.ts'
import type { Draft, Skill } from '../skill.ts'

const { phrase } = defineMessages({
  en: {
    add: 'Add decimals',
    subtract: 'Subtract decimals',
    powersOfTen: 'Multiply by 10, 100 and 1000',
    timesWhole: 'Multiply a decimal by a whole number',
    addUnlike: 'Add decimals of different lengths',
    subtractUnlike: 'Subtract decimals of different lengths',
    timesDecimal: 'Multiply two decimals',
    lineUp: 'Line up the decimal points, then work place by place.',
    moveDigits: 'Every zero moves the digits one place to the left.',
    countPlaces: 'Multiply without the points, then count the decimal places.',
    inUnits: 'Count in {places, select, 1 {tenths} other {hundredths}}: {line}',
    moved: 'Each digit of {value} moves {places, plural, one {# place} other {# places}} to the left.',
    placesBack: 'The factors have {places, plural, one {# decimal place} other {# decimal places}} in all.',
  },
  es: {
    add: 'Sumar decimales',
    subtract: 'Restar decimales',
    powersOfTen: 'Multiplicar por 10, 100 y 1000',
    timesWhole: 'Multiplicar un decimal por un entero',
    addUnlike: 'Sumar decimales de distinto largo',
    subtractUnlike: 'Restar decimales de distinto largo',
    timesDecimal: 'Multiplicar dos decimales',
    lineUp: 'Alinea los puntos decimales y trabaja lugar por lugar.',
    moveDigits: 'Cada cero mueve las cifras un lugar a la izquierda.',
    countPlaces: 'Multiplica sin los puntos y luego cuenta las cifras decimales.',
    inUnits: 'Cuenta en {places, select, 1 {décimos} other {centésimos}}: {line}',
    moved: 'Cada cifra de {value} se mueve {places, plural, one {# lugar} other {# lugares}} a la izquierda.',
    placesBack:
      'Los factores tienen {places, plural, one {# cifra decimal} other {# cifras decimales}} en total.',
  },
})

const tenths = (random: Random, range: Range) => decimal(unround(random, range), 1)
const hundredths = (random: Random, range: Range) => decimal(unround(random, range), 2)

function lineUp(a: Exact, operator: '+' | '−', b: Exact): Draft {
  const places = Math.max(decimalPlaces(a), decimalPlaces(b))
  const sign = operator === '+' ? 1 : -1
  const question = asking(a, operator, b)
  const mistakes: Mistake[] = []
  const fractionDigits = withoutPoint(exact(a).mod(1), places) + sign * withoutPoint(exact(b).mod(1), places)
  if (decimalPlaces(a) !== decimalPlaces(b)) {
    mistakes.push([
      'places-not-lined-up',
      decimal(Math.abs(withoutPoint(a) + sign * withoutPoint(b)), places),
    ])
  } else if (fractionDigits >= 10 ** places) {
    mistakes.push([
      'decimals-as-wholes',
      exact(a)
        .floor()
        .add(exact(b).floor())
        .add(decimal(fractionDigits, places + 1)),
    ])
  }
  if (fractionDigits < 0) mistakes.push(['borrow-forgotten', exact(question.answer).add(1)])
  return {
    ...question,
    mistakes,
    spacing: decimal(1, 1),
    hint: phrase('lineUp'),
    workedSteps: [
      phrase('inUnits', {
        places,
        line: calculation(withoutPoint(a, places), operator, withoutPoint(b, places)),
      }),
      conclusion(a, operator, b),
    ],
  }
}

const pointSlips = (answer: Exact): Mistake[] =>
  [10, 100].flatMap((scale): Mistake[] => [
    ['point-misplaced', exact(answer).mul(scale)],
    ['point-misplaced', exact(answer).div(scale)],
  ])

function scaled(value: Exact, places: number): Draft {
  const question = asking(value, '×', 10 ** places)
  return {
    ...question,
    mistakes: [
      ['zero-appended' as const, value] as const,
      ...pointSlips(question.answer).filter(([, slip]) => !exact(slip).equals(value)),
    ],
    spacing: decimal(1, decimalPlaces(question.answer)),
    hint: phrase('moveDigits'),
    workedSteps: [phrase('moved', { value: written(value), places }), conclusion(value, '×', 10 ** places)],
  }
}

function product(a: Exact, b: Exact): Draft {
  const question = asking(a, '×', b)
  const places = decimalPlaces(a) + decimalPlaces(b)
  return {
    ...question,
    mistakes: pointSlips(question.answer).slice(0, 2),
    spacing: decimal(1, places),
    hint: phrase('countPlaces'),
    workedSteps: [
      calculation(withoutPoint(a), '×', withoutPoint(b)),
      phrase('placesBack', { places }),
      conclusion(a, '×', b),
    ],
  }
}

export const DECIMAL_SKILLS: readonly Skill[] = [
  {
    id: 'add-decimals',
    name: phrase('add'),
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'addition',
    prerequisites: ['add-within-1000'],
    needsTime: true,
    steps: {
      1: (random) => lineUp(tenths(random, [3, 29]), '+', tenths(random, [2, 9])),
      2: (random) => lineUp(tenths(random, [14, 89]), '+', tenths(random, [14, 59])),
      3: (random) => lineUp(hundredths(random, [115, 599]), '+', hundredths(random, [25, 299])),
    },
  },
  {
    id: 'subtract-decimals',
    name: phrase('subtract'),
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-1000'],
    needsTime: true,
    steps: {
      1: (random) => lineUp(tenths(random, [13, 39]), '−', tenths(random, [2, 9])),
      2: (random) => lineUp(tenths(random, [51, 99]), '−', tenths(random, [14, 45])),
      3: (random) => lineUp(hundredths(random, [351, 899]), '−', hundredths(random, [25, 299])),
    },
  },
  {
    id: 'times-powers-of-ten',
    name: phrase('powersOfTen'),
    grade: '5',
    standards: ['5.NBT.A.2'],
    focus: 'multiplication',
    prerequisites: ['times-tens'],
    steps: {
      1: (random) => scaled(tenths(random, [11, 99]), 1),
      2: (random) => scaled(hundredths(random, [11, 499]), random.int(1, 2)),
      3: (random) => scaled(decimal(unround(random, [2, 95]), random.int(1, 2)), random.int(2, 3)),
    },
  },
  {
    id: 'decimal-times-whole',
    name: phrase('timesWhole'),
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'multiplication',
    prerequisites: ['multiply-multi-digit'],
    needsTime: true,
    steps: {
      1: (random) => product(tenths(random, [2, 9]), random.int(2, 9)),
      2: (random) => product(tenths(random, [11, 45]), random.int(2, 6)),
      3: (random) => product(hundredths(random, [12, 95]), random.int(3, 8)),
    },
  },
  {
    id: 'add-unlike-decimals',
    name: phrase('addUnlike'),
    grade: '6',
    standards: ['6.NS.B.3'],
    focus: 'addition',
    prerequisites: ['add-decimals'],
    needsTime: true,
    steps: {
      1: (random) => lineUp(tenths(random, [3, 49]), '+', hundredths(random, [11, 95])),
      2: (random) => lineUp(hundredths(random, [115, 799]), '+', tenths(random, [14, 89])),
      3: (random) => lineUp(tenths(random, [115, 599]), '+', hundredths(random, [155, 999])),
    },
  },
  {
    id: 'subtract-unlike-decimals',
    name: phrase('subtractUnlike'),
    grade: '6',
    standards: ['6.NS.B.3'],
    focus: 'subtraction',
    prerequisites: ['subtract-decimals'],
    needsTime: true,
    steps: {
      1: (random) => lineUp(hundredths(random, [135, 599]), '−', tenths(random, [2, 9])),
      2: (random) => lineUp(tenths(random, [35, 99]), '−', hundredths(random, [25, 299])),
      3: (random) => lineUp(random.int(10, 30), '−', hundredths(random, [155, 899])),
    },
  },
  {
    id: 'multiply-decimals',
    name: phrase('timesDecimal'),
    grade: '6',
    standards: ['6.NS.B.3'],
    focus: 'multiplication',
    prerequisites: ['decimal-times-whole'],
    needsTime: true,
    steps: {
      1: (random) => product(tenths(random, [2, 9]), tenths(random, [2, 9])),
      2: (random) => product(tenths(random, [11, 49]), tenths(random, [2, 9])),
      3: (random) => product(tenths(random, [12, 65]), tenths(random, [11, 25])),
    },
  },
]
