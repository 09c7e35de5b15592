// The things that stand in the garden, and how they move when touched.
import { Group, type BufferGeometry, type Mesh } from 'three'
import { createRandom } from '#shared/random.ts'
import type { Board } from '../view/board.ts'
import { bump, easing } from '../view/frame.ts'
import type { Kit } from '../view/kit.ts'
import { build, snailModel } from '../view/models.ts'
import { PROPS } from '../view/props.ts'
import { KINDS } from './kinds.ts'
import type { Kind, Thing } from './things.ts'
import { MOVING_PARTS, TOYS } from './toy-models.ts'
import { middleOf } from './toy.ts'

const COLOURINGS = [
  { crowns: ['#2fa85a'], petals: ['#ff6fa5', '#ffd93b', '#b388ff'] },
  { crowns: ['#ff822e'], petals: ['#ffffff', '#4fb4ff', '#ff5d5d'] },
] as const
const BLOSSOMS = ['#ff9fc6', '#c3a6ff'] as const
const TALLEST_PROP = 2.4
const SECONDS = { squash: 0.7, part: 1.6 }

const isToy = (kind: Kind): kind is keyof typeof TOYS => kind in TOYS

function modelOf({ kind, isSecond }: Thing): BufferGeometry {
  if (kind === 'snail') return snailModel().scale(1.6, 1.6, 1.6)
  const [random, colours] = [createRandom(isSecond ? 5 : 2), COLOURINGS[isSecond ? 1 : 0]]
  if (isToy(kind)) return build((model) => TOYS[kind](model, random, colours))
  const size = KINDS[kind].height >= TALLEST_PROP || kind === 'lantern' ? 1.1 : kind === 'bush' ? 1.3 : 1.6
  const crowns = kind === 'tree' ? [BLOSSOMS[isSecond ? 1 : 0]] : colours.crowns
  return build((model) => model.group({ size }, () => PROPS[kind](model, random, { ...colours, crowns })))
}

interface Shown {
  whole: Group
  part: Mesh | null
  sincePoked: number
}

export class ThingsView {
  readonly #shown = new Map<string, Shown>()
  #clock = 0

  constructor(private readonly kit: Kit) {}

  poke(thing: Thing): void {
    this.#of(thing).sincePoked = 0
  }

  draw(things: readonly Thing[], held: Thing | null, board: Board, seconds: number): void {
    this.#clock += seconds
    for (const { whole } of this.#shown.values()) whole.visible = false
    for (const thing of things) {
      if (thing.spot === null) continue
      const shown = this.#of(thing)
      const { whole } = shown
      const { x, z } = board.ground(middleOf(thing.spot))
      const since = (shown.sincePoked += seconds)
      const squash = 0.25 * Math.sin(since * 18) * Math.max(0, 1 - since / SECONDS.squash)
      const size = 1 + thing.growth * 0.08
      const lift = thing.id === held?.id ? 0.8 + 0.12 * Math.sin(this.#clock * 6) : 0
      whole.visible = true
      whole.position.set(x, whole.position.y + (lift - whole.position.y) * easing(14, seconds), z)
      whole.scale.set(size * (1 + squash), size * (1 - squash), size)
      whole.rotation.z = squash * 0.4
      if (thing.kind !== 'pond') this.kit.blob(x, z, 1.45)
      this.#movePart(thing, shown, seconds)
    }
  }

  #movePart({ kind }: Thing, { part, sincePoked }: Shown, seconds: number): void {
    const [, way, x = 0, y = 0, z = 0] = KINDS[kind].part ?? []
    if (!part) return
    const share = Math.min(1, sincePoked / SECONDS.part)
    part.position.set(x, y, z)
    if (way === 'spin') part.rotation.z -= seconds * (0.6 + 14 * (1 - share))
    if (way === 'swing') part.rotation.x = Math.sin(this.#clock * 5) * (0.08 + 1.1 * (1 - share))
    if (way === 'leap')
      part.position.y += bump(share * 1.4) * (kind === 'rocket' ? 9 : 2.6) + 0.03 * Math.sin(this.#clock * 3)
    if (way === 'circle')
      part.position.set(
        x + Math.sin(share * 4 * Math.PI) * 1.4 * bump(share),
        y + bump(share) * 1.8,
        z + bump(share),
      )
  }

  #of(thing: Thing): Shown {
    const known = this.#shown.get(thing.id)
    if (known) return known
    const name = KINDS[thing.kind].part?.[0]
    const part = name ? this.kit.mesh(build(MOVING_PARTS[name])) : null
    const whole = new Group().add(this.kit.mesh(modelOf(thing)), ...(part ? [part] : []))
    const shown = { whole, part, sincePoked: SECONDS.part }
    this.kit.scene.add(whole)
    this.#shown.set(thing.id, shown)
    return shown
  }
}
