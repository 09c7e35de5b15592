// Blocks of one kind. Neighbours in a row are drawn as one instance, since without a GPU each costs as much as a draw call.
import { BufferGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { reshape, type Kit } from '#engine/kit.ts'
import type { Spot } from '../rules/land.ts'

const LENGTHS = [8, 3, 1]
const MOST_RUNS = 900

export class Runs {
  readonly #crowds
  #run = { x: 0, y: 0, length: 0 }

  constructor(kit: Kit, block?: BufferGeometry, lengths = LENGTHS) {
    this.#crowds = lengths.map((length) => ({ length, crowd: kit.crowd(new BufferGeometry(), MOST_RUNS) }))
    for (const { crowd } of this.#crowds) kit.own({ dispose: () => crowd.mesh.geometry.dispose() })
    if (block) this.cut(block)
  }

  cut(block: BufferGeometry): void {
    for (const { length, crowd } of this.#crowds)
      reshape(crowd.mesh, mergeGeometries(Array.from({ length }, (_, x) => block.clone().translate(x, 0, 0))))
  }

  clear(): void {
    for (const { crowd } of this.#crowds) crowd.clear()
  }

  /** Row by row, from the left, and then `finish`. */
  add({ x, y }: Spot): void {
    const run = this.#run
    if (y !== run.y || x !== run.x + run.length) {
      this.finish()
      Object.assign(run, { x, y })
    }
    run.length++
  }

  finish(): void {
    const run = this.#run
    for (const { length, crowd } of this.#crowds) {
      for (; run.length >= length; run.length -= length, run.x += length) {
        crowd.next.position.set(run.x + 0.5, -run.y - 0.5, 0)
        crowd.add()
      }
    }
  }
}
