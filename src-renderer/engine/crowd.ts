// Many copies of one model in one draw call, placed afresh on every frame.
import { Color, DynamicDrawUsage, InstancedMesh, Object3D, type BufferGeometry, type Material } from 'three'

const WHITE = new Color()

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
    mesh.setColorAt(mesh.count++, colour)
    mesh.instanceMatrix.needsUpdate = true
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true
  }
}
