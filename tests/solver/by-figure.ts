// Reads figures: it counts and measures what is drawn, and never trusts a label that it can check.
import { format } from '../driver/words.ts'
import { approximately, holds } from './arithmetic.ts'
import { anglesOf, areaOf, close, foldsOnto, lengthsOf, namesOf } from './outlines.ts'

const PICTURES = {
  ladybug: 'lady-beetle',
  butterfl: 'butterfly',
  fish: 'tropical-fish',
  duck: 'duck',
  strawberr: 'strawberry',
  star: 'star',
  balloon: 'balloon',
  carrot: 'carrot',
  cookie: 'cookie',
}
const THING = `(${Object.keys(PICTURES).join('|')})\\w*`
const total = (values) => values.reduce((sum, value) => sum + value, 0)
const tidied = (value) => Number(value.toFixed(6))
const pointIn = (label) =>
  label
    .slice(1, -1)
    .split(', ')
    .map((value) => approximately(value))
const isPoint =
  ([x, y]) =>
  ({ label }) =>
    pointIn(label)[0] === x + 0 && pointIn(label)[1] === y + 0
const timeOf = ({ hour, minute }) => `${hour}:${String(minute).padStart(2, '0')}`
const pointsOf = (figure) =>
  figure.points?.map(({ at }) => at) ??
  figure.rows[0].slice(1).map((x, at) => [Number(x), Number(figure.rows[1][at + 1])])
const slopeOf = ([[x, y], [toX, toY]]) => `(${toY} − (${y})) ÷ (${toX} − (${x}))`
const plotted = ({ labels, counts }) =>
  labels.flatMap((label, at) => Array.from({ length: counts[at] }, () => label))

function countOf(figure, noun) {
  const wanted = (picture) => !noun || picture === PICTURES[noun]
  return {
    things: () => total(figure.groups.filter(({ picture }) => wanted(picture)).map(({ count }) => count)),
    row: () => figure.pictures.filter(wanted).length,
    spinner: () => figure.sectors.filter(wanted).length,
    bars: () => figure.bars.find(({ picture }) => wanted(picture)).value,
    tenFrames: () => total(figure.counts),
    array: () => figure.rows * figure.columns,
    picture: () => figure.size,
    pencil: () => figure.length,
  }[figure.kind]()
}

function markAt({ labels }, mark) {
  const [[first, from], [second, to]] = labels.flatMap((label, at) => (label === null ? [] : [[at, label]]))
  return `${from} + (${mark - first}) × (${to} − (${from})) ÷ ${second - first}`
}

const chance = (figure, noun) => `${countOf(figure, noun)}/${countOf(figure)}`

function missingAngle({ figure }) {
  const [sizes, labels] =
    figure.kind === 'shape' ? [anglesOf(figure), figure.angles] : [figure.sizes, figure.labels]
  return tidied(sizes[labels.indexOf('?')])
}

function association({ figure }) {
  const points = pointsOf(figure)
  const [meanX, meanY] = [0, 1].map((axis) => total(points.map((point) => point[axis])) / points.length)
  const spread = (first, second) =>
    total(points.map(([x, y]) => [x - meanX, y - meanY]).map((off) => off[first] * off[second]))
  const correlation = spread(0, 1) / Math.sqrt(spread(0, 0) * spread(1, 1))
  return ({ label }) =>
    label ===
    (correlation > 0.6
      ? 'positive'
      : correlation < -0.6
        ? 'negative'
        : Math.abs(correlation) < 0.25 && 'none')
}

function twoWay({ figure: { rows }, words }) {
  const column = rows[0].findIndex(
    (heading) => format(heading, 'en') === (words.includes('walk') ? 'Walk' : 'Bus'),
  )
  const asked = rows
    .slice(1)
    .filter(([heading]) => !words.includes('grade') || words.includes(format(heading, 'en').toLowerCase()))
  const count = total(asked.map((row) => Number(row[column])))
  return words.includes('percent')
    ? `${count} ÷ ${total(asked.flatMap((row) => row.slice(1).map(Number)))}`
    : count
}

function nextInPattern({ figure: { pictures } }) {
  const period = [1, 2, 3].find((length) =>
    pictures.every((picture, at) => at < length || picture === pictures[at - length]),
  )
  return ({ figure }) => figure.picture === pictures[pictures.length - period]
}

const radiusOf = ({ across }) => `(${across.label} ÷ ${across.part === 'radius' ? 1 : 2})`
const asText = (pattern) => new RegExp(pattern.replaceAll('THING', THING))

export const BY_FIGURE = [
  [
    asText('^How many more THING than THING'),
    ({ figure, match }) => countOf(figure, match[1]) - countOf(figure, match[2]),
  ],
  [
    asText('^How many THING and THING'),
    ({ figure, match }) => countOf(figure, match[1]) + countOf(figure, match[2]),
  ],
  [
    asText('^How many (?:THING\\?|dots|small squares|cubes long)'),
    ({ figure, match }) => countOf(figure, match[1]),
  ],
  [
    /^Find this many/,
    ({ math }) =>
      ({ figure }) =>
        countOf(figure) === Number(math),
  ],
  [
    /^Which (?:has|is) the (\w+)/,
    ({ figure: cue, options }) =>
      ({ figure }) =>
        countOf(figure) ===
        Math[['most', 'biggest', 'longest'].includes(cue.wanted) ? 'max' : 'min'](
          ...options.map((option) => countOf(option.figure)),
        ),
  ],
  [
    /^Which (?:has|is) (more|longer|fewer|shorter|just)/,
    ({ figure, match }) =>
      (option) =>
        Math.sign(countOf(option.figure) - countOf(figure)) ===
        { more: 1, longer: 1, fewer: -1, shorter: -1, just: 0 }[match[1]],
  ],
  [
    /^Find the same shape/,
    ({ figure }) =>
      (option) =>
        namesOf(option.figure)[0] === namesOf(figure)[0],
  ],
  [
    /^Find the (\w+)/,
    ({ match }) =>
      ({ figure }) =>
        namesOf(figure).includes(match[1]),
  ],
  [
    /^Which shape is (solid|flat)/,
    ({ match }) =>
      ({ figure }) =>
        (figure.kind === 'solid') === (match[1] === 'solid'),
  ],
  [/^What comes next/, nextInPattern],
  [/number of dots (odd|even)/, ({ figure, match }) => countOf(figure) % 2 === Number(match[1] === 'odd')],
  [/^What number is this/, ({ figure }) => Number(`${figure.hundreds}${figure.tens}${figure.ones}`)],
  [/is at the dot/, ({ figure }) => markAt(figure, figure.dot)],
  [
    /Which inequality/,
    ({ figure }) =>
      ({ label }) =>
        [-1, 1].every(
          (way) =>
            holds(label, { x: `${markAt(figure, figure.dot)} + (${way / 2})` }) ===
            (way === (figure.ray === 'left' ? -1 : 1)),
        ),
  ],
  [
    asText('ratio of THING to (?:THING|all)'),
    ({ figure, match }) => `${countOf(figure, match[1])}/${countOf(figure, match[2])}`,
  ],
  [
    /rows proportional/,
    ({ figure }) => pointsOf(figure).every(([x, y], _, [[firstX, firstY]]) => close(y / x, firstY / firstX)),
  ],
  [
    /^One rule fits/,
    ({ figure }) =>
      ({ label }) =>
        holds(
          `${slopeOf(pointsOf(figure))} = ${slopeOf([pointsOf(figure)[2], [pointsOf(figure)[3][0], label]])}`,
        ),
  ],
  [
    /a function of/,
    ({ figure }) =>
      pointsOf(figure).every(([x, y], _, points) =>
        points.every(([otherX, otherY]) => x !== otherX || y === otherY),
      ),
  ],
  [/slope of the line/, ({ figure }) => slopeOf(figure.line)],
  [/^How many (sides|corners)/, ({ figure }) => anglesOf(figure).filter((angle) => angle < 165).length],
  [/^Is this a (\w+)/, ({ figure, match }) => namesOf(figure).includes(match[1])],
  [
    /shape called/,
    ({ figure }) =>
      ({ label }) =>
        namesOf(figure).includes(label),
  ],
  [
    /^Which shape has/,
    ({ numbers }) =>
      ({ figure }) =>
        figure.corners.length === Number(numbers[0]),
  ],
  [/dashed line/, ({ figure }) => foldsOnto(figure, figure.fold)],
  [
    /many lines of symmetry/,
    ({ figure }) =>
      Array.from({ length: 720 }, (_, quarter) => (quarter * Math.PI) / 720).filter((angle) =>
        foldsOnto(figure, [
          [0, 0],
          [Math.cos(angle), Math.sin(angle)],
        ]),
      ).length,
  ],
  [
    /kind of angle/,
    ({ figure }) =>
      ({ label }) =>
        label === ['acute', 'right', 'obtuse'][Math.sign(figure.sizes[0] - 90) + 1],
  ],
  [/How many degrees|big is the whole angle/, ({ figure }) => total(figure.sizes)],
  [/missing (angle|part)|bottom angles/, missingAngle],
  [/^What is the area/, ({ figure }) => (figure.kind === 'array' ? countOf(figure) : areaOf(figure))],
  [/^What is the .*perimeter/, ({ figure }) => total(lengthsOf(figure))],
  [
    /missing side/,
    ({ figure, words, numbers: [given] }) =>
      (!given || close(Number(given), words.includes('area') ? areaOf(figure) : total(lengthsOf(figure)))) &&
      tidied(lengthsOf(figure)[figure.sides.indexOf('?')]),
  ],
  [/circumference/, ({ figure }) => `2 × 3.14 × ${radiusOf(figure)}`],
  [/cubes fill|^What is the volume/, ({ figure: { width, depth, height } }) => width * depth * height],
  [
    /surface area/,
    ({ figure: { width, depth, height } }) => 2 * width * depth + 2 * (width + depth) * height,
  ],
  [/^Where is point A/, ({ figure }) => isPoint(pointsOf(figure)[0])],
  [
    /from A to B/,
    ({ figure }) =>
      pointsOf(figure).reduce(([x, y], [toX, toY]) => Math.sqrt((toX - x) ** 2 + (toY - y) ** 2)),
  ],
  [
    /(centimeters|inches) long is the pencil/,
    ({ figure, match }) =>
      figure.unit === (match[1] === 'inches' ? 'in' : 'cm') &&
      `${figure.end - figure.start}/${figure.marksPerUnit}`,
  ],
  [
    /^What time/,
    ({ figure }) =>
      ({ label }) =>
        label === timeOf(figure),
  ],
  [/^How many cents/, ({ figure }) => total(figure.cents)],
  [
    /beetles are longer/,
    ({ figure, numbers: [edge] }) => plotted(figure).filter((length) => holds(`${length} > ${edge}`)).length,
  ],
  [
    /read at least/,
    ({ figure, numbers: [edge] }) => plotted(figure).filter((books) => Number(books) >= edge).length,
  ],
  [/longest beetle|the range/, ({ figure }) => `${plotted(figure).at(-1)} − ${plotted(figure)[0]}`],
  [/median number/, ({ figure }) => plotted(figure)[(plotted(figure).length - 1) / 2]],
  [/association/, association],
  [/^(How many students|What percent of .*) (walk|take)/, twoWay],
  [
    asText('probability of (not )?landing on a THING'),
    ({ figure, match }) => `${match[1] ? '1 − ' : ''}${chance(figure, match[2])}`,
  ],
  [
    asText('should land on a THING'),
    ({ figure, match, numbers: [spins] }) => `${spins} × ${chance(figure, match[1])}`,
  ],
  [asText('heads and a THING'), ({ figure, match }) => `${chance(figure, match[1])} ÷ 2`],
  [asText('a THING both times'), ({ figure, match }) => `(${chance(figure, match[1])})²`],
]

export const isLinearTable = (figure) =>
  pointsOf(figure)
    .slice(2)
    .every((point) => holds(`${slopeOf(pointsOf(figure))} = ${slopeOf([pointsOf(figure)[0], point])}`))
