// Plots the points that a question names, and follows the moves that it describes.
import { areaOf, lengthsOf } from '../outlines.ts'

const valueOf = (text) => Number(text.replace('−', '-'))
const pointsIn = (words) =>
  [...words.matchAll(/\((−?\d+), (−?\d+)\)/g)].map(([, x, y]) => [valueOf(x), valueOf(y)])
const isPinned =
  ([x, y]) =>
  ({
    figure: {
      points: [{ at }],
    },
  }) =>
    at[0] === x && at[1] === y
const placeOf = (corners) => corners.map(String).sort().join(' ')

function movedOnce([x, y], move) {
  if (move.includes('reflect')) return move.includes('x-axis') ? [x, -y] : [-x, y]
  const [, factor, divisor = 1] = /dilate by (\d+)(?:\/(\d+))?/.exec(move) ?? []
  if (factor) return [(x * factor) / divisor, (y * factor) / divisor]
  const [, degrees, clockwise] = /rotate (\d+)°( clockwise)?/.exec(move) ?? []
  if (degrees) {
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) =>
      Math.round(ratio((Number(degrees) * (clockwise ? -1 : 1) * Math.PI) / 180)),
    )
    return [x * cos - y * sin, x * sin + y * cos]
  }
  const far = (way) => Number(new RegExp(`(\\d+) ${way}`).exec(move)?.[1] ?? 0)
  return [x + far('right') - far('left'), y + far('up') - far('down')]
}

const moved = (point, moves) => moves.split(', then ').reduce(movedOnce, point)

function distanceAfter(points, words) {
  const [[x, y], [toX, toY]] = points.map((point) => moved(point, words))
  return Math.hypot(toX - x, toY - y)
}

/** In a rectangle that is square to the axes, each coordinate is used twice. */
const fourthCorner = (corners) =>
  [0, 1].map((axis) =>
    corners.map((at) => at[axis]).find((value, _, all) => all.indexOf(value) === all.lastIndexOf(value)),
  )

function scaleFactor({
  figure: {
    shapes: [first, second],
  },
}) {
  const [[from], [to]] = [first, second].map(lengthsOf)
  return (
    placeOf(first.corners.map((at) => at.map((value) => (value * to) / from))) === placeOf(second.corners) &&
    `${to}/${from}`
  )
}

export const ON_A_GRID = [
  [/^Plot the point \(−?\d+, −?\d+\)\.$/, ({ words }) => isPinned(pointsIn(words)[0])],
  [
    /Plot (where it stops|its image after this move)/,
    ({ words }) => isPinned(moved(pointsIn(words)[0], words)),
  ],
  [/^Three corners of a rectangle/, ({ words }) => isPinned(fourthCorner(pointsIn(words)))],
  [/^A yard has corners at/, ({ words }) => lengthsOf({ corners: pointsIn(words) }).join(' + ')],
  [/^A triangle has corners at/, ({ words }) => Math.abs(areaOf({ corners: pointsIn(words) }))],
  [/^A segment runs from/, ({ words }) => distanceAfter(pointsIn(words), words)],
  [
    /^The lines y = \S+ and y = \S+ are parallel/,
    ({ words, numbers }) =>
      distanceAfter(
        numbers.slice(0, 2).map((y) => [0, valueOf(y)]),
        words,
      ),
  ],
  [
    /^Which (moves?|translation) takes? A onto B/,
    ({
      figure: {
        shapes: [first, second],
      },
    }) =>
      ({ label }) =>
        placeOf(first.corners.map((at) => moved(at, label))) === placeOf(second.corners),
  ],
  [/^A dilation from the origin takes A onto B/, scaleFactor],
]
