import {
  along,
  clamp,
  distance,
  isClear,
  turnBetween,
  withinBounds,
  yawTo,
  type Point,
  type Solid,
} from './ground.ts'
import { ICE_RADIUS } from './pieces.ts'
import type { GameEvent, State } from './state.ts'
import { ICE, JORDAN, TICK } from './tuning.ts'

export const STRIDE = 1.5
const CLUE_RADIUS = 0.6
const ROUNDING = 1e-6
const STANDSTILL = 1e-3
/** On a route he turns by this share of what is left, each second. */
const EASING = 5

/** Solid until it is answered. */
export const clueSolid = ({ clue, isRingOpen }: State): Solid[] =>
  isRingOpen ? [] : [{ ...clue, radius: CLUE_RADIUS, tall: false }]

/** Slides round whatever is in the way. In a corner it stays where it is, so it can always go back. */
export function slide(mover: Point, wanted: Point, radius: number, solids: readonly Solid[]): void {
  let spot = withinBounds(wanted, radius)
  for (let pass = 0; pass < 3; pass++) {
    const inside = solids.find((solid) => distance(spot, solid) < radius + solid.radius - ROUNDING)
    if (!inside) break
    spot = withinBounds(along(inside, yawTo(inside, spot), radius + inside.radius), radius)
  }
  if (isClear(spot, radius - 2 * ROUNDING, solids)) Object.assign(mover, spot)
}

export function turn(state: State, by: number): void {
  const wanted = state.snapTurns ? state.owedTurn + by : by
  const made = state.snapTurns ? Math.trunc(wanted / JORDAN.snap) * JORDAN.snap : wanted
  state.owedTurn = wanted - made
  state.jordan.yaw = turnBetween(0, state.jordan.yaw + made)
}

export function tilt({ jordan }: State, by: number): void {
  jordan.pitch = clamp(jordan.pitch + by, -JORDAN.mostPitch, JORDAN.mostPitch)
}

function snap(state: State, way: number): void {
  if (state.tick - state.turnedAt < JORDAN.snapEvery) return
  state.turnedAt = state.tick
  state.jordan.yaw = turnBetween(0, state.jordan.yaw + Math.sign(way) * JORDAN.snap)
}

/** Turns a little toward a spot, and says whether he now faces it. */
export function face(state: State, spot: Point): boolean {
  const off = turnBetween(state.jordan.yaw, yawTo(state.jordan, spot))
  const isFacing = Math.abs(off) < JORDAN.snap * 0.7
  if (!state.snapTurns) turn(state, clamp(off * EASING, -1.5 * JORDAN.turning, 1.5 * JORDAN.turning) * TICK)
  else if (!isFacing) snap(state, off)
  return isFacing
}

function steered(state: State): Point {
  const { jordan, steering } = state
  if (steering.turn !== 0 && state.snapTurns) snap(state, steering.turn)
  else if (steering.turn !== 0) turn(state, steering.turn * JORDAN.turning * TICK)
  const pace = Math.min(1, Math.hypot(steering.forward, steering.left))
  return along(jordan, jordan.yaw + Math.atan2(steering.left, steering.forward), pace * JORDAN.speed * TICK)
}

function routed(state: State, corner: Point): Point {
  const { jordan } = state
  const stride = JORDAN.speed * TICK
  if (distance(jordan, corner) > 1) face(state, corner)
  tilt(state, -jordan.pitch * TICK)
  if (distance(jordan, corner) > stride) return along(jordan, yawTo(jordan, corner), stride)
  state.route.shift()
  return corner
}

const isOnIce = ({ place, jordan }: State) =>
  place.scenery.some((piece) => piece.kind === 'ice' && distance(piece, jordan) < ICE_RADIUS * piece.size)

/** Comfort keeps his footing. */
function skated(state: State, wanted: Point): Point {
  const { jordan, glide, snapTurns } = state
  if (snapTurns || !isOnIce(state)) return wanted
  const on = (axis: 'x' | 'z') =>
    jordan[axis] + glide[axis] + ((wanted[axis] - jordan[axis]) * ICE.faster - glide[axis]) * ICE.grip * TICK
  const next = { x: on('x'), z: on('z') }
  return distance(next, jordan) < STANDSTILL ? wanted : next
}

export function walk(state: State): GameEvent[] {
  const { jordan } = state
  const [corner] = state.route
  const from = { ...jordan }
  const wanted = corner ? routed(state, corner) : skated(state, steered(state))
  state.glide = { x: 0, z: 0 }
  if (distance(from, wanted) === 0) return []
  slide(jordan, wanted, JORDAN.radius, [...state.place.solids, ...clueSolid(state)])
  if (corner === state.route[0] && distance(from, jordan) < ROUNDING) state.route = []
  if (!corner) state.glide = { x: jordan.x - from.x, z: jordan.z - from.z }
  jordan.walked += distance(from, jordan)
  return Math.floor(jordan.walked / STRIDE) > Math.floor(from.walked / STRIDE) ? [{ kind: 'stepped' }] : []
}
