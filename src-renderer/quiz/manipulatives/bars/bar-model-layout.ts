// Where each part of a bar model goes. Parts that end together in the story end together here.
import type { Point } from '#engine/gestures.ts'
import type { BarModel } from '#shared/learning/figures/manipulatives/bar-model.ts'
import type { Text } from '#shared/learning/math/notation.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { sum } from '#shared/sum.ts'
import { literal } from '#shared/text/phrase.ts'
import { say } from '#ui/language.ts'
import type { Room } from '../kit/frame.tsx'
import { labelWidth, sizeToFit, tagHeight, tagWidth } from '../kit/label.tsx'

const EDGE = 8
const BETWEEN = 6
const TALLEST = 64
const LARGEST_TYPE = 26
const COMFORTABLE_TYPE = 16
/** From a bar to the middle of its bracket's label. */
export const BRACKET = 7
const WIDENINGS = 30

interface Span {
  start: number
  end: number
  /** The least width in which it can be read. */
  needs: number
}

/** To scale where it can be. A part too narrow for its label is widened, in every bar that it lies against. */
function scaleFor(spans: readonly Span[], width: number): (place: number) => number {
  const places = [...new Set(spans.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b)
  let widths = places.slice(1).map((place, index) => place - (places[index] ?? 0))
  const xOf = (place: number) => (width * sum(widths.slice(0, places.indexOf(place)))) / sum(widths)
  for (let round = 0; round < WIDENINGS; round++) {
    const short = spans.map((span) => ({ ...span, by: span.needs / (xOf(span.end) - xOf(span.start)) }))
    if (short.every(({ by }) => by < 1.01)) break
    widths = widths.map((each, index) => {
      const place = places[index] ?? 0
      const over = short.filter(({ start, end }) => start <= place && place < end)
      return each * Math.max(1, ...over.map(({ by }) => by))
    })
  }
  return xOf
}

/** Sums of decimals differ in their last places, and a part of no size still needs a place. */
function spansOf({ bars }: BarModel) {
  return bars.flatMap(({ parts }, bar) => {
    const sizes = parts.map(({ size }) => Math.max(Math.abs(size), 0.001))
    const upTo = (count: number) => Number(sum(sizes.slice(0, count)).toFixed(6))
    return parts.map((part, index) => ({ ...part, bar, start: upTo(index), end: upTo(index + 1) }))
  })
}

/** A name that is too long for one line is broken at the space nearest its middle. */
function linesOf(name: Text, width: number): Text[] {
  if (typeof name === 'string' || labelWidth(name, COMFORTABLE_TYPE) <= width) return [name]
  const words = say(name).split(' ')
  const longest = (lines: readonly Text[]) => Math.max(...lines.map((line) => labelWidth(line, 1)))
  return run(1, words.length - 1)
    .map((count) => [words.slice(0, count), words.slice(count)].map((line) => literal(line.join(' '))))
    .reduce((best, lines) => (longest(lines) < longest(best) ? lines : best), [name])
}

export function layOutBars(model: BarModel, room: Room) {
  const { bars } = model
  const totals = bars.flatMap(({ total }) => total ?? [])
  const free = room.height - 2 * EDGE - (bars.length - 1) * BETWEEN
  const share = free / (bars.length + 0.85 * totals.length)
  const totalSize = sizeToFit(totals, 22, room.width / 2, Math.max(14, share * 0.55))
  const bracketOf = (total?: string) => (total ? tagHeight(total, totalSize) + BRACKET - 3 : 0)
  const brackets = bars.map(({ total }) => bracketOf(total))
  const height = Math.min(TALLEST, (free - sum(brackets)) / bars.length)
  const top = EDGE + (free - sum(brackets) - bars.length * height) / 2
  const yOf = (bar: number) => top + sum(brackets.slice(0, bar + 1)) + bar * (height + BETWEEN)

  const nameRoom = room.width * 0.24
  const names = bars.map(({ name }) => (name ? linesOf(name, nameRoom) : []))
  const nameSize = Math.min(
    ...names.map((lines) => sizeToFit(lines, 19, nameRoom, (height + BETWEEN) / lines.length)),
  )
  const left = EDGE + Math.max(0, ...names.flat().map((name) => labelWidth(name, nameSize) + EDGE))
  const grandSize = sizeToFit(model.total ? [model.total] : [], 22, room.width * 0.15)
  const right = room.width - EDGE - (model.total ? tagWidth(model.total, grandSize) + 2 * BRACKET + 4 : 0)

  const spans = spansOf(model)
  // Parts of one size must stay alike, so each takes the room of the longest label among them.
  const emsOf = (size: number) =>
    Math.max(
      0.5,
      ...spans.flatMap((span) => (span.size === size && span.label ? labelWidth(span.label, 1) + 0.6 : [])),
    )
  const fullest = Math.max(...bars.map(({ parts }) => sum(parts.map(({ size }) => emsOf(size)))))
  const labels = spans.flatMap(({ label }) => label ?? [])
  const wished = Math.min(sizeToFit(labels, LARGEST_TYPE, Infinity, height - 8), (right - left) / fullest)
  const xOf = scaleFor(
    spans.map((span) => ({ ...span, needs: emsOf(span.size) * Math.min(wished, COMFORTABLE_TYPE) })),
    right - left,
  )
  const parts = spans.map((span) => {
    const width = xOf(span.end) - xOf(span.start)
    const type = span.label ? Math.min(wished, width / (labelWidth(span.label, 1) + 0.5)) : 0
    return { ...span, x: left + xOf(span.start), y: yOf(span.bar), width, type }
  })

  return {
    parts,
    height,
    yOf,
    left,
    right,
    names,
    nameSize,
    totalSize,
    grandSize,
    /** −1 if there is none. */
    partAt: (at: Point) =>
      parts.findIndex(
        ({ x, y, width }) =>
          at.x >= x && at.x < x + width && at.y >= y - BETWEEN && at.y < y + height + BETWEEN,
      ),
  }
}

export type BarLayout = ReturnType<typeof layOutBars>
