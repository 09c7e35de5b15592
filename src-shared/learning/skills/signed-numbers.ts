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
import type { Draft, Skill } from '../skill.ts'

const { phrase } = defineMessages({
  en: {
    add: 'Add positive and negative numbers',
    subtract: 'Subtract positive and negative numbers',
    multiply: 'Multiply positive and negative numbers',
    numberLine: 'Start at the first number. Positive moves right, negative moves left.',
    addOpposite: 'Subtracting a number is the same as adding its opposite.',
    signRule: 'Same signs make a positive. Different signs make a negative.',
    move: 'Start at {start} and move {size} to the {way, select, left {left} other {right}}.',
    opposite: 'Add the opposite: {a} + {b}.',
    signs:
      'The signs are {same, select, true {the same, so the product is positive} other {different, so the product is negative}}.',
  },
  es: {
    add: 'Sumar números positivos y negativos',
    subtract: 'Restar números positivos y negativos',
    multiply: 'Multiplicar números positivos y negativos',
    numberLine: 'Parte del primer número. Positivo va a la derecha; negativo, a la izquierda.',
    addOpposite: 'Restar un número es lo mismo que sumar su opuesto.',
    signRule: 'Signos iguales dan positivo. Signos distintos dan negativo.',
    move: 'Empieza en {start} y muévete {size} a la {way, select, left {izquierda} other {derecha}}.',
    opposite: 'Suma el opuesto: {a} + {b}.',
    signs:
      'Los signos son {same, select, true {iguales, así que el producto es positivo} other {distintos, así que el producto es negativo}}.',
  },
})

type Pair = readonly [Exact, Exact]

/** Makes one or both of two sizes negative. */
export function withSigns(random: Random, a: Exact, b: Exact): Pair {
  const [first, second] = random.pick([
    [-1, 1],
    [1, -1],
    [-1, -1],
  ] as const)
  return [exact(a).mul(first), exact(b).mul(second)]
}

const wholes = (random: Random, range: Range) => withSigns(random, random.int(...range), random.int(...range))
const tenths = (random: Random, range: Range) => decimal(unround(random, range), 1)

function move([a, b]: Pair, operator: '+' | '−'): Draft {
  const question = asking(a, operator, b)
  const by = operator === '+' ? exact(b) : exact(b).neg()
  const rewritten = operator === '−' ? [phrase('opposite', { a: written(a), b: bracketed(by) })] : []
  return {
    ...question,
    mistakes: [
      ['sign-mistaken', exact(question.answer).neg()],
      ['signs-ignored', exact(a).sub(by)],
      ['signs-ignored', by.sub(a)],
    ],
    hint: phrase(operator === '+' ? 'numberLine' : 'addOpposite'),
    workedSteps: [
      ...rewritten,
      phrase('move', { start: written(a), size: written(by.abs()), way: by.lt(0) ? 'left' : 'right' }),
      conclusion(a, operator, b),
    ],
  }
}

function product([a, b]: Pair): Draft {
  const question = asking(a, '×', b)
  const answer = exact(question.answer)
  return {
    ...question,
    mistakes: [
      ['sign-mistaken', answer.neg()],
      ['factors-added', exact(a).add(b)],
      ['one-group-off', answer.sub(a)],
    ],
    spacing: decimal(1, decimalPlaces(a)),
    hint: phrase('signRule'),
    workedSteps: [
      calculation(exact(a).abs(), '×', exact(b).abs()),
      phrase('signs', { same: String(answer.gt(0)) }),
      conclusion(a, '×', b),
    ],
  }
}

const moves = (operator: '+' | '−'): Skill['steps'] => ({
  1: (random) => move(wholes(random, [2, 12]), operator),
  2: (random) => move(wholes(random, [11, 48]), operator),
  3: (random) => move(withSigns(random, tenths(random, [11, 95]), tenths(random, [11, 95])), operator),
})

export const SIGNED_NUMBER_SKILLS: readonly Skill[] = [
  {
    id: 'add-signed',
    name: phrase('add'),
    grade: '7',
    standards: ['7.NS.A.1'],
    focus: 'addition',
    prerequisites: ['add-decimals', 'subtract-decimals'],
    needsTime: true,
    steps: moves('+'),
  },
  {
    id: 'subtract-signed',
    name: phrase('subtract'),
    grade: '7',
    standards: ['7.NS.A.1'],
    focus: 'subtraction',
    prerequisites: ['add-signed'],
    needsTime: true,
    steps: moves('−'),
  },
  {
    id: 'multiply-signed',
    name: phrase('multiply'),
    grade: '7',
    standards: ['7.NS.A.2'],
    focus: 'multiplication',
    prerequisites: ['decimal-times-whole', 'add-signed'],
    needsTime: true,
    steps: {
      1: (random) => product(wholes(random, [2, 9])),
      2: (random) => product(withSigns(random, random.int(11, 25), random.int(3, 9))),
      3: (random) => product(withSigns(random, tenths(random, [11, 45]), random.int(2, 8))),
    },
  },
]
