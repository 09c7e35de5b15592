// The clue, the ring, the pages and the things that react.
import { distance, turnBetween, yawTo, type Point } from './ground.ts'
import { FRIENDS, reachOf } from './pieces.ts'
import { RING_RADIUS } from './place.ts'
import { RING } from './plan.ts'
import { clueStar, pageName } from './prizes.ts'
import { earn, type GameEvent, type State, type Usable } from './state.ts'
import { JORDAN, REACH } from './tuning.ts'

const FROM_RING = RING_RADIUS + JORDAN.radius
const IN_FRONT = Math.PI / 3

export const goalOf = ({ isRingOpen, clue }: State): Point => (isRingOpen ? RING : clue)

export const whereIs = (state: State, what: Usable): Point =>
  what === 'clue' ? state.clue : what === 'ring' ? RING : (state.place.things[what] ?? RING)

export function isInReach(state: State, what: Usable): boolean {
  const metres = distance(state.jordan, whereIs(state, what))
  if (what === 'clue') return !state.isRingOpen && metres <= REACH.clue
  if (what === 'ring') return metres <= FROM_RING + REACH.lockedRing
  const thing = state.place.things[what]
  return thing !== undefined && metres <= reachOf(thing) + REACH.thing
}

/** The clue comes first, whichever way he faces. A thing must be in front of him. */
export function usableNow(state: State): Usable | null {
  const { jordan } = state
  if (isInReach(state, 'clue')) return 'clue'
  if (isInReach(state, 'ring')) return 'ring'
  const [nearest] = state.place.things
    .map((thing, index) => ({ index, off: Math.abs(turnBetween(jordan.yaw, yawTo(jordan, thing))) }))
    .filter(({ index, off }) => off < IN_FRONT && isInReach(state, index))
    .sort((a, b) => a.off - b.off)
  return nearest?.index ?? null
}

function goThrough(state: State): GameEvent[] {
  state.ending = 'through-ring'
  return [{ kind: 'through-ring' }]
}

export function use(state: State, what: Usable | null): GameEvent[] {
  if (what === 'clue') return [{ kind: 'read-clue' }]
  if (what === 'ring') return state.isRingOpen ? goThrough(state) : [{ kind: 'ring-locked' }]
  const thing = what === null ? undefined : state.place.things[what]
  if (thing && FRIENDS.includes(thing.kind) && !state.isRingOpen) return [{ kind: 'read-clue' }]
  return what !== null && thing
    ? [{ kind: 'used', thing: what, what: thing.kind, byBook: false }]
    : [{ kind: 'too-far' }]
}

export function unlock(state: State): GameEvent[] {
  if (state.isRingOpen) return []
  state.isRingOpen = true
  state.isShownTheWay = false
  state.nearest = { metres: distance(state.jordan, RING), at: state.tick }
  state.safeUntil = state.tick + JORDAN.safeAfterContact
  return [{ kind: 'unlocked', at: state.clue, star: earn(state.stars, clueStar(state.level)) }]
}

export function meetRing(state: State): GameEvent[] {
  const metres = distance(state.jordan, RING) - FROM_RING
  if (state.isRingOpen) return metres <= REACH.ring ? goThrough(state) : []
  const wasThere = state.isAtLockedRing
  state.isAtLockedRing = metres <= REACH.lockedRing
  return state.isAtLockedRing && !wasThere ? [{ kind: 'ring-locked' }] : []
}

export const pickUpPages = (state: State): GameEvent[] =>
  state.place.pages.flatMap((at, index) => {
    const page = pageName(state.level, index)
    return distance(state.jordan, at) <= REACH.page && earn(state.pages, page)
      ? [{ kind: 'found-page', page, at }]
      : []
  })

export function noticeWandering(state: State): GameEvent[] {
  const metres = distance(state.jordan, goalOf(state))
  if (metres < state.nearest.metres - 1) state.nearest = { metres, at: state.tick }
  if (state.isShownTheWay || state.tick - state.nearest.at < JORDAN.wandering) return []
  state.isShownTheWay = true
  return [{ kind: 'shown-the-way' }]
}
