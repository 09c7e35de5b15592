// All that keeps still in a place, and the sun on it.
import {
  AmbientLight,
  Color,
  DirectionalLight,
  Fog,
  Frustum,
  Matrix4,
  MeshLambertMaterial,
  type BufferGeometry,
  type Mesh,
  type PerspectiveCamera,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { reshape, type Kit } from '#engine/drawing/kit.ts'
import { paint, widePaint } from '#engine/drawing/paint.ts'
import { keepStill } from '#engine/drawing/still-picture.ts'
import type { Place } from '../rules/place.ts'
import { blobShadowsOf, landOf } from '../models/land.ts'
import { FOG, LOOKS, SKY, type Look } from './looks.ts'
import type { Models } from '../models/models.ts'
import { PATCH_COUNT, patchesOf } from './patches.ts'
import { SKYLIGHT, SUNWARD } from '../models/sculpt.ts'
import { skyOf } from '../models/sky.ts'

const DETAIL_WITHIN = { shadowMaps: 50, plain: 11 }
const SHADOWS = { pixels: 2048, reach: 37, middle: -25 }
export const BLOB = { color: '#123d2a', transparent: true, opacity: 0.2, depthWrite: false }

const merged = (parts: BufferGeometry[]) => mergeGeometries(parts)

export class WorldView {
  look: Look = LOOKS.carStop
  readonly #background = new Color(SKY)
  readonly #land: Mesh
  readonly #blobs: Mesh
  readonly #sky: Mesh
  readonly #patches: { near: Mesh; far: Mesh }[]
  readonly #landMaterials
  readonly #sun = new DirectionalLight()
  readonly #fog = new Fog(SKY, FOG.near, FOG.far)
  readonly #frustum = new Frustum()
  readonly #matrix = new Matrix4()

  constructor(kit: Kit) {
    this.#landMaterials = {
      plain: kit.own(widePaint()),
      shadowMaps: kit.own(new MeshLambertMaterial({ vertexColors: true })),
    }
    // The land and sky go last, so that they paint only what is left.
    this.#land = Object.assign(kit.mesh(), { receiveShadow: true, renderOrder: 1, frustumCulled: false })
    this.#sky = Object.assign(kit.mesh(), { renderOrder: 2, frustumCulled: false })
    this.#sky.material = kit.own(paint({ fog: false }))
    this.#blobs = Object.assign(kit.mesh(), { renderOrder: -1 })
    this.#blobs.material = kit.own(paint(BLOB))
    const material = kit.own(paint())
    const caster = () => Object.assign(kit.mesh(), { castShadow: true, material })
    this.#patches = Array.from({ length: PATCH_COUNT }, () => ({ near: caster(), far: caster() }))
    const standing = this.#patches.flatMap(({ near, far }) => [near, far])
    for (const mesh of [this.#land, this.#sky, this.#blobs, ...standing]) keepStill(mesh)

    const sun = kit.own(this.#sun)
    const shade = new Color().setRGB(...SKYLIGHT)
    sun.color.setRGB(1 - shade.r, 1 - shade.g, 1 - shade.b)
    sun.intensity = Math.PI / SUNWARD.y
    sun.target.position.z = SHADOWS.middle
    sun.position.copy(sun.target.position).addScaledVector(SUNWARD, 50)
    sun.shadow.mapSize.setScalar(SHADOWS.pixels)
    Object.assign(sun.shadow, { radius: 2.5, intensity: 0.8 })
    const { reach } = SHADOWS
    Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 100 })
    Object.assign(kit.scene, { fog: this.#fog, background: this.#background })
    kit.scene.add(sun, sun.target, new AmbientLight(shade, Math.PI))
  }

  plant(place: Place, models: Models): void {
    const look = (this.look = models.looks[place.id] ?? this.look)
    Object.assign(this.#fog, look.fog).color.set(look.haze)
    this.#background.set(look.sky)
    reshape(this.#land, merged(landOf(place, look)))
    reshape(this.#blobs, blobShadowsOf(place))
    reshape(this.#sky, merged(skyOf(look)))
    for (const [index, { near, far }] of patchesOf(place, look, models).entries()) {
      const meshes = this.#patches[index]
      if (!meshes) continue
      far.computeBoundingBox()
      reshape(meshes.near, merged(near))
      reshape(meshes.far, far)
    }
  }

  draw(camera: PerspectiveCamera, shadowMaps: boolean): void {
    const quality = shadowMaps ? 'shadowMaps' : 'plain'
    this.#sun.castShadow = shadowMaps
    this.#blobs.visible = !shadowMaps
    this.#land.material = this.#landMaterials[quality]
    this.#sky.position.set(camera.position.x, 0, camera.position.z)
    this.#frustum.setFromProjectionMatrix(
      this.#matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    )
    for (const { near, far } of this.#patches) {
      const box = far.geometry.boundingBox
      if (!box) continue
      const metres = box.distanceToPoint(camera.position)
      // What is just out of view may still throw its shadow into it.
      const shows =
        (this.look.isNight || metres < FOG.far - 4) &&
        (this.#frustum.intersectsBox(box) || (shadowMaps && metres < 6))
      near.visible = shows && metres < DETAIL_WITHIN[quality]
      far.visible = shows && !near.visible
    }
  }
}
