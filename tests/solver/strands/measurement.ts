// Measuring, clocks and money. The rules for data and chance are in their own file.
import { approximately } from '../arithmetic.ts'
import { DATA_AND_CHANCE, dotOf, is } from './data-and-chance.ts'

const total = (values) => values.reduce((sum, value) => sum + value, 0)
const timeOf = ({ hour, minute }) => `${hour}:${String(minute).padStart(2, '0')}`
const pencilOn = ({ start, end, marksPerUnit }) => (end - start) / marksPerUnit
const placedAt =
  (value) =>
  ({ figure }) =>
    Math.abs(dotOf(figure) - value) < 1e-9

/** In centimeters, grams, milliliters and minutes. */
const UNITS = {
  centimeter: 1,
  meter: 100,
  inch: 2.54,
  foot: 30.48,
  feet: 30.48,
  gram: 1,
  kilogram: 1000,
  milliliter: 1,
  liter: 1000,
  minute: 1,
  hour: 60,
}
const unitOf = (word) => UNITS[word.replace(/(?<=ch)es$|s$/, '')]
const amountOf = (measure) =>
  approximately(measure.replace(/ [a-z]+$/, '')) * unitOf(measure.split(' ').at(-1))

const HANDY_LENGTHS = {
  'paper clips': 3,
  shoes: 25,
  'small cubes': 1,
  pencils: 18,
  erasers: 5,
  books: 24,
  coins: 2,
  spoons: 16,
}
const REAL_SIZES = {
  long: {
    clip: 3,
    key: 6,
    crayon: 9,
    spoon: 16,
    toothbrush: 19,
    banana: 19,
    shoe: 27,
    'of paper': 28,
    guitar: 100,
    bed: 195,
    sofa: 210,
    'a car': 450,
    canoe: 490,
    classroom: 900,
    bus: 1200,
    pool: 2500,
  },
  heavy: {
    grape: 5,
    key: 12,
    egg: 57,
    banana: 120,
    apple: 180,
    cat: 4500,
    watermelon: 7000,
    bicycle: 13_000,
    sofa: 55_000,
    horse: 480_000,
  },
  water: { bottle: 1500, bucket: 12_000, bathtub: 180_000, tanker: 15_000_000 },
}
const COINS = { quarter: 25, dime: 10, nickel: 5, penn: 1 }
const centsIn = (words) =>
  total(
    [...words.matchAll(/(\d+) (quarter|dime|nickel|penn)/g)].map(([, count, coin]) => count * COINS[coin]),
  )

function bestEstimate({ match: [, kind, thing], options }) {
  const [, size] = Object.entries(REAL_SIZES[kind]).find(([name]) => thing.includes(name))
  const error = ({ label }) => Math.abs(Math.log(amountOf(label) / size))
  return (option) => error(option) === Math.min(...options.map(error))
}

function attribute({ words }) {
  return is(`how ${/scale|lift/.test(words) ? 'heavy' : /stack|stands/.test(words) ? 'tall' : 'long'} it is`)
}

function fromClues({ words, match }) {
  const longer = [...words.matchAll(/The (\w+) is (longer|shorter) than the (\w+)/g)].map(([, a, way, b]) =>
    way === 'longer' ? [a, b] : [b, a],
  )
  const wins = (thing) => total(longer.map(([long, short]) => (long === thing) - (short === thing)))
  return ({ label }) => wins(label) === { longest: 1, shortest: -1 }[match[1]]
}

function moreOfWhichUnit({ match: [, first, second, wanted] }) {
  const sizeOf = (unit) => HANDY_LENGTHS[unit] ?? unitOf(unit)
  return is(sizeOf(first) < sizeOf(second) === (wanted === 'more') ? first : second)
}

function stickOrStraw({ numbers: [sticks, straws], words }) {
  if (sticks === straws) return is('they are the same')
  return is(1 / sticks > 1 / straws === words.includes('longer') ? 'a stick' : 'a straw')
}

export const MEASUREMENT = [
  [/^(We put the \w+ on a scale|We (lay|stack) cubes)|What are we comparing/, attribute],
  [
    /^What can we measure/,
    () =>
      ({ label }) =>
        /long|heavy|tall/.test(label),
  ],
  [
    /^Put these in order from shortest to longest. Which goes (first|in the middle|last)/,
    ({ match, options }) =>
      ({ figure }) =>
        options.filter((other) => other.figure.length < figure.length).length ===
        ['first', 'in the middle', 'last'].indexOf(match[1]),
  ],
  [/than the \w+\. Which is the (shortest|longest)/, fromClues],
  [/^A string is .* longer is it than/, ({ figure, numbers }) => numbers[0] - pencilOn(figure)],
  [/^A string is .* longer is this pencil/, ({ figure, numbers }) => pencilOn(figure) - numbers[0]],
  [
    /^Show (?:where )?([\d +−]+?) (?:lands )?on the number line/,
    ({ match }) => placedAt(approximately(match[1])),
  ],
  [/^Measure the pencil\. Show/, ({ figure }) => placedAt(pencilOn(figure))],
  [/measures .* in (.+), and then in (.+)\. Which does it take (\w+)/, moreOfWhichUnit],
  [/a stick or a straw/, stickOrStraw],
  [
    /^This pencil is \d+ centimeters/,
    ({ figure, numbers: [known, wanted] }) =>
      (option) =>
        option.figure.length * known === figure.length * wanted,
  ],
  [/^About how (long|heavy) is (an? [^.]+)\?$/, bestEstimate],
  [/^About how much (water) fits in (.+)\?/, bestEstimate],
  [
    /has ([\d.]+ \w+) of \w+\. Each (?:bow takes|bag holds|glass holds) (\d+ \w+)/,
    ({ match }) => Number((amountOf(match[1]) / amountOf(match[2])).toFixed(6)),
  ],
  [
    /(?:has|takes) ([\d /]+ \w+)\b.* (\d+ [a-z]+)\b.* are still left/,
    ({ match }) => amountOf(match[1]) - amountOf(match[2]),
  ],
  [/(grams|liters) is that in all/, ({ numbers: [a, b] }) => `${a} + ${b}`],
  [/(grams|liters) remain/, ({ numbers: [a, b] }) => `${a} − ${b}`],
  [/(grams|liters) is that altogether/, ({ numbers: [a, b] }) => `${a} × ${b}`],
  [/(grams|liters) go in each/, ({ numbers: [a, b] }) => `${a} ÷ ${b}`],
  [/notebooks for .* the change/, ({ numbers: [count, price, bill] }) => `${bill} − ${count} × ${price}`],
  [
    /^Set the clock to (.+)\./,
    ({ match }) =>
      ({ figure }) =>
        timeOf(figure) === match[1],
  ],
  [
    /at this time\. What time/,
    ({ figure, words }) =>
      is(`${timeOf(figure)} ${/breakfast|starts|before lunch/.test(words) ? 'a.m.' : 'p.m.'}`),
  ],
  [/^How many dollars\?/, ({ figure }) => total(figure.cents) / 100],
  [
    /^Pay exactly (?:(\d+) dollars? and )?(\d+)/,
    ({ match: [, dollars = 0, cents] }) =>
      ({ figure }) =>
        total(figure.cents) === 100 * dollars + Number(cents),
  ],
  [/(quarter|dime|nickel).* How many cents is that/, ({ words }) => centsIn(words)],
  [/(quarters|dimes), and spends (\d+)¢/, ({ words, match }) => centsIn(words) - match[2]],
  [/pays with a dollar bill/, ({ numbers }) => 100 - numbers[0]],
  ...DATA_AND_CHANCE,
]
