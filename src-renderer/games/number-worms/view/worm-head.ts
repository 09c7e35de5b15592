import { BufferGeometry, Color, type Mesh } from 'three'
import { reshape } from '#engine/drawing/kit.ts'
import type { Hat } from '../save.ts'
import type { Kit } from './kit.ts'
import { eyesModel, hatModel, headModel, mouthModels, PINKS } from './models.ts'

export const STRIPES = PINKS.map((pink) => new Color(pink))
const EYE_HEIGHT = 0.1

export const isBlinking = (seconds: number) => seconds % 3.7 > 3.57

export class WormHead {
  readonly mesh: Mesh
  readonly #eyes: Mesh
  readonly #mouth: Mesh
  readonly #hat: Mesh
  readonly #mouths = mouthModels()
  #worn: Hat | null = null

  constructor(kit: Kit) {
    this.mesh = kit.mesh(headModel())
    this.#eyes = kit.mesh(eyesModel())
    this.#mouth = kit.mesh(this.#mouths.smile)
    this.#hat = kit.mesh()
    this.mesh.add(this.#eyes, this.#mouth, this.#hat)
    this.#eyes.position.y = EYE_HEIGHT
    this.#hat.position.set(0, 0.41, 0.08)
    this.#hat.rotation.set(0.3, 0, -0.12)
    for (const mouth of Object.values(this.#mouths)) kit.own(mouth)
    for (const mesh of [this.mesh, this.#hat]) mesh.castShadow = true
  }

  show(mouth: 'smile' | 'frown' | 'open', areEyesShut: boolean, hat: Hat | null): void {
    this.#mouth.geometry = this.#mouths[mouth]
    this.#eyes.scale.y = areEyesShut ? 0.15 : mouth === 'frown' ? 0.45 : 1
    if (hat !== this.#worn) reshape(this.#hat, hat ? hatModel(hat) : new BufferGeometry())
    this.#worn = hat
    this.#hat.visible = hat !== null
  }
}
