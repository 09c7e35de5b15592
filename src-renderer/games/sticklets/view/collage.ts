// Many cut-outs pasted into one mesh, since without a GPU each instance costs as much as a draw call.
import { BufferAttribute, BufferGeometry, DynamicDrawUsage, type Mesh } from 'three'
import { reshape, type Kit } from '#engine/drawing/kit.ts'
import type { Spot } from '../rules/land.ts'

const FIRST_ROOM = 9 * 4_096

export class Collage {
  readonly mesh: Mesh
  #positions = new Float32Array(0)
  #colours = new Float32Array(0)
  #length = 0

  constructor(kit: Kit) {
    this.mesh = Object.assign(kit.mesh(), { frustumCulled: false })
    this.#makeRoom(FIRST_ROOM)
    this.finish()
  }

  clear(): void {
    this.#length = 0
  }

  /** About the middle of that tile. */
  paste(cutOut: BufferGeometry, { x, y }: Spot): void {
    const [start, corners] = [this.#length, cutOut.getAttribute('position').array]
    if (start + corners.length > this.#positions.length) this.#makeRoom(2 * (start + corners.length))
    const positions = this.#positions
    for (let at = 0; at < corners.length; at += 3) {
      positions[start + at] = (corners[at] ?? 0) + x + 0.5
      positions[start + at + 1] = (corners[at + 1] ?? 0) - y - 0.5
      positions[start + at + 2] = corners[at + 2] ?? 0
    }
    this.#colours.set(cutOut.getAttribute('color').array, start)
    this.#length += corners.length
  }

  finish(): void {
    const { geometry } = this.mesh
    geometry.setDrawRange(0, this.#length / 3)
    for (const attribute of Object.values(geometry.attributes)) {
      if (!(attribute instanceof BufferAttribute)) continue
      attribute.clearUpdateRanges()
      attribute.addUpdateRange(0, this.#length)
      attribute.needsUpdate = true
    }
  }

  #makeRoom(length: number): void {
    const grown = (numbers: Float32Array) => {
      const room = new Float32Array(length)
      room.set(numbers)
      return room
    }
    ;[this.#positions, this.#colours] = [grown(this.#positions), grown(this.#colours)]
    const attribute = (numbers: Float32Array) => new BufferAttribute(numbers, 3).setUsage(DynamicDrawUsage)
    reshape(
      this.mesh,
      new BufferGeometry()
        .setAttribute('position', attribute(this.#positions))
        .setAttribute('color', attribute(this.#colours)),
    )
  }
}
