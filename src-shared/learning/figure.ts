import type { CountingPicture } from '../pictures.ts'

/** A picture that belongs to a question, as data. `quiz/` draws it. */
export interface Figure {
  kind: 'things'
  picture: CountingPicture
  groups: readonly number[]
  /** Whether a plus sign stands between the groups. */
  joined: boolean
  /** How many at the end are crossed out. */
  takenAway: number
}

export function things(picture: CountingPicture, groups: number[], extra: Partial<Figure> = {}): Figure {
  return { kind: 'things', picture, groups, joined: false, takenAway: 0, ...extra }
}
