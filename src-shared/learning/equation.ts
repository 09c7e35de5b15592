// Writes and says `a ∘ b = c`, with a blank in any one place.
import { defineMessages } from '../messages.ts'
import { bracketed, exact, said, written, type Exact } from './numbers.ts'

type Operator = '+' | '−' | '×'

const { phrase } = defineMessages({
  en: {
    '+': 'plus',
    '−': 'minus',
    '×': 'times',
    result: 'What is {a} {operator} {b}?',
    first: 'What number {operator} {b} equals {result}?',
    second: '{a} {operator} what number equals {result}?',
    so: 'So {equation}.',
    line: '{equation}.',
  },
  es: {
    '+': 'más',
    '−': 'menos',
    '×': 'por',
    result: '¿Cuánto es {a} {operator} {b}?',
    first: '¿Qué número {operator} {b} es igual a {result}?',
    second: '¿{a} {operator} qué número es igual a {result}?',
    so: 'Entonces, {equation}.',
    line: '{equation}.',
  },
})

function resultOf(a: Exact, operator: Operator, b: Exact): Exact {
  if (operator === '×') return exact(a).mul(b)
  return operator === '+' ? exact(a).add(b) : exact(a).sub(b)
}

export function equation(a: Exact, operator: Operator, b: Exact): string {
  return `${written(a)} ${operator} ${bracketed(b)} = ${written(resultOf(a, operator, b))}`
}

/** A worked step that is one calculation. */
export const calculation = (a: Exact, operator: Operator, b: Exact) =>
  phrase('line', { equation: equation(a, operator, b) })

/** The last worked step. */
export const conclusion = (a: Exact, operator: Operator, b: Exact) =>
  phrase('so', { equation: equation(a, operator, b) })

export function asking(
  a: Exact,
  operator: Operator,
  b: Exact,
  blank: 'first' | 'second' | 'result' = 'result',
) {
  const result = resultOf(a, operator, b)
  const shown = { first: written(a), second: bracketed(b), result: written(result), [blank]: '?' }
  return {
    math: `${shown.first} ${operator} ${shown.second} = ${shown.result}`,
    spoken: phrase(blank, { a: said(a), operator: phrase(operator), b: said(b), result: said(result) }),
    answer: { first: a, second: b, result }[blank],
  }
}
