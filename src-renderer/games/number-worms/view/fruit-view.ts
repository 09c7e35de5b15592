import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Fruit } from '../rules/state.ts'
import { sprung, type Frame } from './frame.ts'
import type { Kit } from './kit.ts'
import { appleModel, leafModel, spotModel } from './models.ts'

const MOST_FRUIT = 8
const MOST_DOTS = 40
const SECONDS = { growing: 0.35, shrinking: 0.2 }

/** The fruit, bobbing, and the dots that lead to one of them in a lesson. */
export class FruitView {
  readonly #crowds: Record<Fruit['kind'], Crowd>
  readonly #dots: Crowd
  /** How far each has grown. Fruit that the rules have taken away stays here until it has shrunk. */
  readonly #grown = new Map<Fruit, number>()
  #clock = 0

  constructor(private readonly kit: Kit) {
    this.#crowds = { apple: kit.crowd(appleModel(), MOST_FRUIT), leaf: kit.crowd(leafModel(), MOST_FRUIT) }
    for (const { mesh } of Object.values(this.#crowds)) mesh.castShadow = true
    this.#dots = kit.crowd(spotModel('#ffffff'), MOST_DOTS)
  }

  reset({ state }: Frame): void {
    this.#grown.clear()
    for (const fruit of state.fruit) this.#grown.set(fruit, 1)
  }

  draw(frame: Frame): void {
    const { state, seconds } = frame
    this.#clock += seconds
    for (const fruit of state.fruit) if (!this.#grown.has(fruit)) this.#grown.set(fruit, 0)
    this.#crowds.apple.clear()
    this.#crowds.leaf.clear()
    for (const [fruit, was] of this.#grown) {
      const grown = state.fruit.includes(fruit)
        ? Math.min(1, was + seconds / SECONDS.growing)
        : was - seconds / SECONDS.shrinking
      if (grown < 0) this.#grown.delete(fruit)
      else this.#drawFruit(frame, fruit, grown)
    }
    this.#drawGuide(frame)
  }

  #drawFruit({ board }: Frame, fruit: Fruit, grown: number): void {
    const crowd = this.#crowds[fruit.kind]
    const beat = this.#clock * 3 + fruit.cell
    const size = 1.05 * sprung(grown)
    this.#grown.set(fruit, grown)
    crowd.next.position.set(board.x(fruit.cell), 0.42 + 0.08 * Math.sin(beat), board.z(fruit.cell))
    crowd.next.rotation.set(-0.25, 0.3 * Math.sin(beat * 0.6), 0.1 * Math.cos(beat))
    crowd.next.scale.setScalar(size)
    crowd.add()
    this.kit.blob(board.x(fruit.cell), board.z(fruit.cell), 0.75 * size)
  }

  #drawGuide({ guide, board }: Frame): void {
    const dots = this.#dots
    dots.clear()
    for (const [index, { cell }] of guide.entries()) {
      dots.next.position.set(board.x(cell), 0.07, board.z(cell))
      dots.next.scale.setScalar(
        cell === guide.at(-1)?.cell ? 1.1 : 0.34 + 0.1 * Math.sin(this.#clock * 6 - index),
      )
      dots.add()
    }
  }
}
