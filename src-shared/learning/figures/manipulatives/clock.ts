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

/** `turn` moves the long hand on or back by so many minutes. The others bring a hand to point somewhere. */
export type ClockMove =
  | { kind: 'turn'; minutes: number }
  | { kind: 'longHand' | 'shortHand'; degrees: number }

export const MINUTES_ROUND = 720
/** More than this since `since` is taken to be a time before it. */
const LONGEST_WAIT = 540

const wrapped = (value: number, round: number) => ((value % round) + round) % round

/** The shorter way round, which is negative if it is backward. */
export const wayRound = (from: number, to: number, round: number): number =>
  wrapped(to - from + round / 2, round) - round / 2

/** Since twelve o'clock. */
export const minutesOf = ({ hour, minute }: Pick<Clock, 'hour' | 'minute'>): number =>
  (hour % 12) * 60 + minute

function minutesTurned(clock: Clock, move: ClockMove): number {
  const { minute, snap } = clock
  if (move.kind === 'turn') return move.minutes
  if (move.kind === 'longHand') return wayRound(minute, Math.round(move.degrees / 6 / snap) * snap, 60)
  return 60 * Math.round(wayRound(minutesOf(clock), 2 * move.degrees, MINUTES_ROUND) / 60)
}

/** The hands are geared, so the long one passing twelve changes the hour. */
export function afterClockMove(clock: Clock, move: ClockMove): Clock {
  const turned = minutesTurned(clock, move)
  const minutes = wrapped(minutesOf(clock) + turned, MINUTES_ROUND)
  return turned === 0 ? clock : { ...clock, hour: Math.floor(minutes / 60) || 12, minute: minutes % 60 }
}

/** In minutes, and negative if the hands have been turned back. */
export function elapsedOn(clock: Clock): number {
  const elapsed = wrapped(minutesOf(clock) - minutesOf(clock.since ?? clock), MINUTES_ROUND)
  return elapsed > LONGEST_WAIT ? elapsed - MINUTES_ROUND : elapsed
}
