// Reads the wordings of the numbers strand.
import { holds } from '../arithmetic.ts'

/** What a picture of a number line says that its dot is on, from the two first numbers written on it. */
function dotOn({ labels, dot }) {
  const [[first, from], [second, to]] = labels.flatMap((label, at) => (label === null ? [] : [[at, label]]))
  return `${from} + (${dot - first}) × (${to} − (${from})) ÷ ${second - first}`
}

const CHANGES = { 'one more than ': 1, 'one less than ': -1, '': 0 }

const ONES = 'one two three four five six seven eight nine'.split(' ')
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ')
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const WORTH = new Map([
  ...[...ONES, ...TEENS].map((word, at) => [word, at + 1]),
  ...TENS.map((word, at) => [word, 10 * (at + 2)]),
])

export const NUMBERS = [
  [
    /^Which number is “(\w+) hundred ([\w-]+)”\?$/,
    ({ match }) =>
      [100 * WORTH.get(match[1]), ...match[2].split('-').map((word) => WORTH.get(word))].join(' + '),
  ],
  [
    /^Show (one more than |one less than |)(\d+)(?: on the ten frames)?\.$/,
    ({ match }) =>
      ({ figure }) =>
        figure.counts[0] + figure.counts[1] === Number(match[2]) + CHANGES[match[1]],
  ],
  [
    /^Build (\d+) with blocks/,
    ({ match }) =>
      ({ figure }) =>
        100 * figure.hundreds + 10 * figure.tens + figure.ones === Number(match[1]),
  ],
  [
    /^Put the frog on (the opposite of )?(−?[\d.]+)\.$/,
    ({ match }) =>
      ({ figure }) =>
        holds(`${dotOn(figure)} = ${match[1] ? '−' : ''}(${match[2]})`),
  ],
  [/^How many times as large is (.+) as (.+)\?$/, ({ match }) => `(${match[1]}) ÷ (${match[2]})`],
]
