// Measures the outlines in figures, as a child would with a ruler.

export const close = (a, b) => Math.abs(a - b) < 1e-6

const edgesOf = (corners) =>
  corners.map(([x, y], at) => [
    corners[(at + 1) % corners.length][0] - x,
    corners[(at + 1) % corners.length][1] - y,
  ])
export const lengthsOf = ({ corners }) => edgesOf(corners).map((edge) => Math.hypot(...edge))

export function anglesOf({ corners }) {
  return edgesOf(corners).map(([x, y], at, edges) => {
    const [fromX, fromY] = edges.at(at - 1)
    return 180 - (Math.atan2(fromX * y - fromY * x, fromX * x + fromY * y) * 180) / Math.PI
  })
}

export const areaOf = ({ corners }) =>
  edgesOf(corners).reduce((area, [x, y], at) => area + (corners[at][0] * y - corners[at][1] * x) / 2, 0)

/** Every name that the shape answers to, the narrowest first. */
export function namesOf(figure) {
  if (figure.kind === 'circle') return ['circle']
  if (figure.kind === 'solid') return [figure.solid === 'box' ? 'cube' : figure.solid]
  const family = { 3: 'triangle', 4: 'quadrilateral', 5: 'pentagon', 6: 'hexagon', 8: 'octagon' }[
    figure.corners.length
  ]
  if (family !== 'quadrilateral') return [family]
  const isEven = lengthsOf(figure).every((length, _, [first]) => close(length, first))
  const isSquared = anglesOf(figure).every((angle) => close(angle, 90))
  return [isEven && isSquared && 'square', isSquared && 'rectangle', isEven && 'rhombus', family].filter(
    Boolean,
  )
}

export function foldsOnto({ corners }, [[x, y], [toX, toY]]) {
  const turn = 2 * Math.atan2(toY - y, toX - x)
  const mirrored = corners.map(([a, b]) => [
    x + (a - x) * Math.cos(turn) + (b - y) * Math.sin(turn),
    y + (a - x) * Math.sin(turn) - (b - y) * Math.cos(turn),
  ])
  return mirrored.every(([a, b]) => corners.some(([c, d]) => close(a, c) && close(b, d)))
}

/** The outline round all of the pieces, anticlockwise, with no corner on a straight side. */
export function hullOf(pieces) {
  const points = pieces.flatMap(({ corners }) => corners)
  const leftOf = ([x, y], [toX, toY], [a, b]) => (toX - x) * (b - y) - (toY - y) * (a - x)
  const far = ([x, y], [a, b]) => Math.hypot(a - x, b - y)
  // A slanted measure, so that no side ties for it.
  const corners = [points.reduce((best, at) => (at[0] + at[1] / 7 < best[0] + best[1] / 7 ? at : best))]
  for (;;) {
    const from = corners.at(-1)
    const next = points.reduce((best, at) =>
      close(leftOf(from, best, at), 0)
        ? far(from, at) > far(from, best)
          ? at
          : best
        : leftOf(from, best, at) < 0
          ? at
          : best,
    )
    if (close(far(next, corners[0]), 0)) return { kind: 'shape', corners }
    corners.push(next)
  }
}

/** Whether they have the same angles and the same proportions. */
export function areAlike(first, second) {
  const measures = (shape) =>
    [anglesOf(shape), lengthsOf(shape).map((length) => length / Math.max(...lengthsOf(shape)))].flatMap(
      (values) => values.sort((a, b) => a - b),
    )
  return (
    first.corners.length === second.corners.length &&
    measures(first).every((value, at) => close(value, measures(second)[at]))
  )
}

export const parallelPairsOf = ({ corners }) =>
  edgesOf(corners).flatMap(([x, y], at, edges) => edges.slice(0, at).filter(([a, b]) => close(x * b, y * a)))
    .length
