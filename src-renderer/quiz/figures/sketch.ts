// A drawing as plain marks, so that it can be measured without a page. `y` grows downward.
import type { Point } from '#shared/learning/figures/figure.ts'
import { toward } from '#shared/learning/figures/geometry.ts'
import { piecesOf, phraseOf, type Text } from '#shared/learning/math/notation.ts'
import { literal } from '#shared/text/phrase.ts'
import { say } from '#ui/language.ts'
import { run } from '#shared/learning/math/numbers.ts'
import type { PictureName } from '#shared/pictures.ts'

export const PAINT = {
  ink: '#382552',
  faint: '#cfc6dd',
  paper: '#ffffff',
  tray: '#d7f1ff',
  accent: '#e63774',
  sun: '#ffcb2e',
  blue: '#2280e6',
  wood: '#ffe0a3',
}
const COLOURS = ['#ff8fb5', '#7cc4ff', '#ffd95c', '#86dc7a', '#ffab6b', '#bba0ff']
export const colourOf = (colour: number) => COLOURS[colour % COLOURS.length] ?? PAINT.tray

interface Style {
  fill?: string
  stroke?: string
  width?: number
  dashed?: boolean
  opacity?: number
  /** What it stands for, where that can be counted or measured. */
  is?: string
}

export type Mark = Style &
  (
    | { kind: 'path'; points: readonly Point[]; closed: boolean }
    | { kind: 'box'; at: Point; size: Point; round: number }
    | { kind: 'text'; at: Point; size: number; text: Text }
    | { kind: 'picture'; at: Point; size: number; name: PictureName }
  )

export const LINE_WIDTH = 0.08
const TEXT_SIZE = 0.62

export const line = (points: readonly Point[], style: Style = {}): Mark => ({
  kind: 'path',
  points,
  closed: false,
  stroke: PAINT.ink,
  ...style,
})
export const outline = (points: readonly Point[], fill: string, style: Style = {}): Mark => ({
  kind: 'path',
  points,
  closed: true,
  fill,
  stroke: PAINT.ink,
  ...style,
})
export const box = (at: Point, size: Point, round: number, style: Style): Mark => ({
  kind: 'box',
  at,
  size,
  round,
  ...style,
})
export const disc = ([x, y]: Point, radius: number, style: Style): Mark =>
  box([x - radius, y - radius], [2 * radius, 2 * radius], radius, style)
/** Pictures and text are placed by their middles. */
export const picture = (name: PictureName, at: Point, size: number, style: Style = {}): Mark => ({
  kind: 'picture',
  name,
  at,
  size,
  ...style,
})
export const text = (words: Text, at: Point, size = TEXT_SIZE, style: Style = {}): Mark => ({
  kind: 'text',
  text: words,
  at,
  size,
  fill: PAINT.ink,
  ...style,
})
/** Takes up room, so that figures side by side share a scale. */
export const room = (at: Point, size: Point): Mark => box(at, size, 0, {})

/** Anticlockwise on the page, as in geometry. */
export const around = (middle: Point, radius: number, degrees: number): Point =>
  toward(-degrees, radius, middle)

export function arc(middle: Point, radius: number, from: number, to: number, squash = 1): Point[] {
  const pieces = Math.ceil(Math.abs(to - from) / 4)
  return run(0, pieces + 1).map((piece) => {
    const [x, y] = around([0, 0], radius, from + ((to - from) * piece) / pieces)
    return [middle[0] + x, middle[1] + y * squash]
  })
}

export function arrowhead(tip: Point, degrees: number, style: Style = {}): Mark {
  return line([around(tip, 0.32, degrees + 145), tip, around(tip, 0.32, degrees - 145)], style)
}

/** A number, stacked if it is a fraction. A blank sits on a yellow tile. */
export function label(number: string, [x, y]: Point, size = TEXT_SIZE): Mark[] {
  if (number === '?')
    return [
      box([x - size * 0.55, y - size * 0.6], [size * 1.1, size * 1.2], size / 4, { fill: PAINT.sun }),
      text('?', [x, y], size),
    ]
  const [piece] = piecesOf(number)
  if (piece?.kind !== 'fraction') return [text(number, [x, y], size)]
  const at = piece.whole ? x + size * 0.3 : x
  return [
    ...(piece.whole ? [text(piece.whole, [x - size * 0.4, y], size)] : []),
    text(piece.top, [at, y - size * 0.48], size * 0.8),
    line(
      [
        [at - size * 0.28, y],
        [at + size * 0.28, y],
      ],
      { width: 0.05 },
    ),
    text(piece.bottom, [at, y + size * 0.5], size * 0.8),
  ]
}

/** A generous guess. */
export const widthOf = (words: Text, size = TEXT_SIZE) => 0.58 * size * say(phraseOf(words)).length

/** Words that are too wide for one line are broken at the space nearest their middle. */
export function linesOf(words: Text, width: number, size: number): Text[] {
  if (widthOf(words, size) <= width) return [words]
  const each = say(phraseOf(words)).split(' ')
  const longest = (lines: readonly Text[]) => Math.max(...lines.map((one) => widthOf(one)))
  return each
    .map((_, at): Text[] => [each.slice(0, at), each.slice(at)].map((part) => literal(part.join(' '))))
    .slice(1)
    .reduce((best, lines) => (longest(lines) < longest(best) ? lines : best), [words])
}

function cornersOf(mark: Mark): readonly Point[] {
  if (mark.kind === 'path') return mark.points
  const [x, y] = mark.at
  if (mark.kind === 'box') return [mark.at, [x + mark.size[0], y + mark.size[1]]]
  const width = mark.kind === 'text' ? widthOf(mark.text, mark.size) : mark.size
  return [
    [x - width / 2, y - mark.size / 2],
    [x + width / 2, y + mark.size / 2],
  ]
}

export function boundsOf(marks: readonly Mark[]) {
  const corners = marks.flatMap(cornersOf)
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
  const [left, top] = [Math.min(...xs) - 2 * LINE_WIDTH, Math.min(...ys) - 2 * LINE_WIDTH]
  return {
    left,
    top,
    width: Math.max(...xs) + 2 * LINE_WIDTH - left,
    height: Math.max(...ys) + 2 * LINE_WIDTH - top,
  }
}
