// The scenery round the lawn, grown to fill whatever the screen shows.
import type { Model } from '#engine/drawing/model.ts'
import { SHAPES } from '#engine/drawing/shapes.ts'
import { createRandom } from '#shared/random.ts'
import type { Board } from './board.ts'
import { PROPS, type PropName } from './props.ts'
import type { Palette } from './seasons.ts'

const { box, disc, spike } = SHAPES

export const EDGING = 0.3
const FENCE_BEHIND = 0.75
/** What each layer may spend, so that the scene stays within its budget on a screen of any shape. */
const TRIANGLES = { tall: 3_600, low: 4_200, tufts: 700 }
const MOST_PICKETS = 64

interface Spot {
  x: number
  z: number
  radius: number
}

function addFence(model: Model, board: Board, z: number, colour: string): void {
  const { left, right } = board.view
  const apart = Math.max(0.46, (right - left) / MOST_PICKETS)
  for (const y of [0.22, 0.5])
    model.add(box, colour, { at: [(left + right) / 2, y, z - 0.07], size: [right - left, 0.09, 0.04] })
  for (let x = left; x < right + apart; x += apart) {
    model.add(box, colour, { at: [x, 0.34, z], size: [0.27, 0.68, 0.06] })
    model.add(spike, colour, { at: [x, 0.78, z], size: [0.28, 0.2, 0.08] })
  }
}

export function addSurroundings(model: Model, board: Board, palette: Palette): void {
  const random = createRandom(7)
  const { left, right, far, near } = board.view
  const halfWidth = board.columns / 2 + EDGING
  const halfDepth = (board.rows * board.depth) / 2 + EDGING
  const fence = -halfDepth - FENCE_BEHIND + EDGING
  const taken: Spot[] = []

  /** A thing in front of the lawn hides as much ground behind it as it is tall. */
  function isFree({ x, z, radius }: Spot, height: number): boolean {
    const offLawn = Math.abs(x) > halfWidth + radius || z < fence - radius * 0.5 || z - height > halfDepth
    const offFence = Math.abs(z - fence) > radius * 0.6
    return (
      offLawn &&
      offFence &&
      taken.every((other) => Math.hypot(other.x - x, (other.z - z) * 0.8) > other.radius + radius)
    )
  }

  function scatter(triangles: number, radius: number, height: number, place: (spot: Spot) => void): void {
    const limit = model.triangles + triangles
    for (let tries = 0; tries < 1500 && model.triangles < limit; tries++) {
      const spot = {
        x: random.between(left - 0.2, right + 0.2),
        z: random.between(far, near + height * 0.6),
        radius,
      }
      if (!isFree(spot, height)) continue
      taken.push(spot)
      place(spot)
    }
  }

  const plant =
    (names: readonly PropName[], shaded: boolean) =>
    ({ x, z }: Spot) => {
      const size = random.between(0.9, 1.15)
      if (shaded) model.add(disc, palette.groundDark, { at: [x + 0.12, 0.01, z], size: size * 1.15 })
      model.group({ at: [x, 0, z], size }, () => PROPS[random.pick(names)](model, random, palette))
    }

  for (let patch = 0; patch < 40; patch++) {
    const at = [random.between(left, right), -0.05, random.between(far, near)] as const
    if (Math.abs(at[0]) > halfWidth || Math.abs(at[2]) > halfDepth)
      model.add(disc, palette.groundLight, { at, size: random.between(1.2, 2.6) })
  }
  addFence(model, board, fence, palette.fence)
  scatter(TRIANGLES.tall, 0.85, 2.5, plant(palette.tall, true))
  scatter(TRIANGLES.low, 0.42, 0.65, plant(palette.low, false))
  scatter(TRIANGLES.tufts, 0.14, 0.3, ({ x, z }) => {
    for (const lean of [-0.45, 0, 0.45])
      model.add(spike, palette.groundDark, {
        at: [x - lean * 0.2, 0.1, z],
        size: [0.1, 0.28, 0.1],
        turn: [0, 0, lean],
      })
  })
}
