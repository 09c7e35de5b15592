// Measures and moves what is drawn, and builds what is described.
import { holds } from '../arithmetic.ts'
import { anglesOf, areAlike, areaOf, close, hullOf, lengthsOf, parallelPairsOf } from '../outlines.ts'
import { ON_A_GRID } from './geometry-grids.ts'

const total = (values) => values.reduce((sum, value) => sum + value, 0)
const tidied = (value) => Number(value.toFixed(6))
const named =
  (name) =>
  ({ label }) =>
    label === name
const hasRightAngle = (figure) => anglesOf(figure).some((angle) => close(angle, 90))

function placeByBox({
  things: [
    {
      at: [x, y],
      behind,
    },
  ],
}) {
  if (Math.hypot(x, y) < 0.6) return behind ? 'behind' : 'in front of'
  return Math.abs(x) > Math.abs(y) ? 'beside' : y > 0 ? 'above' : 'below'
}

function neighbour({ figure: { things }, match: [, where, noun] }) {
  const [x, y] = things.find(({ picture }) => picture.endsWith(noun.replace('ladybug', 'beetle'))).at
  const fits = ([a, b]) =>
    where === 'beside' ? b === y && Math.abs(a - x) === 1 : a === x && b - y === (where === 'above' ? 1 : -1)
  return ({ figure }) => things.some(({ picture, at }) => picture === figure.picture && fits(at))
}

/** Every unit square of the rectangle has a unit tile exactly on it, and there are no others. */
const coversExactly = ({ across, up, tiles }) =>
  tiles.every(({ at, size }) => size === 1 && at.every(Number.isInteger)) &&
  new Set(tiles.map(({ at }) => String(at))).size === across * up &&
  tiles.length === across * up

function linePair({ figure: { lines } }) {
  const [[x, y], [a, b]] = lines.map(({ ends: [from, to] }) => [to[0] - from[0], to[1] - from[1]])
  return named(close(x * b, y * a) ? 'parallel' : close(x * a, -y * b) ? 'perpendicular' : 'neither')
}

function acrossParallels({ figure: { angle, labels } }) {
  const sizes = labels.map((_, at) => (at % 2 === 0 ? angle : 180 - angle))
  return (
    labels.every((label, at) => !parseInt(label) || parseInt(label) === sizes[at]) &&
    sizes[labels.indexOf('?')]
  )
}

/** What is asked for among the pieces, so long as every label on them is true. */
function marked({ figure: { pieces } }) {
  const parts = pieces.flatMap((piece) =>
    [
      [piece.sides, lengthsOf(piece)],
      [piece.angles, anglesOf(piece)],
    ].flatMap(([labels = [], sizes]) => labels.map((label, at) => ({ label, size: tidied(sizes[at]) }))),
  )
  const areTrue = parts.every(({ label, size }) => !parseFloat(label) || parseFloat(label) === size)
  return areTrue && areAlike(...pieces) && parts.find(({ label }) => label === '?').size
}

function trianglesThatFit({ words, numbers }) {
  const given = numbers.map(Number)
  if (/have sides of/.test(words)) return 2 * Math.max(...given) < total(given) ? 1 : 0
  if (/have angles of/.test(words)) return total(given) === 180 ? Infinity : 0
  if (/between angles/.test(words)) return given[1] + given[2] < 180 ? 1 : 0
  return /between sides/.test(words) ? 1 : Infinity
}

/** How wide the cut face is at its foot, halfway up and at its top. */
function widthsOfCut({ solid, cut, width, depth }) {
  const isRound = ['cylinder', 'cone', 'sphere'].includes(solid)
  if (cut === 'level') return isRound ? [0, 1, 0] : [width, width, width]
  const foot = isRound ? 2 * width : solid === 'prism' ? width : depth
  const top = ['box', 'cylinder'].includes(solid) ? foot : cut === 'offCentre' ? foot / 2 : 0
  return [foot, (foot + top) / 2, top]
}

function cutFace({ figure }) {
  const [foot, middle, top] = widthsOfCut(figure)
  return named(middle > foot ? 'circle' : top === foot ? 'rectangle' : top === 0 ? 'triangle' : 'trapezoid')
}

const whiteAreas = ({ pieces }) =>
  pieces.filter(({ colour }) => colour === null).map((piece) => tidied(areaOf(piece)))
const edgesOf = ({ width, depth, height }) => `${width} × ${depth} × ${height}`

export const GEOMETRY = [
  ...ON_A_GRID,
  [
    /^Which shows the \w+ (.+) the box/,
    ({ match }) =>
      ({ figure }) =>
        placeByBox(figure) === match[1],
  ],
  [/^What is (above|below|beside) the (\w+)\?/, neighbour],
  [
    /^Push the pieces together/,
    ({ figure }) =>
      (option) =>
        areAlike(hullOf(figure.pieces), option.figure),
  ],
  [
    /^Which pieces slide together/,
    ({ figure }) =>
      (option) =>
        areAlike(hullOf(option.figure.pieces), figure),
  ],
  [
    /^Which piece fills the gap/,
    ({ figure }) =>
      (option) =>
        areAlike(
          figure.pieces.find(({ colour }) => colour === null),
          option.figure,
        ),
  ],
  [
    /make the whole shape\?$/,
    ({
      figure: {
        pieces: [whole, piece],
      },
    }) => tidied(areaOf(whole) / areaOf(piece)),
  ],
  [
    /^Which is an? (acute|right|obtuse) triangle/,
    ({ match }) =>
      ({ figure }) =>
        match[1] === ['acute', 'right', 'obtuse'][Math.sign(tidied(Math.max(...anglesOf(figure)) - 90)) + 1],
  ],
  [
    /^Which shape has (no|exactly one pair of|two pairs of) parallel sides\?/,
    ({ match }) =>
      ({ figure }) =>
        parallelPairsOf(figure) === { n: 0, e: 1, t: 2 }[match[1][0]],
  ],
  [
    /^Which shape has .*perpendicular/,
    ({ words }) =>
      ({ figure }) =>
        parallelPairsOf(figure) > 0 === !/(no|neither) parallel/.test(words) &&
        hasRightAngle(figure) === !/nor? perpendicular/.test(words),
  ],
  [
    /^What is this figure called/,
    ({ figure }) => named(['line segment', 'ray', 'line'][figure.lines[0].arrows]),
  ],
  [/^Are these lines parallel/, linePair],
  [/^An angle turns through/, ({ numbers: [share] }) => `${share} × 360`],
  [/^The two horizontal lines are parallel/, acrossParallels],
  [
    /^Which way of laying tiles/,
    () =>
      ({ figure }) =>
        coversExactly(figure),
  ],
  [
    /^There are \d+ tiles\. Does that show/,
    ({ figure, numbers: [count] }) => figure.tiles.length === Number(count) && coversExactly(figure),
  ],
  [
    /^Each tile is one square unit/,
    ({ figure: { tiles } }) =>
      [0, 1].map((axis) => new Set(tiles.map(({ at }) => at[axis])).size).join(' × '),
  ],
  [
    /^Find the area of the circle\. Keep/,
    ({ figure: { across } }) => `(${across.label} ÷ ${across.part === 'radius' ? 1 : 2})²`,
  ],
  [
    /^Find the volume of the (cylinder|cone|sphere)\. Keep/,
    ({ figure: { solid, width, height } }) =>
      ({ cylinder: `${width}² × ${height}`, cone: `${width}² × ${height} ÷ 3`, sphere: `4 × ${width}³ ÷ 3` })[
        solid
      ],
  ],
  [/^Each small cube has edges of/, ({ figure, numbers: [edge] }) => `${edgesOf(figure)} × (${edge})³`],
  [/^How many cubes with edges of/, ({ figure, numbers: [edge] }) => `${edgesOf(figure)} ÷ (${edge})³`],
  [/^This net folds into/, ({ figure }) => tidied(total(figure.pieces.map(areaOf)))],
  [/^This barn wall/, ({ figure }) => areaOf(figure)],
  [/^This ramp .* its volume/, ({ figure }) => `${edgesOf(figure)} ÷ 2`],
  [
    /^This ramp .* all five faces/,
    ({ figure: { width, depth, height } }) =>
      width * height + depth * (width + height + Math.hypot(width, height)),
  ],
  [/What shape is the cut face/, cutFace],
  [/^A rectangular field is .* opposite corner/, ({ numbers: [a, b] }) => Math.sqrt(a ** 2 + b ** 2)],
  [/^A kite is tied/, ({ numbers: [string, along] }) => Math.sqrt(string ** 2 - along ** 2)],
  [
    /area of the cut face/,
    ({ figure }) => widthsOfCut(figure)[1] * (figure.cut === 'level' ? figure.depth : figure.height),
  ],
  [/^A triangle must have .* Can it be drawn/, (shown) => trianglesThatFit(shown) > 0],
  [
    /^A triangle must have .* How many/,
    (shown) => named(['none', 'exactly one'][trianglesThatFit(shown)] ?? 'more than one'),
  ],
  [/^The first triangle is .* onto the second/, marked],
  [/area of the tilted square/, ({ figure }) => whiteAreas(figure)[0]],
  [
    /Which equation do the white areas prove/,
    ({ figure }) =>
      ({ label }) =>
        label.startsWith('x² ') && holds(label.replace('x²', whiteAreas(figure)[0])),
  ],
  [
    /Why is the white area the same in both/,
    ({ figure }) =>
      ({ label }) => {
        const [tilted, ...others] = whiteAreas(figure)
        return tilted === total(others) && label === 'The triangles cover the same area'
      },
  ],
  [
    /corners of the tilted white shape right angles/,
    ({ figure }) =>
      ({ label }) =>
        hasRightAngle(figure.pieces[0]) && label.includes('add to 90°'),
  ],
  [
    /^A triangle has sides of .* Is it a right triangle/,
    ({ numbers }) => {
      const [a, b, c] = numbers.map(Number).sort((x, y) => x - y)
      return a * a + b * b === c * c
    },
  ],
]
