// Reads the questions about fractions, decimals, ratios and percents.
import { approximately, holds } from '../arithmetic.ts'

const SHARES = { half: 2, halves: 2, third: 3, fourth: 4, quarter: 4 }
const COUNTS = { two: 2, three: 3 }

const total = (values) => values.reduce((sum, value) => sum + value, 0)
const sizesOf = ({ parts, sizes }) => sizes ?? Array.from({ length: parts }, () => 1)
const shadedPart = (figure) => `${total(sizesOf(figure).slice(0, figure.shaded))}/${total(sizesOf(figure))}`
const shades =
  (amount) =>
  ({ figure }) =>
    holds(`${shadedPart(figure)} = ${amount}`)

/** Works out the dot's value from the first and last labels. */
function dotOn({ labels, dot }) {
  const [first, last] = [labels.findIndex(Boolean), labels.findLastIndex(Boolean)]
  return `${labels[first]} + (${labels[last]} − ${labels[first]}) × (${dot} − ${first}) ÷ ${last - first}`
}

/** `0.8333…` goes on with the shortest block that ends it three times. */
function writtenOut(label) {
  const block = /(\d+?)\1\1…$/.exec(label)?.[1] ?? ''
  return approximately(label.replace('…', block.repeat(12)))
}

export const FRACTIONS = [
  [
    /^Which is cut into (halves|fourth)/,
    ({ match }) =>
      ({ figure }) =>
        figure.parts === SHARES[match[1]] && new Set(sizesOf(figure)).size === 1,
  ],
  [
    /^(?:Which has|Shade) (?:(two|three) |one |a )?(half|third|fourth|quarter)/,
    ({ match }) => shades(`${COUNTS[match[1]] ?? 1}/${SHARES[match[2]]}`),
  ],
  [/^Shade (\d+\/\d+) of the bar/, ({ match }) => shades(match[1])],
  [/^Shade the bar so that (\S+) of it stays white/, ({ match }) => shades(`1 − ${match[1]}`)],
  [
    /^What fraction is (not )?shaded/,
    ({ figure, match }) => `${match[1] ? '1 − ' : ''}${shadedPart(figure)}`,
  ],
  [
    /^Put the frog on (\d[\d./]*)\.$/,
    ({ match }) =>
      ({ figure }) =>
        holds(`${dotOn(figure)} = ${match[1]}`),
  ],
  [
    /^A digit is worth (\S+)\. .* one place to the (left|right)/,
    ({ match }) => `${match[1]} ${match[2] === 'left' ? '×' : '÷'} 10`,
  ],
  [/fraction of an hour longer/, ({ numbers: [a, b] }) => `${a} − ${b}`],
  [/artists share \d+ pounds of clay|children split .* of a pan/, ({ numbers: [a, b] }) => `${b} ÷ ${a}`],
  [/^A trail is .* hikes \S+ of it|^Vegetables fill/, ({ numbers: [a, b] }) => `${a} × ${b}`],
  [/muffins takes (.+) cups of flour.* cups do (.+) batches/, ({ match }) => `${match[1]} × ${match[2]}`],
  [
    /^Which decimal is equal to this fraction/,
    ({ math }) =>
      ({ label }) =>
        Math.abs(writtenOut(label) - approximately(math)) < 1e-9,
  ],
  [/^y is proportional to x/, ({ figure: { rows } }) => `${rows[1].at(-1)} ÷ ${rows[0].at(-1)}`],
]
