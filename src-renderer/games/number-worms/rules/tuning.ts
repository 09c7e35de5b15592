export const ANSWERS_TO_WIN = 8
export const HEARTS = 3
export const FIRST_SEGMENTS = 2
/** Only the endless lawn gets this far. A longer worm would leave no room for fair fruit. */
export const MOST_SEGMENTS = 22

export const KEPT_TURNS = 2
/**
 * The head counts as in a cell once its nose is, and is in the middle this far through its stay.
 * A turn may still be made after that, which forgives a late swipe.
 */
export const MIDDLE_OF_CELL = 0.6
export const CLEAR_CELLS_AHEAD = 3
export const WORM_STEPS_PER_SNAIL_STEP = 3

/** A solved question stays up this long, so that the child sees it whole. */
export const ADMIRING_TICKS = 45
/** With no thinking time, a level still opens with a moment to look. */
export const LEAD_IN_TICKS = 75

/** A child who has been guessing gets this long with the hint before the worm will go. */
export const SLOW_DOWN_TICKS = 210

/** In a race. A wrong bite costs more than a crash, so that guessing is no way to win. */
export const DAZED_TICKS = { crash: 75, wrongBite: 210 }

export const POINTS = {
  answer: 100,
  perStreak: 20,
  longestStreakPaid: 5,
  perLevel: 10,
  partOfPuzzle: 20,
  /** For a worm that found its own way. */
  steeredShare: 0.5,
  perHeartLeft: 100,
}
