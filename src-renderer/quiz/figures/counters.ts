// Things to count, and the frames and blocks that order them.
import { FULL_SIZE, type Figure, type Point } from '#shared/learning/figures/figure.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { sum } from '#shared/sum.ts'
import { box, colourOf, disc, label, line, PAINT, picture, room, text, type Mark } from './sketch.ts'

const PADDING = 0.14

const inRows = (count: number, columns: number, [left, top]: Point, jump = 1): Point[] =>
  run(0, count).map((index) => [left + (index % columns) * jump, top + Math.floor(index / columns) * jump])

/** Rows of five or ten can be seen without counting. Several groups fold, or they would make one long, tiny row. */
function columnsFor(count: number, counts: readonly number[]): number {
  if (counts.length === 1) return count > 10 ? 10 : Math.min(5, count)
  if (sum(counts) <= 6 || count <= 2) return count
  return counts.length > 3 ? 2 : Math.ceil(count / 2)
}

export function drawThings({ groups, joined, takenAway = 0 }: Figure<'things'>): Mark[] {
  const counts = groups.map(({ count }) => count)
  const rowsFor = (count: number) => Math.ceil(count / columnsFor(count, counts))
  const height = Math.max(...counts.map(rowsFor)) + 2 * PADDING
  const gap = joined ? 0.9 : 0.3
  let left = 0
  return groups.flatMap(({ picture: name, count }, group) => {
    const [start, columns] = [left, columnsFor(count, counts)]
    left += columns + 2 * PADDING + gap
    const places = inRows(count, columns, [start + PADDING + 0.5, (height - rowsFor(count)) / 2 + 0.5])
    return [
      box([start, 0], [columns + 2 * PADDING, height], 0.3, { fill: PAINT.tray }),
      ...(joined && group > 0 ? [text('+', [start - gap / 2, height / 2], 1)] : []),
      ...places.flatMap(([x, y], index) => {
        if (index < count - takenAway) return [picture(name, [x, y], 0.92, { is: 'thing' })]
        const crossing = [1, -1].map((lean) =>
          line(
            [
              [x - 0.32, y - 0.32 * lean],
              [x + 0.32, y + 0.32 * lean],
            ],
            { width: 0.11 },
          ),
        )
        return [picture(name, [x, y], 0.92, { opacity: 0.45, is: 'crossed out' }), ...crossing]
      }),
    ]
  })
}

export function drawRow({ pictures, blank }: Figure<'row'>): Mark[] {
  const count = pictures.length + Number(blank)
  // A pattern must be read in one line.
  const columns = blank || count <= 5 ? count : Math.ceil(count / Math.ceil(count / 5))
  return [
    box([-0.65, -0.65], [columns + 0.3, Math.ceil(count / columns) + 0.3], 0.3, { fill: PAINT.tray }),
    ...inRows(count, columns, [0, 0]).flatMap((at, index) => {
      const name = pictures[index]
      return name ? [picture(name, at, 0.92, { is: 'thing' })] : label('?', at, 0.75)
    }),
  ]
}

export const drawPicture = ({ picture: name, size }: Figure<'picture'>): Mark[] => [
  room([-1.5, -1.5], [3, 3]),
  picture(name, [0, 0], (3 * size) / FULL_SIZE),
]

/** Three plain samples from least to most, with a star on the end that is wanted. */
export function drawCue({ wanted }: Figure<'cue'>): Mark[] {
  const chosen = ['most', 'biggest', 'longest'].includes(wanted) ? 2 : 0
  const isLength = wanted === 'longest' || wanted === 'shortest'
  return run(0, 3).flatMap((place) => {
    const fill = place === chosen ? PAINT.accent : PAINT.faint
    const [at, size]: [Point, Point] = isLength
      ? [
          [0, 1.3 * place],
          [6.4, 1.15],
        ]
      : [
          [2.7 * place, 0],
          [2.5, 2.5],
        ]
    const middle: Point = [at[0] + size[0] / 2, at[1] + size[1] / 2]
    const dots = [1, 4, 9][place] ?? 0
    const sample = isLength
      ? [box([0.3, middle[1] - 0.22], [1.2 + 2.2 * place, 0.44], 0.22, { fill })]
      : wanted === 'most' || wanted === 'fewest'
        ? inRows(dots, place + 1, [middle[0] - 0.33 * place, middle[1] - 0.33 * place], 0.66).map((dot) =>
            disc(dot, 0.26, { fill }),
          )
        : [disc(middle, 0.3 + 0.36 * place, { fill })]
    if (place !== chosen) return sample
    return [
      box(at, size, 0.4, { fill: '#fff2bf', stroke: PAINT.sun, width: 0.14 }),
      ...sample,
      picture('star', isLength ? [7.1, middle[1]] : [middle[0], -0.6], 1.2),
    ]
  })
}

export function drawTenFrames({ counts: [dots, rings] }: Figure<'tenFrames'>): Mark[] {
  return run(0, Math.ceil((dots + rings) / 10)).flatMap((frame) =>
    inRows(10, 5, [5.4 * frame, 0]).flatMap(([x, y], cell) => {
      const place = 10 * frame + cell
      const middle: Point = [x + 0.5, y + 0.5]
      const counter =
        place < dots
          ? disc(middle, 0.36, { fill: PAINT.accent, is: 'dot' })
          : disc(middle, 0.28, { stroke: PAINT.blue, width: 0.16, is: 'ring' })
      return [
        box([x, y], [1, 1], 0, { fill: PAINT.paper, stroke: PAINT.ink, width: 0.05 }),
        ...(place < dots + rings ? [counter] : []),
      ]
    }),
  )
}

export function drawBlocks({ hundreds, tens, ones }: Figure<'blocks'>): Mark[] {
  const cube = 0.3
  function block([left, top]: Point, across: number, up: number, colour: number, is: string): Mark[] {
    const faint = { width: 0.02, opacity: 0.5 }
    return [
      box([left, top], [across * cube, up * cube], 0.03, {
        fill: colourOf(colour),
        stroke: PAINT.ink,
        width: 0.05,
        is,
      }),
      ...run(1, across - 1).map((at) =>
        line(
          [
            [left + at * cube, top],
            [left + at * cube, top + up * cube],
          ],
          faint,
        ),
      ),
      ...run(1, up - 1).map((at) =>
        line(
          [
            [left, top + at * cube],
            [left + across * cube, top + at * cube],
          ],
          faint,
        ),
      ),
    ]
  }
  const tensAt = 3.25 * hundreds + (hundreds > 0 ? 0.15 : 0)
  const onesAt = tensAt + 0.52 * tens + 0.25
  return [
    ...run(0, hundreds).flatMap((at) => block([3.25 * at, 0], 10, 10, 1, 'hundred')),
    ...run(0, tens).flatMap((at) => block([tensAt + 0.52 * at, 0], 1, 10, 3, 'ten')),
    ...run(0, ones).flatMap((at) =>
      block([onesAt + 0.55 * Math.floor(at / 5), 2.7 - 0.55 * (at % 5)], 1, 1, 4, 'one'),
    ),
  ]
}

export function drawArray({ rows, columns, look }: Figure<'array'>): Mark[] {
  return inRows(rows * columns, columns, [0, 0]).map((at) =>
    look === 'dots'
      ? disc(at, 0.38, { fill: PAINT.blue, is: 'cell' })
      : box(at, [1, 1], 0, { fill: colourOf(3), stroke: PAINT.ink, is: 'cell' }),
  )
}

/** The real widths of the coins, in millimetres. */
const COIN_WIDTHS: Record<number, number> = { 1: 19, 5: 21.2, 10: 17.9, 25: 24.3 }
const BILL: Point = [3.4, 1.8]
/** A longer row folds, or its coins would be too small to read. */
const MONEY_ROW = 12.5

function bill(cents: number, [x, y]: Point): Mark[] {
  const [width, height] = BILL
  const green = { stroke: '#2f7d46', width: 0.12 }
  return [
    box([x - width / 2, y - height / 2], BILL, 0.15, { ...green, fill: '#a9e2a0', is: 'coin' }),
    disc([x, y], 0.7, { ...green, fill: '#eefbe8', width: 0.05 }),
    text(`$${cents / 100}`, [x, y], 0.8),
  ]
}

function coin(cents: number, middle: Point, radius: number): Mark[] {
  const [fill, rim] = cents === 1 ? ['#f0a873', '#a85a26'] : ['#e6e9f0', '#7f8799']
  return [
    disc(middle, radius, { fill, stroke: rim, width: 0.12, is: 'coin' }),
    text(`${cents}¢`, middle, 0.68),
  ]
}

export function drawCoins({ cents }: Figure<'coins'>): Mark[] {
  let [left, y] = [0, 0]
  return cents.flatMap((worth) => {
    const width = worth >= 100 ? BILL[0] : (COIN_WIDTHS[worth] ?? 20) / 12
    if (left + width > MONEY_ROW) [left, y] = [0, y + 2.2]
    const middle: Point = [left + width / 2, y]
    left += width + 0.2
    return worth >= 100 ? bill(worth, middle) : coin(worth, middle, width / 2)
  })
}
