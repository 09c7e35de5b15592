// Answers a question from what a child is shown in English: its words, mathematics, figure and options.
import { approximately, holds } from './arithmetic.ts'
import { BY_FIGURE } from './by-figure.ts'
import { BY_WORDS } from './by-words.ts'

import { ALGEBRA } from './strands/algebra.ts'
import { FRACTIONS } from './strands/fractions.ts'
import { GEOMETRY } from './strands/geometry.ts'
import { MEASUREMENT } from './strands/measurement.ts'
import { NUMBERS } from './strands/numbers.ts'
import { OPERATIONS } from './strands/operations.ts'

const RULES = [NUMBERS, OPERATIONS, FRACTIONS, ALGEBRA, GEOMETRY, MEASUREMENT, BY_FIGURE, BY_WORDS].flat()
const NUMERALS = /−?\d+\/\d+|−?\d+(?:,\d{3})*(?:\.\d+)?/g
const SMALL_UNITS = {
  km: 1000,
  m: 1,
  cm: '1/100',
  kg: 1000,
  g: 1,
  L: 1000,
  mL: 1,
  ft: 12,
  in: 1,
  h: 3600,
  min: 60,
  s: 1,
  lb: 16,
  oz: 1,
}

function fillsTheBlank(math, label) {
  const line = math
    .replace(/(\S+) ([a-z]+)\b/gi, (measure, amount, unit) =>
      unit in SMALL_UNITS ? `+ ${amount} × ${SMALL_UNITS[unit]}` : measure,
    )
    .replace(/(^|= )\+ /g, '$1')
    .replace('?', /[<=>]/.test(label) || /\?\/|\/\?/.test(math) ? label : `(${label})`)
  if (/[<=>]/.test(line)) return !/\/0\b/.test(line) && !/[÷:] \(0\)/.test(line) && holds(line)
  const values = line.split(', ').map((value) => approximately(value))
  return new Set(values.slice(1).map((value, at) => value - values[at])).size === 1
}

function puzzle({ form, math }, labels) {
  const places = labels.map((_, index) => index)
  if (form === 'order') return places.sort((a, b) => approximately(labels[a]) - approximately(labels[b]))
  if (form === 'multiples') return places.filter((at) => labels[at] % parseInt(math.en) === 0)
  return places.filter((a) =>
    places.some((b) => a !== b && holds(math.en.replace('?', labels[a]).replace('?', `(${labels[b]})`))),
  )
}

/**
 * The indexes of the right options. A rule gives an expression that the answer equals, a yes or no,
 * or a test of one option.
 */
export function solve(prompt) {
  const options = prompt.options.map(({ label, figure }) => ({ label: label.en, figure }))
  if (['order', 'pair', 'multiples'].includes(prompt.form))
    return puzzle(
      prompt,
      options.map(({ label }) => label),
    )

  const [words, math] = [prompt.words?.en ?? '', prompt.math?.en ?? '']
  const shown = { words, math, figure: prompt.figure, options, numbers: words.match(NUMERALS) ?? [] }
  const [pattern, rule] = RULES.find(([wording]) => wording.test(words)) ?? []
  if (!rule && !math.includes('?')) throw new Error(`There is no rule for "${words} ${math}"`)
  const found = rule
    ? rule({ ...shown, match: pattern.exec(words) })
    : ({ label }) => fillsTheBlank(math, label)

  const isRight = (option) => {
    if (typeof found === 'function') return found(option)
    return typeof found === 'boolean'
      ? option.label === (found ? 'Yes' : 'No')
      : holds(`${option.label} = ${found}`)
  }
  return options.flatMap((option, index) => (isRight(option) ? [index] : []))
}
