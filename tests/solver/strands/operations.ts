// Reads the whole-number stories, the things to build, and the questions that ask why.
import { approximately } from '../arithmetic.ts'

const given = ({ numbers }) => numbers.map(Number)
const isArray =
  (rows, columns) =>
  ({ figure }) =>
    figure.rows === rows && figure.columns === columns

/** Which reason a line such as `18 + 45 = 45 + 18` rests on, from its numbers and signs alone. */
function reasonFor(math) {
  const [left, right] = math.split(' = ').map((side) => side.match(/\d+/g).map(Number))
  const [first, second] = [right[0] - left[0], right[1] - left[1]]
  if (right.length === 1) return left[1] === left[2] && /undid/
  if (right.length === 4)
    return (
      left.every((each, at) => right[at] + right[at + 2] === each && right[at] % 10 === 0) && /tens with tens/
    )
  if (math.includes('−')) return first === second && /Both numbers/
  if (left[0] === right[1] && left[1] === right[0]) return /order/
  return first === -second && (second === 10 ? /traded/ : /moved/)
}

export const OPERATIONS = [
  [
    /has (\d+) \w+, finds (\d+) more, and then gives away (\d+)\./,
    ({ match }) => `${match[1]} + ${match[2]} − ${match[3]}`,
  ],
  [/has \d+ \w+, loses \d+, and then gives \d+ to/, (shown) => given(shown).join(' − ')],
  [
    /has (\d+) \w+\. \w+ has (\d+) more than \w+\. How many do the two have in all/,
    ({ match }) => `2 × ${match[1]} + ${match[2]}`,
  ],
  [/^\w+ has \d+ \w+\. That is \d+ fewer than \w+ has\./, (shown) => given(shown).join(' + ')],
  [/^\w+’s rope is \d+ cm long\./, (shown) => given(shown).join(' − ')],
  [/^A plant was \d+ cm tall\. Now/, (shown) => given(shown).reverse().join(' − ')],
  [
    /^Show (\d+ \+ \d+) on the ten frames\.$/,
    ({ match }) =>
      ({ figure }) =>
        figure.counts[0] + figure.counts[1] === approximately(match[1]),
  ],
  [/^Make \d+ rows, with \d+ dots in each\.$/, (shown) => isArray(...given(shown))],
  [
    /^Make an array for ([\d +]+)\. Each number is one row\.$/,
    (shown) => isArray(given(shown).length, given(shown)[0]),
  ],
  [/^Put (\d+) dots in (\d+) equal rows\.$/, ({ match }) => isArray(Number(match[2]), match[1] / match[2])],
  [/^Put (\d+) dots in rows of (\d+)\.$/, ({ match }) => isArray(match[1] / match[2], Number(match[2]))],
  [
    /^Why are the two sides equal\?$/,
    ({ math }) =>
      ({ label }) =>
        reasonFor(math).test(label),
  ],
  [/^How much more is (\d+ × \d+) than (\d+ × \d+)\?$/, ({ match }) => `${match[1]} − ${match[2]}`],
  [
    /^Without multiplying, which product is (odd|even)\?$/,
    ({ match }) =>
      ({ label }) =>
        approximately(label) % 2 === Number(match[1] === 'odd'),
  ],
  [/times table is a double\. (\d+ × \d+) is double what number\?$/, ({ match }) => `${match[1]} ÷ 2`],
]
