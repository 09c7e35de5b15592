import type { Point } from './ground.ts'
import { rollBall } from './ball.ts'
import { moveBooks, throwBook } from './books.ts'
import { moveBug } from './bugs.ts'
import { routeTo } from './routes.ts'
import { search, shineTorch } from './searching.ts'
import type { Command, GameEvent, State, Usable } from './state.ts'
import {
  isInReach,
  meetRing,
  noticeWandering,
  pickUpPages,
  unlock,
  usableNow,
  use,
  whereIs,
} from './using.ts'
import { clueSolid, face, tilt, turn, walk } from './walking.ts'

function setOff(state: State, to: Point | null, headingFor: Usable | null): void {
  state.route = to ? routeTo(state.place, state.jordan, to, clueSolid(state)) : []
  state.headingFor = headingFor
}

/** However a thing was reached, by hand, book or torch, that searches it. */
const withSearches = (state: State, events: GameEvent[]) =>
  events.flatMap((event) => (event.kind === 'used' ? [event, ...search(state, event.thing)] : event))

/** Changes the state in place. */
export const obey = (state: State, command: Command): GameEvent[] =>
  state.ending ? [] : withSearches(state, carryOut(state, command))

function carryOut(state: State, command: Command): GameEvent[] {
  switch (command.kind) {
    case 'steer': {
      const { forward, left, turn: turning } = command
      state.steering = { forward, left, turn: turning }
      if (forward || left || turning) setOff(state, null, null)
      return []
    }
    case 'look':
      setOff(state, null, null)
      turn(state, command.yaw)
      tilt(state, command.pitch)
      return []
    case 'snap-turns':
      state.snapTurns = command.on
      return []
    case 'walk-to':
      setOff(state, command.spot, null)
      return []
    case 'go-and-use':
      setOff(state, whereIs(state, command.what), command.what)
      return []
    case 'throw':
      return throwBook(state, command.bug)
    case 'use':
      setOff(state, null, null)
      return use(state, usableNow(state))
    case 'answered':
      return unlock(state)
  }
}

function useOnArrival(state: State): GameEvent[] {
  const { headingFor } = state
  // The open ring is walked into, not used from afar.
  if (headingFor === null || (headingFor === 'ring' && state.isRingOpen && state.route.length > 0)) return []
  if (!isInReach(state, headingFor)) {
    if (state.route.length === 0) state.headingFor = null
    return []
  }
  state.route = []
  if (!face(state, whereIs(state, headingFor))) return []
  state.headingFor = null
  return use(state, headingFor)
}

const moveBugs = (state: State) => state.bugs.flatMap((bug) => moveBug(state, bug))
const STEPS = [
  walk,
  meetRing,
  useOnArrival,
  pickUpPages,
  shineTorch,
  rollBall,
  moveBooks,
  moveBugs,
  noticeWandering,
]

/** One tick. Changes the state in place. */
export function advance(state: State): GameEvent[] {
  if (state.ending) return []
  state.tick++
  return STEPS.flatMap((step) => (state.ending ? [] : withSearches(state, step(state))))
}
