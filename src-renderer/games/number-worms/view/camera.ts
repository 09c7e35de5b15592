import { OrthographicCamera } from 'three'
import { SLANT, type Board } from './board.ts'

const DISTANCE = 80

export class LawnCamera extends OrthographicCamera {
  constructor() {
    super()
    this.position.set(0, DISTANCE * SLANT, DISTANCE * SLANT)
    this.lookAt(0, 0, 0)
    this.layers.enableAll()
  }

  frame({ view: { left, right, far, near } }: Board): void {
    Object.assign(this, { left, right, top: -far * SLANT, bottom: -near * SLANT, near: 1, far: DISTANCE * 2 })
    this.updateProjectionMatrix()
  }
}
