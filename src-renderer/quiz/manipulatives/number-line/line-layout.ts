// Where everything on a number line goes, in the room that there is.
import { shownAt, trailOf, type NumberLine } from '#shared/learning/figures/manipulatives/number-line.ts'
import type { Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'
import { labelHeight, labelWidth, sizeToFit, tagHeight, tagWidth } from '../kit/label.tsx'

const TYPE = { most: 24, comfortable: 14, least: 11 }
export const BANK_WIDTH = 46
/** From the middle of a line to the top of its values. */
const DROP = 12

interface Value {
  mark: number
  text: string
}

/** In one row if they can be read so, and otherwise in two. Any that still have no room are left out. */
function setOut(
  values: readonly Value[],
  spacing: number,
  height: number,
  isWanted: (mark: number) => boolean,
  most: number,
) {
  const apart = (a: Value, b: Value) =>
    (Math.abs(a.mark - b.mark) * spacing) / ((labelWidth(a.text, 1) + labelWidth(b.text, 1)) / 2 + 0.35)
  const tall = Math.max(0, ...values.map(({ text }) => labelHeight(text, 1) + 0.25))
  const fitting = (rows: number) =>
    Math.min(
      most,
      height / rows / tall,
      ...values.slice(rows).map((value, index) => apart(value, values[index] ?? value)),
    )
  const rows = fitting(1) < TYPE.comfortable && fitting(2) > 1.15 * fitting(1) ? 2 : 1
  const size = Math.max(TYPE.least, fitting(rows))
  const kept: (Value & { row: number })[] = []
  const inRows = values.map((value, index) => ({ ...value, row: index % rows }))
  for (const value of inRows.sort((a, b) => Number(isWanted(b.mark)) - Number(isWanted(a.mark))))
    if (kept.every((other) => other.row !== value.row || apart(value, other) >= size - 0.01)) kept.push(value)
  return {
    size,
    height: rows * tall * size,
    values: kept.map((value) => ({
      ...value,
      y: DROP + (value.row + 0.5) * tall * size,
      /** How far down its mark goes. One in the second row is led to, unless that would strike through another. */
      reach:
        value.row === 0 ||
        kept.some(
          (other) =>
            other.row === 0 &&
            Math.abs(other.mark - value.mark) * spacing < labelWidth(other.text, size) / 2 + 1,
        )
          ? 9
          : DROP + tall * size - 2,
    })),
  }
}

export type Values = ReturnType<typeof setOut>

/** A jump, or the sign over a point, which goes from a place to itself. */
interface Overhead {
  from: number
  to: number
  label?: string
  isOwn?: boolean
}

/** Each goes above any that it spans, and above any whose label its own would touch. */
function stacked(things: readonly Overhead[], spacing: number, size: number) {
  const placed: (Overhead & { level: number })[] = []
  const span = ({ from, to }: Overhead) => Math.abs(to - from)
  const between = (a: Overhead, b: Overhead) => Math.abs(a.from + a.to - b.from - b.to) / 2
  const wide = ({ label }: Overhead) => (label ? tagWidth(label, size) - 0.3 * size : 0)
  for (const thing of [...things].sort((a, b) => span(a) - span(b))) {
    const beneath = placed.filter(
      (other) => span(other) > 0 && between(thing, other) < (span(thing) + span(other)) / 2 - 0.01,
    )
    const beside = placed.filter(
      (other) =>
        thing.label && other.label && between(thing, other) * spacing < (wide(thing) + wide(other)) / 2,
    )
    let level = Math.max(0, ...beneath.map((other) => other.level + 1))
    while (beside.some((other) => other.level === level)) level++
    placed.push({ ...thing, level })
  }
  return placed
}

function overheadOf(line: NumberLine): Overhead[] {
  const { jumps = [], points = [] } = line
  const trail = trailOf(line)
  const isSame = (a: Overhead) => (b: Overhead) => a.from === b.from && a.to === b.to
  return [
    ...jumps.map((jump) => ({ ...jump, isOwn: trail.some(isSame(jump)) })),
    ...trail.filter((jump) => !jumps.some(isSame(jump))).map((jump) => ({ ...jump, isOwn: true })),
    ...points.flatMap(({ at, label }) => (label ? [{ from: at, to: at, label }] : [])),
  ]
}

/** The largest writing with which all that is overhead fits between the frog and the top. */
function raise(things: readonly Overhead[], spacing: number, headroom: number, frogSize: number) {
  const labels = things.flatMap(({ label }) => label ?? [])
  const spanSizes = things.flatMap(({ from, to, label }) =>
    label && from !== to ? (Math.abs(to - from) * spacing) / (tagWidth(label, 1) - 0.25) : [],
  )
  for (let size = clamp(Math.min(...spanSizes), TYPE.comfortable - 1, 20); ; size--) {
    const placed = stacked(things, spacing, size)
    const levels = Math.max(0, ...placed.map(({ level }) => level))
    const tall = Math.max(size, ...labels.map((label) => tagHeight(label, size)))
    const top = headroom - tall / 2 - 2
    const lowest = frogSize + 5 + tall / 2
    if (lowest + levels * tall > top && size > TYPE.least) continue
    const first = clamp(top - levels * tall, 0.5 * frogSize, lowest)
    const step = Math.min(tall + 4, (top - first) / Math.max(1, levels))
    // A jump with no label keeps under the labels of the others.
    const heightOf = ({ level, label }: (typeof placed)[number]) =>
      first + level * step - (label || level > 0 ? 0 : Math.min(tall / 2 + 3, first / 3))
    return { size, things: placed.map((thing) => ({ ...thing, height: heightOf(thing) })) }
  }
}

export function layOutLine(line: NumberLine, { width, height }: Room, hasBank: boolean) {
  const last = line.marks.length - 1
  const valuesOf = (texts: readonly (string | null)[]) =>
    texts.flatMap((text, mark) => (text === null ? [] : [{ mark, text }]))
  const upper = valuesOf(line.marks.map((_, mark) => shownAt(line, mark)))
  const lower = valuesOf(line.under ?? [])
  const textsAt = (end: number) =>
    [...upper, ...lower].filter(({ mark }) => mark === end).map(({ text }) => text)
  const most = sizeToFit([0, last].flatMap(textsAt), TYPE.most, width / 5)
  const margin = (end: number) => Math.max(24, ...textsAt(end).map((text) => labelWidth(text, most) / 2 + 7))
  const left = hasBank ? Math.max(BANK_WIDTH + 14, margin(0)) : margin(0)
  const spacing = (width - left - margin(last)) / Math.max(1, last)

  const overhead = overheadOf(line)
  const isWanted = (mark: number) =>
    [0, last, line.frog].includes(mark) || overhead.some(({ from, to }) => from === mark || to === mark)
  const band = height * (line.under ? 0.2 : 0.33)
  const size = Math.min(...[upper, lower].map((each) => setOut(each, spacing, band, isWanted, most).size))
  const values = setOut(upper, spacing, band, isWanted, size)
  const under = setOut(lower, spacing, band, isWanted, size)
  const secondLine = DROP + values.height + 10
  const depth = (line.under ? secondLine : 0) + DROP + (line.under ? under : values).height + 4
  const y = Math.min(height - depth, Math.max(height * 0.62, height - depth - 24))
  const frogSize = clamp(Math.min(y * 0.4, spacing * 1.15), 28, 42)
  return {
    y,
    spacing,
    frogSize,
    values,
    under: line.under && { ...under, y: secondLine },
    overhead: raise(overhead, spacing, y, frogSize),
    xOf: (place: number) => left + place * spacing,
    /** As near its place as a label can be without leaving the room. */
    signX: (place: number, half: number) => clamp(left + place * spacing, half + 2, width - half - 2),
    markNear: (x: number) => clamp(Math.round((x - left) / spacing), 0, last),
  }
}

export type LineLayout = ReturnType<typeof layOutLine>
