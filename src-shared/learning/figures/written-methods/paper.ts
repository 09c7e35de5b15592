// What a written method puts on squared paper, piece by piece.
import { joined, type Phrase } from '../../../text/phrase.ts'

/** Rows count down the page. Places count leftwards, with 0 the ones and −1 the tenths. */
export interface Square {
  row: number
  place: number
}

export interface Mark extends Square {
  text: string
  /** A `note` is a small carry or traded digit, a `holder` a zero that holds a place. A `point` follows its square. */
  role: 'given' | 'sign' | 'note' | 'holder' | 'work' | 'answer' | 'point' | 'remainder'
  /** How many pieces are done when it is written, struck through, or rubbed out. */
  at: number
  struckAt?: number
  goneAt?: number
  /** The square from which it was carried, traded or brought down. */
  from?: Square
}

/** A line along the top of a row. A `bracket` also runs down its left, and `repeat` is the bar over digits. */
export interface Rule {
  look: 'line' | 'bracket' | 'repeat'
  row: number
  left: number
  right: number
  at: number
}

export interface Piece {
  action: 'setOut' | 'add' | 'bundle' | 'breakUp' | 'take' | 'multiply' | 'divide' | 'bringDown'
  /** The live column. */
  place: number | null
  /** The squares that it works from. */
  uses: readonly Square[]
  /** What it works out, such as `7 + 5`. */
  asks?: string
  say: Phrase
}

export interface Paper {
  marks: readonly Mark[]
  rules: readonly Rule[]
  pieces: readonly Piece[]
  /** So many pieces can be done without completing the answer. */
  beforeAnswer: number
  hint: Phrase
}

export const sentences = (...all: (Phrase | false)[]): Phrase =>
  joined(
    all.filter((each) => each !== false),
    ' ',
  )

/** Whatever is written belongs to the latest piece, or to the setting out if there is none yet. */
export class Pen {
  readonly marks: Mark[] = []
  readonly rules: Rule[] = []
  readonly pieces: Piece[] = []

  get done(): number {
    return this.pieces.length
  }

  begin(piece: Piece): void {
    this.pieces.push(piece)
  }

  write(text: string | number, role: Mark['role'], square: Square, from?: Square): void {
    this.marks.push({ ...square, text: String(text), role, at: this.done, ...(from && { from }) })
  }

  /** A digit to a square, with the last one in `place`. */
  writeNumber(number: string | number, role: Mark['role'], { row, place }: Square): void {
    const digits = String(number).replace('.', '')
    const decimals = placesAfterPoint(String(number))
    for (const [index, digit] of Array.from(digits).entries())
      this.write(digit, role, { row, place: place + digits.length - 1 - index })
    if (decimals > 0) this.write('.', 'point', { row, place: place + decimals })
  }

  strike({ row, place }: Square): void {
    for (const mark of this.marks)
      if (mark.row === row && mark.place === place && mark.role !== 'point') mark.struckAt = this.done
  }

  rubOutNotes(): void {
    for (const mark of this.marks) if (mark.role === 'note') mark.goneAt ??= this.done
  }

  rule(look: Rule['look'], row: number, left: number, right: number): void {
    this.rules.push({ look, row, left, right, at: this.done })
  }

  finish(beforeAnswer: number, hint: Phrase): Paper {
    return { marks: this.marks, rules: this.rules, pieces: this.pieces, beforeAnswer, hint }
  }
}

export const placesAfterPoint = (number: string): number => number.split('.')[1]?.length ?? 0

export const highestPlace = (number: string): number => (number.split('.')[0]?.length ?? 1) - 1

/** Undefined where the number has no digit. */
export function digitIn(number: string, place: number): number | undefined {
  const digit = number.replace('.', '')[highestPlace(number) - place]
  return digit === undefined ? undefined : Number(digit)
}

/** From `low` up to `high`. */
export const placesBetween = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, index) => low + index)

/** The squares that a whole number fills, if it ends in this one. */
export const squaresOf = (whole: number, { row, place }: Square): Square[] =>
  Array.from(String(whole), (_, index) => ({ row, place: place + index }))
