export const DIFFICULTIES = [1, 2, 3, 4, 5] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export interface Wanted {
  difficulty: Difficulty
  seed: number
}

/** The same for everyone on that date. It keeps to the middle, where most children can do it. */
export const dailyPuzzle = (day: number): Wanted => ({ difficulty: day % 2 === 0 ? 2 : 3, seed: -day })
