// Stars and pages are kept by name, so none can be earned twice. Saves hold these names: never change them.

/** Four levels to each, in this order. */
export const TALES = ['story', 'seaside', 'snow', 'museum'] as const
export type Tale = (typeof TALES)[number]

const BUGS_BY_LEVEL = [2, 3, 4, 3, 0, 0, 0, 0, 2, 3, 2, 3, 0, 0, 0, 0]
const PAGES_IN_A_LEVEL = 3
const LEVELS_IN_A_TALE = BUGS_BY_LEVEL.length / TALES.length

export const LAST_LEVEL = BUGS_BY_LEVEL.length
export const LAST_IN_THE_STORY = LEVELS_IN_A_TALE
export const HEARTS = 3

export const taleOf = (level: number): Tale => TALES[Math.floor((level - 1) / LEVELS_IN_A_TALE)] ?? 'story'
export const firstLevelOf = (tale: Tale) => TALES.indexOf(tale) * LEVELS_IN_A_TALE + 1
export const levelsOf = (tale: Tale) =>
  Array.from({ length: LEVELS_IN_A_TALE }, (_, at) => firstLevelOf(tale) + at)
export const endsATale = (level: number) => level % LEVELS_IN_A_TALE === 0

export const clueStar = (level: number) => `${level}-clue`
export const bugStar = (level: number, bug: number) => `${level}-bug-${bug + 1}`
export const keepsakeStar = (level: number) => `${level}-keepsake`
export const pageName = (level: number, page: number) => `${level}-page-${page + 1}`

export const pagesOf = (level: number) =>
  Array.from({ length: PAGES_IN_A_LEVEL }, (_, page) => pageName(level, page))

export const starsIn = (tale: Tale) =>
  levelsOf(tale).flatMap((level) => [
    clueStar(level),
    ...Array.from({ length: BUGS_BY_LEVEL[level - 1] ?? 0 }, (_, bug) => bugStar(level, bug)),
    ...(tale === 'story' ? [] : [keepsakeStar(level)]),
  ])
export const pagesIn = (tale: Tale) => levelsOf(tale).flatMap(pagesOf)
