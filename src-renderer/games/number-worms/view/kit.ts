// The garden's meshes are lit, and cast blob shadows when the machine cannot afford shadow maps.
import { Vector3 } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import { Kit as SceneKit } from '#engine/drawing/kit.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import { paint } from '#engine/drawing/paint.ts'
import { spotModel } from './models.ts'

const SUNWARD = new Vector3(-9, 20, 16)
const SKY_SHARE = 0.6
/** Level ground gets exactly its own colour, so the garden's can be the background and cost nothing. */
export const DAYLIGHT = { sun: SUNWARD.clone().multiplyScalar((1 - SKY_SHARE) / SUNWARD.y), sky: SKY_SHARE }

export class Kit extends SceneKit {
  readonly #blobs: Crowd

  constructor(lifetime: Lifetime) {
    super(lifetime, () => paint({}, { ...DAYLIGHT, floor: 0 }))
    const shade = paint({
      transparent: true,
      opacity: 0.22,
      depthWrite: false,
    })
    this.#blobs = this.crowd(spotModel('#0b3d1c'), 40, this.own(shade))
  }

  beginFrame(blobShadows: boolean): void {
    this.#blobs.clear()
    this.#blobs.mesh.visible = blobShadows
  }

  blob(x: number, z: number, size: number): void {
    this.#blobs.next.position.set(x + 0.08, 0.04, z + 0.06)
    this.#blobs.next.scale.setScalar(size)
    this.#blobs.add()
  }
}
