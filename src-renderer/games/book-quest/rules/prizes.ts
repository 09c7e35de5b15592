// Stars and pages are kept by name, so none can be earned twice. Saves hold these names: never change them.

const BUGS_BY_LEVEL = [2, 3, 4, 3]
const PAGES_IN_A_LEVEL = 3

export const LAST_LEVEL = BUGS_BY_LEVEL.length
export const HEARTS = 3

export const clueStar = (level: number) => `${level}-clue`
export const bugStar = (level: number, bug: number) => `${level}-bug-${bug + 1}`
export const pageName = (level: number, page: number) => `${level}-page-${page + 1}`

export const pagesOf = (level: number) =>
  Array.from({ length: PAGES_IN_A_LEVEL }, (_, page) => pageName(level, page))

export const ALL_STARS = BUGS_BY_LEVEL.flatMap((bugs, index) => [
  clueStar(index + 1),
  ...Array.from({ length: bugs }, (_, bug) => bugStar(index + 1, bug)),
])
export const ALL_PAGES = BUGS_BY_LEVEL.flatMap((_, index) => pagesOf(index + 1))
