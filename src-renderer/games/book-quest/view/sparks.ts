// Everything small that flies for a moment: sparkles, confetti, spray, smoke and hearts.
import { Color, DoubleSide, type Camera } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { roamingPaint } from '#engine/drawing/paint.ts'
import { createRandom } from '#shared/random.ts'
import { outline, star, type Triple } from '../models/sculpt.ts'

const MOST = 70

const OUTLINES = {
  star,
  drop: () => outline(7, (way) => [Math.sin(way) / 2, Math.cos(way) / 2]),
  heart: () =>
    outline(16, (way) => [
      Math.sin(way) ** 3 / 2,
      (13 * Math.cos(way) - 5 * Math.cos(2 * way) - 2 * Math.cos(3 * way) - Math.cos(4 * way)) / 32,
    ]),
}

export interface Burst {
  outline: keyof typeof OUTLINES
  colours: readonly string[]
  count: number
  size: number
  /** Metres a second, outward and upward. */
  spread: number
  rise: number
  gravity: number
  seconds: number
}

interface Spark extends Burst {
  from: Triple
  speed: Triple
  colour: Color
  age: number
}

export class Sparks {
  readonly #crowds: Record<Burst['outline'], Crowd>
  // Its own stream, so that effects never disturb the rules.
  readonly #random = createRandom(5)
  #sparks: Spark[] = []

  constructor(kit: Kit) {
    const material = kit.own(roamingPaint({ vertexColors: false, side: DoubleSide }))
    const crowdOf = (name: Burst['outline']) => kit.crowd(OUTLINES[name](), MOST, material)
    this.#crowds = { star: crowdOf('star'), drop: crowdOf('drop'), heart: crowdOf('heart') }
  }

  clear(): void {
    this.#sparks = []
  }

  burst(from: Triple, burst: Burst): void {
    const random = this.#random
    for (let made = 0; made < burst.count; made++) {
      const [way, out] = [random.between(0, 2 * Math.PI), random.between(0.4, 1) * burst.spread]
      const speed = [Math.sin(way) * out, burst.rise * random.between(0.6, 1), Math.cos(way) * out] as const
      this.#sparks.push({ ...burst, from, speed, colour: new Color(random.pick(burst.colours)), age: 0 })
    }
    this.#sparks = this.#sparks.slice(-MOST)
  }

  /** A steady stream, of so many bursts a second. */
  stream(
    from: Triple,
    burst: Burst,
    perSecond: number,
    { now, seconds }: { now: number; seconds: number },
  ): void {
    for (let due = Math.floor(now * perSecond) - Math.floor((now - seconds) * perSecond); due > 0; due--)
      this.burst(from, burst)
  }

  draw(camera: Camera, elapsed: number): void {
    for (const crowd of Object.values(this.#crowds)) crowd.clear()
    for (const { outline: name, from, speed, gravity, size, colour, age, seconds } of this.#sparks) {
      const crowd = this.#crowds[name]
      crowd.next.position.set(
        from[0] + speed[0] * age,
        from[1] + speed[1] * age - (gravity * age * age) / 2,
        from[2] + speed[2] * age,
      )
      crowd.next.quaternion.copy(camera.quaternion)
      crowd.next.rotateZ(name === 'star' ? age * speed[0] * 3 : speed[0] * 0.4)
      crowd.next.scale.setScalar(size * Math.min(1, 0.3 + age * 6, (seconds - age) * 3))
      crowd.add(colour)
    }
    this.#sparks = this.#sparks.filter((spark) => (spark.age += elapsed) < spark.seconds)
  }
}
