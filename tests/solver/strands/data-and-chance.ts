// Plots, summaries, samples and probability.
import { format } from '../../driver/words.ts'
import { approximately } from '../arithmetic.ts'

const total = (values) => values.reduce((sum, value) => sum + value, 0)
const sorted = (values) => values.toSorted((a, b) => a - b)
const mean = (values) => total(values) / values.length
const median = (values) => sorted(values)[(values.length - 1) / 2]
const range = (values) => Math.max(...values) - Math.min(...values)
const deviation = (values) => mean(values.map((value) => Math.abs(value - mean(values))))
const listIn = (math) => math.split(', ').map(Number)
const plotted = ({ labels, counts }) =>
  labels.flatMap((label, at) => Array.from({ length: counts[at] }, () => approximately(label)))
const rowsOf = ({ rows }) => rows.filter(([heading]) => heading !== '').map((row) => row.slice(1).map(Number))
const pointsOf = ({ points }) => points.map(({ at }) => at)

export const is =
  (wanted) =>
  ({ label }) =>
    label === wanted

/** The value at a number line's dot, from two of its labelled marks. */
export function dotOf({ labels, dot }) {
  const [[first, from], [second, to]] = labels.flatMap((label, at) =>
    label === null ? [] : [[at, approximately(label)]],
  )
  return from + ((dot - first) * (to - from)) / (second - first)
}

/** The one option that scores highest, or lowest. */
const extreme = (options, score, isHighest) => (option) =>
  options.every(
    (other) => other === option || (isHighest ? score(option) > score(other) : score(option) < score(other)),
  )
/** The options name the rows of the table, in order. */
const extremeRow = ({ figure, options }, score, isHighest) =>
  extreme(options, (option) => score(rowsOf(figure)[options.indexOf(option)]), isHighest)

const VARYING =
  /graders|trees|players|novels|apples|songs|frogs|bikes|names|nights|tend|usually|in a (game|day)|wait|Mondays/
const isFair = (sample) => /whole school|school-wide|the school list/.test(sample)

function shapeOf({ figure: { counts }, figure }) {
  const dips = counts.some((count, at) =>
    [counts.slice(0, at), counts.slice(at + 1)].every((side) => Math.max(...side) >= count + 2),
  )
  if (String(counts) === String(counts.toReversed())) return is('symmetric')
  if (dips) return is('two peaks')
  const values = plotted(figure)
  return is(`tail to the ${total(values.map((value) => (value - mean(values)) ** 3)) > 0 ? 'right' : 'left'}`)
}

const squaredMisses = (points, heightAt) => total(points.map(([x, y]) => (y - heightAt(x)) ** 2))

/** How badly the best straight line fits. */
function misfit(points) {
  const [meanX, meanY] = [0, 1].map((axis) => mean(points.map((point) => point[axis])))
  const slope =
    total(points.map(([x, y]) => (x - meanX) * (y - meanY))) / total(points.map(([x]) => (x - meanX) ** 2))
  return squaredMisses(points, (x) => meanY + slope * (x - meanX))
}

function drawnMisses({ figure }) {
  const [[x, y], [toX, toY]] = figure.line
  return squaredMisses(pointsOf(figure), (at) => y + ((at - x) * (toY - y)) / (toX - x))
}

function longerFish({ figure }) {
  const [[a, spread], [b]] = rowsOf(figure)
  if (Math.abs(a - b) <= spread / 4) return is('too close to tell')
  return Math.abs(a - b) >= 2 * spread && is(a > b ? 'Lake A' : 'Lake B')
}

function deviationsApart({ figure, numbers: [given] }) {
  const [a, b] = rowsOf(figure)
  if (!given) return a[1] === b[1] && Math.abs(a[0] - b[0]) / a[1]
  return [a, b].every((row) => deviation(row) === Number(given)) && Math.abs(mean(a) - mean(b)) / given
}

function travelling({ figure, words }) {
  const column = figure.rows[0]
    .slice(1)
    .findIndex((heading) => format(heading, 'en') === (words.includes('walk') ? 'Walk' : 'Bus'))
  const [seventh, eighth] = rowsOf(figure).map((row) => row[column] / total(row))
  return is(seventh === eighth ? 'equally likely' : `Grade ${seventh > eighth ? 7 : 8}`)
}

function likelihood({ match }) {
  const chance = approximately(match[1])
  return is(
    chance === 1
      ? 'certain'
      : chance === 0.5
        ? 'as likely as not'
        : chance > 0.5
          ? 'likely, not certain'
          : 'unlikely',
  )
}

const pictureOf = (noun) => ({ ladybug: 'lady-beetle', fish: 'tropical-fish' })[noun] ?? noun

export const DATA_AND_CHANCE = [
  [
    /^Sort them\. Which kind has the (most|fewest)/,
    ({ figure, options, match }) =>
      extreme(
        options,
        (option) => figure.pictures.filter((picture) => picture === option.figure.picture).length,
        match[1] === 'most',
      ),
  ],
  [/^How many things does the chart show/, ({ figure }) => total(figure.bars.map(({ value }) => value))],
  [
    /Which line plot shows these/,
    ({ math }) =>
      ({ figure }) =>
        String(plotted(figure)) === String(sorted(listIn(math))),
  ],
  [
    /^The plot of (.+) is missing one dot/,
    ({ match, figure }) =>
      (option) =>
        String(sorted([...plotted(figure), dotOf(option.figure)])) === String(sorted(listIn(match[1]))),
  ],
  [/beetles and one of the shortest/, ({ figure }) => plotted(figure)[0] + plotted(figure).at(-1)],
  [
    /^All the cups that have (\S+)/,
    ({ figure, match }) => total(plotted(figure).filter((cup) => cup === approximately(match[1]))),
  ],
  [/^Every cup is poured/, ({ figure }) => total(plotted(figure))],
  [/until every cup has the same/, ({ figure }) => mean(plotted(figure))],
  [/^(.+) Is that a statistical/, ({ match }) => VARYING.test(match[1])],
  [
    /^Which is (not )?a statistical/,
    ({ match }) =>
      ({ label }) =>
        VARYING.test(label) === !match[1],
  ],
  [/the shape of the data/, shapeOf],
  [
    /^Which plot is centered on the (\w+)/,
    ({ options, match }) => extreme(options, ({ figure }) => mean(plotted(figure)), match[1] === 'greatest'),
  ],
  [
    /^Which plot has the (\w+) spread/,
    ({ options, match }) =>
      extreme(options, ({ figure }) => deviation(plotted(figure)), match[1] === 'greatest'),
  ],
  [
    /^Which team typically scores the (\w+)/,
    (shown) => extremeRow(shown, ([center]) => center, shown.match[1] === 'most'),
  ],
  [
    /^Which team’s scores vary the (\w+)/,
    (shown) => extremeRow(shown, ([, spread]) => spread, shown.match[1] === 'most'),
  ],
  [/every score goes up .* mean now/, ({ numbers: [center, , bonus] }) => `${center} + ${bonus}`],
  [/every score goes up .* range now/, ({ numbers: [, spread] }) => spread],
  [
    /their mean absolute deviation\?/,
    ({ math, numbers }) => mean(listIn(math)) === Number(numbers[0]) && deviation(listIn(math)),
  ],
  [
    /interquartile range/,
    ({ math }) => median(sorted(listIn(math)).slice(-3)) - median(sorted(listIn(math)).slice(0, 3)),
  ],
  [/Your sample: (.+)\. Is it/, ({ match }) => isFair(match[1])],
  [
    /Which sample is best/,
    () =>
      ({ label }) =>
        isFair(label),
  ],
  [/How many MADs apart/, deviationsApart],
  [
    /dot plots would overlap (\w+)/,
    (shown) => extremeRow(shown, ([gap, spread]) => gap / spread, shown.match[1] === 'least'),
  ],
  [/Use medians to estimate/, ({ figure }) => range(rowsOf(figure).map(median))],
  [/fish are likely to be longer/, longerFish],
  [
    /what are Lake A’s fish/,
    ({ figure }) => {
      const [a, b] = rowsOf(figure)
      return is(
        `${mean(a) > mean(b) ? 'longer' : 'shorter'}, more ${deviation(a) > deviation(b) ? 'varied' : 'alike'}`,
      )
    },
  ],
  [
    /Plot a plant that is/,
    ({ numbers: [height, weeks] }) =>
      ({ figure }) =>
        String(pointsOf(figure).at(-1)) === `${weeks},${height}`,
  ],
  [
    /is an outlier/,
    ({ figure, options }) =>
      extreme(
        options,
        ({ label }) => misfit(pointsOf(figure).filter((at) => `(${at.join(', ')})` !== label)),
        false,
      ),
  ],
  [/^Which line fits the dots/, ({ options }) => extreme(options, drawnMisses, false)],
  [
    /^Which equation fits the dots/,
    ({ figure, options }) =>
      extreme(
        options,
        ({ label }) => squaredMisses(pointsOf(figure), (x) => approximately(label.slice(4), { x })),
        false,
      ),
  ],
  [/how tall will the plant be/, ({ math, numbers: [x] }) => approximately(math.slice(4), { x })],
  [
    /much taller does the plant get/,
    ({ math, numbers: [x] }) => approximately(math.slice(4), { x }) - approximately(math.slice(4), { x: 0 }),
  ],
  [/^In which grade is a student/, travelling],
  [/^An event has a probability of (\S+)\. /, likelihood],
  [
    /^Show the probability of (not )?landing on a (\w+)/,
    ({ figure: { sectors }, match }) =>
      ({ figure }) =>
        Math.abs(
          dotOf(figure) -
            mean(sectors.map((picture) => Number((picture === pictureOf(match[2])) === !match[1]))),
        ) < 1e-9,
  ],
]
