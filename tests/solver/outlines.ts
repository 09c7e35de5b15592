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
