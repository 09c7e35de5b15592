// Fraction bars that split into smaller pieces, and line up under one another.
import { run } from '../../math/numbers.ts'

export interface FractionBar {
  /** In each whole, up to 12 before splitting. */
  parts: number
  /** More than `parts` runs on into further wholes. */
  shaded: number
  /** How many wholes are drawn, up to 6. Without it, as many as the shading needs. */
  wholes?: number
  /** Each part is cut into this many, so 2/3 split by 2 reads 4/6. */
  split?: number
  /** Of the pieces after splitting: so many more are shaded in a second colour, or the last so many crossed out. */
  added?: number
  crossedOut?: number
  /** For dividing, the shaded pieces are ringed in groups of this many. */
  groupsOf?: number
  /** Its fraction is not written beside it, since that is what is asked. */
  unnamed?: boolean
}

export interface FractionBars {
  kind: 'fractionBars'
  /** One to three. */
  bars: readonly FractionBar[]
}

export type FractionMove = { bar: number } & (
  | { kind: 'split' | 'join' }
  /** Sets the bar's own shading, in parts. */
  | { kind: 'shade'; parts: number }
  /** Adds pieces or crosses them out until so many are left, and keeps the fraction that it began as. */
  | { kind: 'reach'; pieces: number }
)

const MOST = { split: 12, pieces: 100 }

/** In pieces after splitting. */
export function piecesIn({ parts, shaded, wholes = 1, split = 1, added = 0, crossedOut = 0 }: FractionBar) {
  const [perWhole, first] = [parts * split, shaded * split]
  const filled = first + added
  const drawn = Math.max(wholes, Math.ceil(filled / perWhole))
  return { perWhole, first, filled, left: filled - crossedOut, wholes: drawn, all: drawn * perWhole }
}

/** Such as `4/6` or `5/8 − 2/8`. */
export function nameOf(bar: FractionBar): string {
  const { perWhole, first, filled, left } = piecesIn(bar)
  const write = (pieces: number) => (perWhole === 1 ? String(pieces) : `${pieces}/${perWhole}`)
  const shaded = first > 0 && filled > first ? `${write(first)} + ${write(filled - first)}` : write(filled)
  return left < filled ? `${shaded} − ${write(filled - left)}` : shaded
}

/** The next split, either way, in which everything on the bar is still a whole number of pieces. */
function resplit(bar: FractionBar, way: 1 | -1): FractionBar {
  const { split = 1, added = 0, crossedOut = 0, groupsOf = 0 } = bar
  const next = run(split + way, MOST.split, way).find(
    (each) =>
      each >= 1 &&
      (way < 0 || (each <= MOST.split && each * bar.parts <= MOST.pieces)) &&
      [added, crossedOut, groupsOf].every((count) => (count * each) % split === 0),
  )
  if (next === undefined) return bar
  const recut = (count: number) => (count * next) / split || undefined
  return {
    ...bar,
    split: next,
    added: recut(added),
    crossedOut: recut(crossedOut),
    groupsOf: recut(groupsOf),
  }
}

function moved(bar: FractionBar, move: FractionMove): FractionBar {
  const { first, left, wholes, all } = piecesIn(bar)
  switch (move.kind) {
    case 'shade':
      return move.parts === bar.shaded || move.parts < 0 || move.parts > wholes * bar.parts
        ? bar
        : { ...bar, wholes, shaded: move.parts }
    case 'reach':
      return move.pieces === left || move.pieces < 0 || move.pieces > all
        ? bar
        : {
            ...bar,
            wholes,
            added: Math.max(0, move.pieces - first),
            crossedOut: Math.max(0, first - move.pieces),
          }
    default:
      return resplit(bar, move.kind === 'split' ? 1 : -1)
  }
}

export function afterFractionMove(state: FractionBars, move: FractionMove): FractionBars {
  const bars = state.bars.map((bar, index) => (index === move.bar ? moved(bar, move) : bar))
  return bars[move.bar] === state.bars[move.bar] ? state : { ...state, bars }
}
