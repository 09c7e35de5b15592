// What a tap lands on. Targets are balls a good deal larger than what they stand for.
import { Raycaster, Sphere, Vector2, Vector3, type Camera } from 'three'
import { along, at, type Point } from '../rules/ground.ts'
import { reachOf } from '../rules/pieces.ts'
import { RING } from '../rules/plan.ts'
import { isAbout } from '../rules/bugs.ts'
import type { Command, State } from '../rules/state.ts'
import { BOOK_RANGE } from '../rules/tuning.ts'
import { HOVER } from './bugs-view.ts'
import { HEIGHTS } from './goals-view.ts'

const FARTHEST_WALK = 22
/** A tap on the sky, or on far-off things, is a short walk that way. */
const SKYWARD_WALK = 7

/** `across` and `up` run from −1 to 1 over the screen. */
export function commandAt(across: number, up: number, camera: Camera, state: State): Command {
  const caster = new Raycaster()
  caster.setFromCamera(new Vector2(across, up), camera)
  const { ray } = caster
  const { things, pages } = state.place
  const hits: { metres: number; command: Command }[] = []
  function offer({ x, z }: Point, y: number, radius: number, command: Command, within = Infinity): void {
    const centre = new Vector3(x, y, z)
    const metres = centre.distanceTo(ray.origin)
    const ball = new Sphere(centre, Math.min(Math.max(radius, metres * 0.05), metres * 0.5))
    if (metres < within && ray.intersectsSphere(ball))
      hits.push({ metres: command.kind === 'throw' ? metres / 100 : metres, command })
  }
  for (const [bug, each] of state.bugs.entries())
    if (isAbout(each)) offer(each, HOVER, 0.75, { kind: 'throw', bug }, BOOK_RANGE)
  if (!state.isRingOpen) offer(state.clue, HEIGHTS.clue, 0.9, { kind: 'go-and-use', what: 'clue' })
  offer(RING, HEIGHTS.ring, 1.5, { kind: 'go-and-use', what: 'ring' })
  for (const [what, thing] of things.entries())
    offer(thing, 0.85, Math.max(0.6, reachOf(thing) * 0.8), { kind: 'go-and-use', what }, FARTHEST_WALK)
  for (const spot of pages) offer(spot, HEIGHTS.page, 0.6, { kind: 'walk-to', spot }, FARTHEST_WALK)
  const [nearest] = hits.sort((a, b) => a.metres - b.metres)
  if (nearest) return nearest.command

  const { origin, direction } = ray
  const level = Math.hypot(direction.x, direction.z)
  const metres = direction.y < 0 ? Math.min(FARTHEST_WALK, (origin.y / -direction.y) * level) : SKYWARD_WALK
  return {
    kind: 'walk-to',
    spot: along(at(origin.x, origin.z), Math.atan2(-direction.x, -direction.z), metres),
  }
}
