/** In tiles. */
export const REACH = { safeFall: 3, ladder: 6, bridge: 5, blast: 3, springUp: 4, springAcross: 2 }

/** How long each thing takes. */
export const TICKS = {
  walk: 36,
  ride: 18,
  hop: 34,
  turn: 12,
  wait: 10,
  fall: 11,
  float: 30,
  climb: 30,
  rise: 8,
  glide: 12,
  lift: 70,
  cheer: 60,
  dynamite: 100,
  ladder: 90,
  bridge: 100,
  umbrella: 36,
  drill: 40,
}

export const TICKS_BETWEEN_STICKLETS = 200
/** Machines hold them up, so there is no need to keep them apart. */
export const TICKS_BETWEEN_STICKLETS_AT_MACHINES = 50
export const TICKS_BEFORE_THE_FIRST = 30
/** Ten minutes. */
export const LONGEST_REPLAY_TICKS = 36_000

/** A fall that starts from this does no harm, since no level is so tall. */
export const CUSHION = -1000
