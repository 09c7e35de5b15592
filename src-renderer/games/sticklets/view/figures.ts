// The Sticklets: a white ball with a face, on black cylinders.
import { SphereGeometry, Vector3 } from 'three'
import type { Point } from '#engine/gestures.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { Model, shape } from '#engine/drawing/model.ts'
import { roamingPaint } from '#engine/drawing/paint.ts'
import { isSame } from '../rules/land.ts'
import { QUEUE_TO_A_TILE } from '../rules/operating.ts'
import type { State, Sticklet } from '../rules/state.ts'
import { DEPTH } from './blocks.ts'
import { INK } from './palettes.ts'
import { Paper } from './paper.ts'
import { feetOf, moved, progressOf, stand } from './placing.ts'
import { poseOf, type Pose } from './poses.ts'
import { HELD_TOOLS, ring } from './props.ts'

const MOST = 12
const DAYLIGHT = { sun: new Vector3(-1, 2, 2.5).setLength(0.41), sky: 0.7 }
const BODY = { thigh: 0.2, shin: 0.2, spine: 0.36, arm: 0.42, head: 0.27, thickness: 0.085 }
export const HEART_HEIGHT = 0.6
/** Each is this far in front of the last, so that no two flicker through each other. */
const APART = 0.6

const reaching = (from: Point, angle: number, length: number, facing: number) =>
  moved(from, Math.sin(angle) * length * facing, -Math.cos(angle) * length)

/** How far back it stands. At a machine they keep apart, so that they can be counted. */
function placeInLine({ sticklets }: State, sticklet: Sticklet): number {
  const { id, doing, heldAt } = sticklet
  if (heldAt === null && doing !== 'lift') return doing === 'wait' ? 0.12 * (1 + (id % 3)) : 0
  const together = sticklets.filter((other) => isSame(other, sticklet) && other.doing === doing)
  return (together.indexOf(sticklet) - 1) / QUEUE_TO_A_TILE / (together.length > QUEUE_TO_A_TILE ? 1.6 : 1)
}

function face(mood: Pose['face']) {
  const paper = new Paper(-BODY.head).disc(0, 0, BODY.head + 0.035, INK, 18).layer(BODY.head + 0.01)
  for (const x of [-0.03, 0.14]) paper.disc(x, 0.05, mood === 'gasp' ? 0.045 : 0.036, INK, 8, 1.4)
  paper.disc(-0.13, -0.06, 0.045, '#ffb3c7', 8)
  return (
    mood === 'gasp'
      ? paper.disc(0.06, -0.12, 0.05, INK, 8, 1.3)
      : paper.dome(
          0.06,
          -0.07,
          mood === 'grin' ? 0.1 : 0.07,
          mood === 'grin' ? '#c2184b' : INK,
          6,
          mood === 'grin' ? -1.1 : -0.7,
        )
  ).geometry()
}

export class Figures {
  readonly #limbs
  readonly #heads
  readonly #faces
  readonly #tools
  readonly #ring

  constructor(kit: Kit) {
    const lit = kit.own(roamingPaint({}, DAYLIGHT))
    // The camera looks straight on, so it sees a black cylinder as a strip, and only the front of a ball.
    const limb = new Paper().box(-BODY.thickness / 2, 0, BODY.thickness, 1, 'black')
    const ball = new SphereGeometry(BODY.head, 16, 2, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(Math.PI / 2)
    this.#limbs = kit.crowd(limb.geometry(), 7 * MOST)
    this.#heads = kit.crowd(new Model().add(shape(ball, 'smooth'), 'white').geometry(), MOST, lit)
    this.#faces = {
      smile: kit.crowd(face('smile'), MOST),
      gasp: kit.crowd(face('gasp'), MOST),
      grin: kit.crowd(face('grin'), MOST),
    }
    const held = (tool: keyof typeof HELD_TOOLS) => kit.crowd(HELD_TOOLS[tool](), MOST)
    this.#tools = {
      dynamite: held('dynamite'),
      ladder: held('ladder'),
      bridge: held('bridge'),
      umbrella: held('umbrella'),
      drill: held('drill'),
      hammer: held('hammer'),
    }
    this.#ring = kit.crowd(ring(), 1)
  }

  draw(state: State, blend: number, ringed: number | null, ringSeconds: number): void {
    for (const crowd of [
      this.#limbs,
      this.#heads,
      this.#ring,
      ...Object.values(this.#faces),
      ...Object.values(this.#tools),
    ])
      crowd.clear()
    for (const sticklet of state.sticklets) {
      const bringing = state.signs.find(({ carrier }) => carrier === sticklet.id)?.job.tool ?? null
      const share = progressOf(sticklet, blend)
      this.#figure(
        sticklet,
        feetOf(sticklet, blend),
        share,
        poseOf(sticklet.doing, share, (state.tick + blend) / 60 + sticklet.id, bringing),
        placeInLine(state, sticklet),
      )
      if (sticklet.id === ringed)
        stand(this.#ring, moved(feetOf(sticklet, blend), 0, HEART_HEIGHT), DEPTH.effects + MOST * APART, {
          turn: ringSeconds * 1.5,
        })
    }
  }

  #figure({ id, facing, doing }: Sticklet, feet: Point, share: number, pose: Pose, standsBack: number): void {
    const z = DEPTH.sticklets + id * APART
    // It shrinks as the portal takes it.
    const size = doing === 'cheer' ? Math.min(1, (1.02 - share) * 3.5) : 1
    const limb = (from: Point, angle: number, length: number) => {
      const overlap = BODY.thickness / 4
      stand(this.#limbs, reaching(from, angle, -overlap, facing), z - 0.1, {
        turn: Math.PI + angle * facing,
        tall: length * size + 2 * overlap,
        wide: size,
      })
      return reaching(from, angle, length * size, facing)
    }
    const hips = moved(feet, -facing * standsBack, pose.lift + (BODY.thigh + BODY.shin) * size)
    for (const side of [0, 1] as const)
      limb(limb(hips, pose.legs[side], BODY.thigh), pose.legs[side] - pose.knees[side], BODY.shin)
    const upright = Math.PI - pose.lean
    const neck = limb(hips, upright, BODY.spine)
    const shoulders = reaching(neck, upright, -0.12 * size, facing)
    limb(shoulders, pose.arms[1], BODY.arm)
    const hand = limb(shoulders, pose.arms[0], BODY.arm)

    const head = reaching(neck, upright, BODY.head * 0.85 * size, facing)
    stand(this.#heads, head, z, { wide: size, tall: size })
    stand(this.#faces[pose.face], head, z, { wide: facing * size, tall: size, turn: -facing * pose.lean })
    if (pose.holds)
      stand(this.#tools[pose.holds], hand, z + (pose.holds === 'umbrella' ? -0.29 : 0.29), {
        wide: facing,
        turn: pose.holds === 'hammer' ? facing * (pose.arms[0] - 2.4) : 0,
      })
    else if (doing === 'dynamite')
      stand(this.#tools.dynamite, moved(feet, facing * 0.45, 0.05), z + 0.29, {
        tall: 1 + 0.15 * Math.sin(share * 60),
      })
  }
}
