// How much the quick run tries, how much the full run does, and how much the runs of hours.
export const ENDURANCE = Boolean(process.env.PLAYSHELF_ENDURANCE)
export const FULL = ENDURANCE || Boolean(process.env.PLAYSHELF_FULL)

export const amount = ({ quick, full, endurance }) => (ENDURANCE ? endurance : FULL ? full : quick)

/** For a property of which each case is a whole game, or a whole sitting of questions. */
export const LONG_CASES = { numRuns: FULL ? 100 : 3 }
