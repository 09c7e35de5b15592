// A number line to jump along and place points on.
import { asFraction, exact, isWhole, over, written } from '../../math/numbers.ts'

export interface NumberLine {
  kind: 'numberLine'
  /** The value at each mark, as written, such as `3/4` or `−2`. From 2 to 21 of them, evenly spaced. */
  marks: readonly string[]
  /** The indexes of the marks whose values are shown. Without it, all are. */
  labelled?: readonly number[]
  /** Only the landing places are marked, so it is not to scale. */
  open?: boolean
  /** For ratios and percents: a second value under each mark, or null. */
  under?: readonly (string | null)[]
  /** Places count marks from the first, and may lie between two. */
  points?: readonly { at: number; label?: string; ray?: 'left' | 'right' }[]
  jumps?: readonly { from: number; to: number; label?: string }[]
  /** The mark on which the child's frog sits. With null it waits on the bank. */
  frog: number | null
  /** The marks from which the frog has jumped, in order. */
  trail?: readonly number[]
}

/** A jump leaves a trail, and being placed does not. */
export interface LineMove {
  kind: 'jump' | 'place'
  to: number
}

const LONGEST_TRAIL = 20

/** A jump back to where the frog has been rubs out the trail since then. */
export function afterLineMove(line: NumberLine, { kind, to }: LineMove): NumberLine {
  if (to === line.frog || line.marks[to] === undefined) return line
  if (kind === 'place' || line.frog === null) return { ...line, frog: to }
  const { trail = [], ...rest } = line
  const kept = trail.includes(to) ? trail.slice(0, trail.indexOf(to)) : [...trail, line.frog]
  return { ...rest, frog: to, ...(kept.length > 0 && { trail: kept.slice(-LONGEST_TRAIL) }) }
}

export const shownAt = ({ marks, labelled }: NumberLine, mark: number): string | null =>
  (labelled?.includes(mark) ?? true) ? (marks[mark] ?? null) : null

const NUMBER = /^−?(\d+(\.\d+)?|(\d+ )?\d+\/[1-9]\d*)$/

/** Such as `+3` or `−2/8`. Null unless both ends are shown as numbers, so that it gives no hidden one away. */
export function jumpSize(line: NumberLine, from: number, to: number): string | null {
  const ends = [from, to].map((mark) => shownAt(line, mark) ?? '')
  const [start, end] = ends.filter((text) => NUMBER.test(text)).map((text) => exact(text.replace('−', '-')))
  if (!start || !end) return null
  const size = end.sub(start).abs()
  const bottoms = line.marks.flatMap((mark) => mark.split('/').slice(1).map(Number).filter(Boolean))
  const inPieces = line.open ? asFraction : over(Math.max(...bottoms))
  return `${end.lt(start) ? '−' : '+'}${(bottoms.length === 0 || isWhole(size) ? written : inPieces)(size)}`
}

function jumpsMade({ trail = [], frog }: NumberLine) {
  return trail.map((from, index) => ({ from, to: trail[index + 1] ?? frog ?? from }))
}

/** Whether the frog has gone from mark to mark, so that its jumps are all of one size. */
export const hasHopped = (line: NumberLine): boolean =>
  !line.open && jumpsMade(line).every(({ from, to }) => Math.abs(to - from) === 1)

/** The frog's own jumps. Hops are counted, and other jumps are measured. */
export const trailOf = (line: NumberLine): NonNullable<NumberLine['jumps']> =>
  jumpsMade(line).map(({ from, to }, index) => ({
    from,
    to,
    label: hasHopped(line) ? String(index + 1) : (jumpSize(line, from, to) ?? undefined),
  }))

/** The hidden value that the frog has found. What is asked has a point on it or ends an open line, and stays hidden. */
export function valueFound(line: NumberLine): string | null {
  const { marks, frog, open, points = [] } = line
  if (frog === null || shownAt(line, frog) !== null) return null
  const isAsked = points.some(({ at }) => at === frog) || (open && (frog === 0 || frog === marks.length - 1))
  return isAsked ? null : (marks[frog] ?? null)
}
