// Counters to count, cross out, slide into ten frames or share out.
import type { CountingPicture } from '../../../pictures.ts'

export interface Counters {
  kind: 'counters'
  /** `frames` fills ten frames in order, a colour for each group, up to 20. `plates` keeps each group apart. */
  layout: 'frames' | 'plates'
  /** The last `crossedOut` of a group are taken away. Its last `hidden` are empty places for the child to fill. */
  groups: readonly { count: number; crossedOut?: number; hidden?: number }[]
  /** Loose ones, still to be placed or shared out. */
  pile?: number
  /** So many, from the first, wear their counting number. */
  counted?: number
  /** In place of plain discs. */
  picture?: CountingPicture
}
