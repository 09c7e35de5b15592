// What has been written on the scratch pad. Lengths are in rem, so that a sheet which changes size keeps its marks.
import type { Point } from '#engine/gestures.ts'

export type Tool = 'pencil' | 'eraser'

const ERASER_RADIUS = 1.3
/** Points are kept this close together, so that the eraser finds every part of a quick stroke. */
const SPACING = 0.25
/** Beyond this the oldest strokes go, so that a long scribble cannot slow the page. */
const MOST_POINTS = 20_000

const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y)

function pointsAlong(from: Point, to: Point): Point[] {
  const count = Math.ceil(apart(from, to) / SPACING)
  return Array.from({ length: count }, (_, at) => ({
    x: from.x + ((to.x - from.x) * (at + 1)) / count,
    y: from.y + ((to.y - from.y) * (at + 1)) / count,
  }))
}

function piecesLeft(stroke: Point[], eraser: Point): Point[][] {
  if (stroke.every((point) => apart(point, eraser) > ERASER_RADIUS)) return [stroke]
  const pieces: Point[][] = [[]]
  for (const point of stroke) {
    if (apart(point, eraser) > ERASER_RADIUS) pieces.at(-1)?.push(point)
    else pieces.push([])
  }
  return pieces.filter(({ length }) => length > 0)
}

export class Marks {
  strokes: Point[][] = []
  tool: Tool = 'pencil'
  /** Each finger keeps the tool that it landed with. An eraser has no stroke. */
  readonly #fingers = new Map<number, { at: Point; stroke: Point[] | null }>()

  down(finger: number, at: Point): void {
    const stroke = this.tool === 'pencil' ? [at] : null
    this.#fingers.set(finger, { at, stroke })
    if (stroke) this.strokes.push(stroke)
    else this.#rubOut(at)
  }

  /** Says whether the finger is one that is writing. */
  move(finger: number, to: Point): boolean {
    const writing = this.#fingers.get(finger)
    if (!writing) return false
    const points = pointsAlong(writing.at, to)
    writing.at = to
    if (writing.stroke) writing.stroke.push(...points)
    else for (const point of points) this.#rubOut(point)
    return true
  }

  up(finger: number): void {
    this.#fingers.delete(finger)
    let kept = 0
    this.strokes = this.strokes.slice(
      this.strokes.findLastIndex(({ length }) => (kept += length) > MOST_POINTS) + 1,
    )
  }

  /** The system takes a touch back when it was a palm, so what it drew goes too. */
  cancel(finger: number): void {
    const stroke = this.#fingers.get(finger)?.stroke
    this.strokes = this.strokes.filter((other) => other !== stroke)
    this.#fingers.delete(finger)
  }

  liftAll(): void {
    this.#fingers.clear()
  }

  clear(): void {
    this.strokes = []
    this.liftAll()
  }

  #rubOut(at: Point): void {
    this.strokes = this.strokes.flatMap((stroke) => piecesLeft(stroke, at))
  }
}
