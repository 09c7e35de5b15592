// A clock whose hands are geared together.

export interface Clock {
  kind: 'clock'
  /** From 1 to 12. */
  hour: number
  minute: number
  /** The minutes by which the long hand moves. */
  snap: 1 | 5 | 15 | 30
  /** For elapsed time: the time that has passed since then is shaded and counted. */
  since?: { hour: number; minute: number }
  /** The minutes are written round the rim, by fives. */
  showsMinutes?: boolean
}
