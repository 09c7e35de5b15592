import { Color } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import { createRandom } from '#shared/random.ts'
import type { Kit } from './kit.ts'
import { scrapModel } from './models.ts'

export const PARTY = ['#ffcb2e', '#e63774', '#2280e6', '#8257e6', '#ee6c1c', '#ffffff']
const MOST_SCRAPS = 200
const GRAVITY = 11
const LONGEST_SECONDS = 1.4

interface Scrap {
  x: number
  z: number
  speed: { x: number; y: number; z: number }
  spin: number
  colour: Color
  age: number
  life: number
}

export class Confetti {
  readonly #crowd: Crowd
  // Its own stream, so that effects never disturb the rules' one.
  readonly #random = createRandom(11)
  #scraps: Scrap[] = []

  constructor(kit: Kit) {
    this.#crowd = kit.crowd(scrapModel(), MOST_SCRAPS)
  }

  reset(): void {
    this.#scraps = []
  }

  burst(x: number, z: number, colour: string, count: number, force = 1): void {
    const random = this.#random
    for (let made = 0; made < count; made++) {
      const angle = random.between(0, Math.PI * 2)
      const outward = random.between(0.6, 3) * force
      this.#scraps.push({
        x,
        z,
        speed: {
          x: Math.sin(angle) * outward,
          y: random.between(4, 7.5) * Math.min(1, force),
          z: Math.cos(angle) * outward,
        },
        spin: random.between(-12, 12),
        colour: new Color(colour).offsetHSL(0, 0, random.between(-0.02, 0.16)),
        age: 0,
        life: random.between(0.7, 1) * LONGEST_SECONDS * Math.min(1, force),
      })
    }
  }

  draw(seconds: number): void {
    const { next } = this.#crowd
    this.#crowd.clear()
    if (this.#scraps.length === 0) return
    this.#scraps = this.#scraps.filter((scrap) => (scrap.age += seconds) < scrap.life)
    for (const { x, z, speed, spin, colour, age, life } of this.#scraps) {
      const travelled = 1 - Math.exp(-2 * age)
      const height = 0.6 + speed.y * age - (GRAVITY * age * age) / 2
      next.position.set(x + speed.x * travelled * 0.8, Math.max(0.08, height), z + speed.z * travelled * 0.8)
      next.rotation.set(spin * age, spin, spin * age * 0.7)
      next.scale.setScalar(0.3 * Math.min(1, (life - age) * 4))
      this.#crowd.add(colour)
    }
  }
}
