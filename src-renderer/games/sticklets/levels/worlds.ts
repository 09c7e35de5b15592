/** Those whose puzzles are solved with tools. */
export const WORLDS = ['meadow', 'canyon', 'snow', 'factory'] as const
export type World = (typeof WORLDS)[number] | 'mountain'

/** Codes hold a scenery's place, so add only at the end, up to 8. */
export const SCENERIES = [...WORLDS, 'mountain', 'beach', 'moon'] as const
export type Scenery = (typeof SCENERIES)[number]

/** Format 1 kept stars by position in this list, so it never changes. */
export const FIRST_LEVELS = [
  'knock-knock',
  'up-we-go',
  'mind-the-gap',
  'gently-does-it',
  'down-we-go',
  'over-the-hill',
  'boing',
  'soft-landing',
  'put-a-lid-on-it',
  'round-the-back',
  'sky-stairs',
  'the-hungry-plant',
  'open-sesame',
  'do-not-press',
  'help-each-other',
  'the-scout',
  'key-in-the-cellar',
  'there-and-back',
  'one-way-street',
  'pick-a-chute',
  'reverse-gear',
  'share-the-bridge',
  'helter-skelter',
  'the-great-escape',
]
const MOUNTAIN_LEVELS = [
  'head-count',
  'just-long-enough',
  'level-best',
  'fair-shares',
  'the-ones-who-stay',
  'one-pile-two-gaps',
  'count-then-weigh',
  'a-share-of-a-share',
  'rock-and-scales',
  'three-ways-home',
  'up-and-over',
  'the-summit',
]
/** In the order of play. Saves and the shelf need them without loading the levels. */
export const LEVEL_IDS: readonly string[] = [...FIRST_LEVELS, ...MOUNTAIN_LEVELS]
export const FIRST_ON_THE_MOUNTAIN = FIRST_LEVELS.length + 1

const LEVELS_PER_WORLD = 6
export const LAST_LEVEL = LEVEL_IDS.length
/** These teach one tool each. */
export const LESSONS = 5

/** The chance of success that each world's questions aim at. */
export const TARGETS: Partial<Record<Scenery, number>> = {
  meadow: 0.85,
  canyon: 0.82,
  snow: 0.78,
  factory: 0.75,
}

export const worldOf = (level: number): World =>
  WORLDS[Math.floor((level - 1) / LEVELS_PER_WORLD)] ?? 'mountain'
