// Lines, rays and segments, alone or crossing.
import type { Figure, Point } from '#shared/learning/figures/figure.ts'
import { bearing } from '#shared/learning/figures/geometry.ts'
import { slice } from './shapes.ts'
import { around, arrowhead, colourOf, disc, label, line, outline, PAINT, room, type Mark } from './sketch.ts'

const BOLD = { width: 0.1 }

export const drawLines = ({ lines }: Figure<'lines'>): Mark[] => [
  room([-3, -3], [6, 6]),
  ...lines.flatMap(({ ends: [from, to], arrows }) => {
    const onPage = ([x, y]: Point): Point => [x, -y]
    const end = (at: Point, other: Point, hasArrow: boolean) =>
      hasArrow
        ? arrowhead(onPage(at), bearing(other, at), { ...BOLD, is: 'arrow' })
        : disc(onPage(at), 0.2, { fill: PAINT.accent, is: 'endpoint' })
    return [line([onPage(from), onPage(to)], BOLD), end(to, from, arrows > 0), end(from, to, arrows > 1)]
  }),
]

export function drawTransversal({ angle, labels }: Figure<'transversal'>): Mark[] {
  const reach = 1.9 / Math.sin((angle * Math.PI) / 180)
  const crossings = [reach, -reach].map((far) => around([0, 0], far, angle))
  const edges = [0, angle, 180, 180 + angle, 360]
  return [
    ...crossings.flatMap((crossing, which) =>
      labels.slice(4 * which, 4 * which + 4).flatMap((shown, corner) => {
        const [from = 0, to = 0] = edges.slice(corner)
        if (!shown) return []
        return [
          outline(slice(0.7, from, to, crossing), colourOf(which), { width: 0.04 }),
          ...label(shown, around(crossing, to - from < 90 ? 1.7 : 1.35, (from + to) / 2), 0.62),
        ]
      }),
    ),
    ...crossings.flatMap(([, y]) => [
      line(
        [
          [-4.5, y],
          [4.5, y],
        ],
        { ...BOLD, is: 'parallel' },
      ),
      arrowhead([4, y], 0, BOLD),
    ]),
    line([around([0, 0], -reach - 1.9, angle), around([0, 0], reach + 1.9, angle)], {
      ...BOLD,
      is: 'transversal',
    }),
  ]
}
