// Where each part of the worm is between two cells.
import type { Vector3 } from 'three'
import { OFFSETS } from '#shared/direction.ts'
import { otherEnd, type Cell } from '../rules/lawn.ts'
import { isResting, middleTick } from '../rules/state.ts'
import type { Frame } from './frame.ts'

const SWIMMING_DEPTH = 0.28
const TUNNEL_DEPTH = 1.1
/** The share of a step into a tunnel that is spent going down. The rest is coming up at the far end. */
const GOING_DOWN = 0.7

/** Cells past the middle of its cell: below zero while it is still arriving. */
export function leadOf({ state, blend }: Frame): number {
  const moving = state.ending === null && !isResting(state)
  return (state.worm.glide + (moving ? blend : 0) - middleTick(state)) / state.ticksPerCell
}

/** Writes the place that is `share` of the way through one step. Its y is how far it has sunk. */
function between(
  { state: { lawn }, board }: Frame,
  from: Cell,
  to: Cell,
  share: number,
  place: Vector3,
): void {
  const mouth = from === to ? to : otherEnd(lawn, to)
  if (mouth !== to && share > GOING_DOWN) {
    place.set(board.x(to), (-TUNNEL_DEPTH * (1 - share)) / (1 - GOING_DOWN), board.z(to))
    return
  }
  const along = mouth === to ? share : share / GOING_DOWN
  const wet = Number(lawn.tiles[from] === 'pond') * (1 - along) + Number(lawn.tiles[to] === 'pond') * along
  place.set(
    board.x(from) + (board.x(mouth) - board.x(from)) * along,
    mouth === to ? -SWIMMING_DEPTH * wet : -TUNNEL_DEPTH * along ** 3,
    board.z(from) + (board.z(mouth) - board.z(from)) * along,
  )
}

/** Part 0 is the head. */
export function placePart(frame: Frame, part: number, lead: number, place: Vector3): void {
  const { worm } = frame.state
  const cell = worm.path[part] ?? worm.path.at(-1) ?? 0
  if (lead < 0) return between(frame, worm.path[part + 1] ?? cell, cell, 1 + lead, place)
  if (part > 0) return between(frame, cell, worm.path[part - 1] ?? cell, lead, place)

  // The head is not in its next cell yet, and may be about to meet a wall.
  const { board } = frame
  const { x, y } = OFFSETS[board.screenDirection(worm.aim)]
  between(frame, cell, cell, 0, place)
  place.x += x * lead
  place.z += y * lead * board.depth
}
