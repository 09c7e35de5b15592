// In milliseconds. Each is measured on one station's own clock, so the stations' clocks need not agree.
export const TIMINGS = {
  /** An order is repeated so often, and lapses so long after it was last heard. */
  orders: { repeat: 10_000, lease: 30_000 },
  /** Between a device's signs of life. It counts as gone after missing two. */
  presence: { playing: 20_000, resting: 300_000, least: 250 },
  /** How long a poll waits for a change, and the gap between those that do not. */
  poll: { waiting: 25_000, gap: 2_000 },
  /** Between a playing child's saves to the server. The live view does not wait for them. */
  news: 10_000,
  /** A lid may be shut as soon as a level is won. */
  gameSave: 2_000,
  /** Between looks at what a signed-in child has done on other devices. */
  refresh: 15_000,
  /** From a device's news until the teacher's copy of the child takes its place on the server. */
  copy: 120_000,
  totals: 60_000,
  shortInvitation: 30 * 60_000,
  /** For the teacher's app to answer a request to join. */
  grant: 15_000,
  /** Two stations that both think a class is theirs must not write over each other without rest. */
  repair: 30_000,
}
