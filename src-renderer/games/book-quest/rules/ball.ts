// A beach ball, which rolls away from whoever walks into it.
import { along, distance, withinBounds, yawTo } from './ground.ts'
import type { GameEvent, State } from './state.ts'
import { BALL, JORDAN, TICK } from './tuning.ts'

export function rollBall({ ball, jordan, place, books }: State): GameEvent[] {
  if (!ball) return []
  const kicker = [jordan, ...books].find((each) => distance(each, ball) < BALL.radius + JORDAN.radius)
  const isKicked = kicker !== undefined && ball.speed < BALL.kick * 0.8
  if (isKicked) Object.assign(ball, { yaw: yawTo(kicker, ball), speed: BALL.kick })
  const next = along(ball, ball.yaw, ball.speed * TICK)
  const inside = withinBounds(next, BALL.fromEdge)
  const struck =
    distance(next, inside) > 0
      ? along(inside, yawTo(inside, next), 1)
      : place.solids.find((solid) => distance(solid, next) < solid.radius + BALL.radius)
  if (struck) ball.yaw = 2 * yawTo(struck, inside) - ball.yaw + Math.PI
  else Object.assign(ball, next, { rolled: ball.rolled + ball.speed * TICK })
  ball.speed *= 1 - BALL.drag * TICK
  return isKicked ? [{ kind: 'kicked' }] : []
}
