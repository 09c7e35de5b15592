// The pictures that belong to questions, as data. `quiz/figures` draws them.
import type { CountingPicture } from '../../pictures.ts'
import type { Text } from '../math/notation.ts'

/** `y` grows upward. */
export type Point = readonly [x: number, y: number]
export type Label = string | null

export const FULL_SIZE = 20
export type Cue = 'most' | 'fewest' | 'biggest' | 'smallest' | 'longest' | 'shortest'
export type Solid = 'box' | 'cubes' | 'cylinder' | 'cone' | 'sphere' | 'prism' | 'pyramid'
/** An upright cut goes through the middle. An `offCentre` one is upright too, and misses a pyramid's point. */
export type Cut = 'level' | 'upright' | 'offCentre'

/** Its corners run anticlockwise, and side `n` runs from corner `n` to the next. */
export interface Outline {
  corners: readonly Point[]
  sides?: readonly Label[]
  angles?: readonly Label[]
}

/** With no colour it is an empty space. `name` is written in its middle. */
export interface Piece extends Outline {
  colour: number | null
  name?: string
}

interface Kinds {
  /** `joined` puts plus signs between the groups. The last `takenAway` are crossed out. */
  things: {
    groups: readonly { picture: CountingPicture; count: number }[]
    joined?: boolean
    takenAway?: number
  }
  /** In a row, and then a blank if it is a pattern to continue. */
  row: { pictures: readonly CountingPicture[]; blank: boolean }
  /** `size` is out of `FULL_SIZE`. */
  picture: { picture: CountingPicture; size: number }
  /** Shows a child who cannot read which one is wanted. */
  cue: { wanted: Cue }
  /** `room` is the width drawn, so that pencils side by side share a scale. */
  pencil: { length: number; room: number; cubes: boolean; colour: number }
  /** Counters of two kinds, filling the frames in order. */
  tenFrames: { counts: readonly [number, number] }
  blocks: { hundreds: number; tens: number; ones: number }
  array: { rows: number; columns: number; look: 'dots' | 'squares' }
  /** One label per mark. `dot` counts marks from the first. */
  numberLine: { labels: readonly Label[]; dot: number; ray?: 'left' | 'right' }
  /** `sizes` is how big each part is beside the others. Without it, they are equal. */
  parts: { whole: 'bar' | 'circle'; parts: number; shaded: number; sizes?: readonly number[] }
  clock: { hour: number; minute: number }
  /** 100 and 500 are dollar bills. */
  coins: { cents: readonly number[] }
  /** `start` and `end` count marks from zero. */
  ruler: { unit: 'cm' | 'in'; length: number; marksPerUnit: number; start: number; end: number }
  /** `height` drops from a corner to the base. */
  shape: Outline & {
    colour: number
    height?: { corner: number; label: string }
    fold?: readonly [Point, Point]
  }
  /** Several shapes, to one scale. `apart` pulls them a little away from one another. */
  pieces: { pieces: readonly Piece[]; apart?: boolean }
  /** Square tiles laid on a rectangle, each placed by its bottom left corner. */
  tiles: { across: number; up: number; tiles: readonly { at: Point; size: number }[] }
  /** Pictures one unit apart, or round a box of this colour that stands at the origin. */
  scene: { things: readonly { picture: CountingPicture; at: Point; behind?: boolean }[]; box?: number }
  /** An end without an arrow has a dot. */
  lines: { lines: readonly { ends: readonly [Point, Point]; arrows: number }[] }
  /** A line crosses two level ones at `angle`. Labels run anticlockwise from the top right, upper crossing first. */
  transversal: { angle: number; labels: readonly Label[] }
  circle: { colour: number; across?: { part: 'radius' | 'diameter'; label: string } }
  /** Angles side by side round one vertex, anticlockwise from `from`, in degrees. */
  angles: { from: number; sizes: readonly number[]; labels: readonly Label[]; protractor?: boolean }
  /** For a round solid, `width` is its radius. A prism's ends are right triangles, `width` by `height`. */
  solid: {
    solid: Solid
    width: number
    depth: number
    height: number
    labelled: boolean
    colour: number
    cut?: Cut
  }
  bars: { bars: readonly { picture: CountingPicture; value: number }[]; scale: number }
  dotPlot: { labels: readonly string[]; counts: readonly number[]; title: Text }
  grid: {
    min: number
    max: number
    points: readonly { at: Point; name?: string }[]
    line?: readonly [Point, Point]
    shapes?: readonly { corners: readonly Point[]; name: string }[]
  }
  table: { rows: readonly (readonly Text[])[] }
  spinner: { sectors: readonly CountingPicture[] }
}

export type FigureKind = keyof Kinds
export type Figure<Kind extends FigureKind = FigureKind> = {
  [Each in Kind]: { kind: Each } & Kinds[Each]
}[Kind]

export function things(
  picture: CountingPicture,
  counts: readonly number[],
  extra: Omit<Kinds['things'], 'groups'> = {},
): Figure {
  return { kind: 'things', groups: counts.map((count) => ({ picture, count })), ...extra }
}
