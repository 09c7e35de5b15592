// Draws the family, and Jordan in his movie, from poses.
import type { Mesh } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { along, distance, yawTo, type Point } from '../rules/ground.ts'
import type { Piece } from '../rules/pieces.ts'
import { addArm, addLeg, addPerson, HIP, SHOULDER, type Person } from '../models/people.ts'
import { sculpt, SIDES } from '../models/sculpt.ts'

export const SIZES: Record<Person, number> = { mom: 1.18, dad: 1.27, sister: 0.72, jordan: 0.95 }

/** An arm's swing out to the side, and forward. */
type Arm = readonly [out: number, forward: number]

export interface Acting extends Point {
  who: Person
  /** Where they look. */
  facing: Point
  hop?: number
  sway?: number
  stride?: number
  arms?: readonly [Arm, Arm]
}

export const RESTING: Arm = [0.2, 0]
export const waving = (seconds: number): Arm => [2.45 + Math.sin(seconds * 9) * 0.35, 0.2]

/** Beside the car. They wave when he is near, and jump when he calls. */
export const familyAt = (piece: Piece, jordan: Point, now: number, excitement: number): Acting[] =>
  (['dad', 'mom', 'sister'] as const).map((who, index) => ({
    ...along(piece, piece.turn + Math.PI / 2, (1 - index) * 0.85),
    who,
    facing: jordan,
    sway: Math.sin(now * 1.5 + index * 2) * 0.04,
    hop: Math.abs(Math.sin(now * 7 + index)) * 0.3 * excitement,
    arms: [
      excitement > 0 ? waving(now) : RESTING,
      distance(piece, jordan) < 12 && (excitement > 0 || Math.sin(now * 0.8 + index * 2.1) > -0.2)
        ? waving(now + index)
        : RESTING,
    ],
  }))

export class Cast {
  readonly #bodies = new Map<Person, Mesh>()
  readonly #arms: Crowd
  readonly #legs: Crowd

  constructor(kit: Kit) {
    for (const who of ['mom', 'dad', 'sister', 'jordan'] as const)
      this.#bodies.set(who, kit.mesh(sculpt((add) => addPerson(add, who))))
    this.#arms = kit.crowd(sculpt(addArm), 8)
    this.#legs = kit.crowd(sculpt(addLeg), 8)
  }

  draw(actors: readonly Acting[]): void {
    for (const body of this.#bodies.values()) body.visible = false
    this.#arms.clear()
    this.#legs.clear()
    for (const actor of actors) {
      const { who, x, z, hop = 0, sway = 0, stride = 0, arms = [RESTING, RESTING] } = actor
      const body = this.#bodies.get(who)
      if (!body) continue
      body.visible = true
      body.position.set(x, hop, z)
      body.rotation.set(0, yawTo(actor.facing, actor), sway, 'YXZ')
      body.scale.setScalar(SIZES[who])
      body.updateMatrix()
      for (const [index, side] of SIDES.entries()) {
        const [out, forward] = arms[index] ?? RESTING
        hang(this.#arms, body, side * SHOULDER.x, SHOULDER.y, side * out, forward)
        hang(this.#legs, body, side * HIP.x, HIP.y, 0, side * stride)
      }
    }
  }
}

function hang(limbs: Crowd, body: Mesh, x: number, y: number, out: number, forward: number): void {
  const { next } = limbs
  next.position.set(x, y, 0)
  next.rotation.set(-forward, 0, out)
  next.scale.setScalar(1)
  next.applyMatrix4(body.matrix)
  limbs.add()
}
