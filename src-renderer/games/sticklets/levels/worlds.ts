export const WORLDS = ['meadow', 'canyon', 'snow', 'factory'] as const
export type World = (typeof WORLDS)[number]

const LEVELS_PER_WORLD = 6
export const LAST_LEVEL = WORLDS.length * LEVELS_PER_WORLD
/** These teach one tool each. */
export const LESSONS = 5

/** The chance of success that each world's questions aim at. */
export const TARGETS: Record<World, number> = { meadow: 0.85, canyon: 0.82, snow: 0.78, factory: 0.75 }

export const worldOf = (level: number): World =>
  WORLDS[Math.floor((level - 1) / LEVELS_PER_WORLD)] ?? 'meadow'
