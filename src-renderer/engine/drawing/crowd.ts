// Many copies of one model in one draw call, placed afresh on every frame.
import { Color, DynamicDrawUsage, InstancedMesh, Object3D, type BufferGeometry, type Material } from 'three'

const WHITE = new Color()
const HELD = new Color()

const isSame = (held: Color, { r, g, b }: Color) =>
  held.r === Math.fround(r) && held.g === Math.fround(g) && held.b === Math.fround(b)

export class Crowd {
  readonly mesh: InstancedMesh
  /** Set this as the next copy should stand, then call `add`. */
  readonly next = new Object3D()

  constructor(
    geometry: BufferGeometry,
    material: Material,
    private readonly most: number,
  ) {
    this.mesh = new InstancedMesh(geometry, material, most)
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage)
    // Its bounds would have to be worked out again on every frame.
    this.mesh.frustumCulled = false
    // Colours from the start, so that every crowd shares one shader and none is compiled mid-game.
    this.mesh.setColorAt(0, WHITE)
    this.clear()
  }

  clear(): void {
    this.mesh.count = 0
  }

  add(colour: Color = WHITE): void {
    const { mesh, next } = this
    if (mesh.count >= this.most) return
    next.updateMatrix()
    mesh.setMatrixAt(mesh.count, next.matrix)
    mesh.instanceMatrix.needsUpdate = true
    const index = mesh.count++
    // Most crowds never change colour, and then none need be sent to the GPU.
    if (!mesh.instanceColor || isSame(mesh.getColorAt(index, HELD), colour)) return
    mesh.setColorAt(index, colour)
    mesh.instanceColor.needsUpdate = true
  }
}
