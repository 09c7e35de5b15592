import type { Mesh } from 'three'
import { easing, type Frame } from './frame.ts'
import type { Kit } from './kit.ts'
import { snailModel } from './models.ts'

export class SnailView {
  readonly #snail: Mesh
  #facing = Math.PI
  #clock = 0
  #hiding = 0

  constructor(private readonly kit: Kit) {
    this.#snail = kit.mesh(snailModel())
    this.#snail.castShadow = true
  }

  reset({ state: { snail }, board }: Frame): void {
    if (snail !== null) this.#snail.position.set(board.x(snail), 0, board.z(snail))
  }

  startle(): void {
    this.#hiding = 1
  }

  draw({ state, board, seconds }: Frame): void {
    const snail = this.#snail
    snail.visible = state.snail !== null
    if (state.snail === null) return
    const across = board.x(state.snail) - snail.position.x
    this.#clock += seconds
    this.#hiding = Math.max(0, this.#hiding - seconds)
    // It is always seen from the side, where it looks most like a snail.
    if (Math.abs(across) > 0.3) this.#facing = across > 0 ? 0 : Math.PI
    snail.rotation.y += (this.#facing - snail.rotation.y) * easing(8, seconds)
    snail.position.x += across * easing(4, seconds)
    snail.position.z += (board.z(state.snail) - snail.position.z) * easing(4, seconds)
    const stretch = 0.06 * Math.sin(this.#clock * 4)
    snail.scale.set(1.1 + stretch, 1.2 - stretch - 0.5 * this.#hiding, 1.1)
    this.kit.blob(snail.position.x, snail.position.z, 0.95)
  }
}
