import { defineMessages } from '../../messages.ts'
import type { Random } from '../../random.ts'
import { asking, calculation, conclusion } from '../equation.ts'
import {
  bracketed,
  decimal,
  decimalPlaces,
  exact,
  unround,
  written,
  type Exact,
  type Range,
} from '../numbers.ts'
import type { Mistake } from '../options.ts'
import type { Draft, Skill } from '../skill.ts'
import { withSigns } from './signed-numbers.ts'

const { phrase } = defineMessages({
  en: {
    addendTo20: 'Find the missing part, within 20',
    subtractedTo20: 'Find the missing number in a subtraction',
    addendTo100: 'Find the missing part, within 100',
    factor: 'Find the missing factor',
    decimalAddend: 'Find the missing decimal',
    signedAddend: 'Find the missing signed number',
    signedFactor: 'Find the missing signed factor',
    countUp: 'Count up from the part you have to the total.',
    undoAdding: 'Undo the adding: take the part you have from the total.',
    countDown: 'How far down is it from the first number to the last?',
    putBack: 'Put back what was taken away.',
    undoTimes: 'How many equal jumps reach the total?',
    undoSigned: 'Divide to find the size, then work out the sign.',
    divide: '{total} ÷ {known} = {missing}.',
  },
  es: {
    addendTo20: 'Hallar la parte que falta, hasta 20',
    subtractedTo20: 'Hallar el número que falta en una resta',
    addendTo100: 'Hallar la parte que falta, hasta 100',
    factor: 'Hallar el factor que falta',
    decimalAddend: 'Hallar el decimal que falta',
    signedAddend: 'Hallar el número con signo que falta',
    signedFactor: 'Hallar el factor con signo que falta',
    countUp: 'Cuenta desde la parte que tienes hasta el total.',
    undoAdding: 'Deshaz la suma: resta del total la parte que tienes.',
    countDown: '¿Cuánto hay que bajar del primer número al último?',
    putBack: 'Vuelve a poner lo que se quitó.',
    undoTimes: '¿Cuántos saltos iguales llegan al total?',
    undoSigned: 'Divide para hallar el tamaño y luego decide el signo.',
    divide: '{total} ÷ {known} = {missing}.',
  },
})

function eitherSide(random: Random, known: Exact, operator: '+' | '×', missing: Exact) {
  return random.chance(0.5)
    ? { question: asking(known, operator, missing, 'second'), last: conclusion(known, operator, missing) }
    : { question: asking(missing, operator, known, 'first'), last: conclusion(missing, operator, known) }
}

const signSlip = (known: Exact, missing: Exact): Mistake[] =>
  exact(known).lt(0) || exact(missing).lt(0) ? [['sign-mistaken', exact(missing).neg()]] : []

function addend(random: Random, known: Exact, missing: Exact): Draft {
  const total = exact(known).add(missing)
  const { question, last } = eitherSide(random, known, '+', missing)
  const toHundred: Mistake[] = total.equals(100) ? [['both-columns-to-ten', exact(missing).add(10)]] : []
  const signed = signSlip(known, missing)
  return {
    ...question,
    mistakes: [['equals-means-answer', total.add(known)], ...toHundred, ...signed],
    spacing: decimal(1, decimalPlaces(missing)),
    hint: phrase(signed.length > 0 ? 'undoAdding' : 'countUp'),
    workedSteps: [calculation(total, '−', known), last],
  }
}

function partOf(random: Random, total: number): Draft {
  const known = unround(random, [Math.ceil(total / 5), total - 2])
  return addend(random, known, total - known)
}

function subtracted(random: Random, range: Range, blank: 'first' | 'second'): Draft {
  const a = random.int(...range)
  const b = random.int(2, Math.min(9, a - 1))
  return {
    ...asking(a, '−', b, blank),
    mistakes: [['equals-means-answer', Math.abs(blank === 'first' ? a - 2 * b : a - b)]],
    hint: phrase(blank === 'first' ? 'putBack' : 'countDown'),
    workedSteps: [
      blank === 'first' ? calculation(a - b, '+', b) : calculation(a, '−', a - b),
      conclusion(a, '−', b),
    ],
  }
}

function factor(random: Random, known: Exact, missing: Exact): Draft {
  const { question, last } = eitherSide(random, known, '×', missing)
  const signed = signSlip(known, missing)
  return {
    ...question,
    mistakes: [['one-group-off', exact(missing).add(1)], ['one-group-off', exact(missing).sub(1)], ...signed],
    hint: phrase(signed.length > 0 ? 'undoSigned' : 'undoTimes'),
    workedSteps: [
      phrase('divide', {
        total: written(exact(known).mul(missing)),
        known: bracketed(known),
        missing: written(missing),
      }),
      last,
    ],
  }
}

function decimalPart(random: Random, total: number, places: number): Draft {
  const known = decimal(unround(random, [1, total * 10 ** places - 4]), places)
  return addend(random, known, exact(total).sub(known))
}

const signed = (random: Random, known: Range, missing: Range) =>
  withSigns(random, random.int(...known), random.int(...missing))

export const MISSING_NUMBER_SKILLS: readonly Skill[] = [
  {
    id: 'missing-addend-20',
    name: phrase('addendTo20'),
    grade: '1',
    standards: ['1.OA.D.8', '1.OA.B.4'],
    focus: 'addition',
    prerequisites: ['add-within-20'],
    form: 'missing',
    steps: {
      1: (random) => partOf(random, random.int(5, 10)),
      2: (random) => partOf(random, random.int(10, 14)),
      3: (random) => partOf(random, random.int(14, 20)),
    },
  },
  {
    id: 'missing-in-subtraction',
    name: phrase('subtractedTo20'),
    grade: '1',
    standards: ['1.OA.D.8'],
    focus: 'subtraction',
    prerequisites: ['subtract-within-20'],
    form: 'missing',
    steps: {
      1: (random) => subtracted(random, [5, 10], 'second'),
      2: (random) => subtracted(random, [10, 18], 'second'),
      3: (random) => subtracted(random, [8, 20], 'first'),
    },
  },
  {
    id: 'missing-addend-100',
    name: phrase('addendTo100'),
    grade: '2',
    standards: ['2.NBT.B.5'],
    focus: 'addition',
    prerequisites: ['missing-addend-20', 'add-within-100'],
    form: 'missing',
    needsTime: true,
    steps: {
      1: (random) => partOf(random, random.int(2, 5) * 10),
      2: (random) => partOf(random, 100),
      3: (random) => partOf(random, unround(random, [41, 99])),
    },
  },
  {
    id: 'missing-factor',
    name: phrase('factor'),
    grade: '3',
    standards: ['3.OA.A.4', '3.OA.B.6'],
    focus: 'multiplication',
    prerequisites: ['times-tables'],
    form: 'missing',
    steps: {
      1: (random) => factor(random, random.pick([2, 5, 10]), random.int(3, 9)),
      2: (random) => factor(random, random.pick([3, 4, 6]), random.int(3, 9)),
      3: (random) => factor(random, random.int(6, 9), random.int(4, 9)),
    },
  },
  {
    id: 'missing-decimal',
    name: phrase('decimalAddend'),
    grade: '5',
    standards: ['5.NBT.B.7'],
    focus: 'addition',
    prerequisites: ['add-decimals', 'missing-addend-100'],
    form: 'missing',
    needsTime: true,
    steps: {
      1: (random) => decimalPart(random, random.int(1, 3), 1),
      2: (random) => decimalPart(random, 10, 1),
      3: (random) => decimalPart(random, random.int(1, 5), 2),
    },
  },
  {
    id: 'missing-signed-addend',
    name: phrase('signedAddend'),
    grade: '7',
    standards: ['7.NS.A.1'],
    focus: 'addition',
    prerequisites: ['subtract-signed'],
    form: 'missing',
    needsTime: true,
    steps: {
      1: (random) => addend(random, ...signed(random, [2, 9], [2, 9])),
      2: (random) => addend(random, ...signed(random, [8, 25], [5, 20])),
      3: (random) => addend(random, ...signed(random, [21, 70], [15, 60])),
    },
  },
  {
    id: 'missing-signed-factor',
    name: phrase('signedFactor'),
    grade: '7',
    standards: ['7.NS.A.2'],
    focus: 'multiplication',
    prerequisites: ['multiply-signed', 'missing-factor'],
    form: 'missing',
    needsTime: true,
    steps: {
      1: (random) => factor(random, ...signed(random, [2, 5], [2, 9])),
      2: (random) => factor(random, ...signed(random, [6, 12], [3, 9])),
      3: (random) => factor(random, ...signed(random, [11, 25], [3, 12])),
    },
  },
]
