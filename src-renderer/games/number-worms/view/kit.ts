// Makes the scene's meshes, and sees that each is freed when the game is left.
import { Mesh, MeshLambertMaterial, Scene, type BufferGeometry } from 'three'
import { Crowd } from '#engine/crowd.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import { spotModel } from './models.ts'

export class Kit {
  readonly scene = new Scene()
  readonly #solid = new MeshLambertMaterial({ vertexColors: true })
  readonly #crowded = new MeshLambertMaterial({ vertexColors: true })
  readonly #shade = new MeshLambertMaterial({
    vertexColors: true,
    transparent: true,
    opacity: 0.22,
    depthWrite: false,
  })
  readonly #blobs: Crowd

  constructor(private readonly lifetime: Lifetime) {
    for (const material of [this.#solid, this.#crowded, this.#shade]) this.own(material)
    this.#blobs = this.crowd(spotModel('#0b3d1c'), 40, this.#shade)
  }

  own<Thing extends { dispose(): void }>(thing: Thing): Thing {
    this.lifetime.onEnd(() => thing.dispose())
    return thing
  }

  /** Frees whichever geometry the mesh has at the end. */
  mesh(geometry?: BufferGeometry): Mesh {
    const mesh = new Mesh(geometry, this.#solid)
    this.lifetime.onEnd(() => mesh.geometry.dispose())
    this.scene.add(mesh)
    return mesh
  }

  crowd(geometry: BufferGeometry, most: number, material = this.#crowded): Crowd {
    const crowd = new Crowd(this.own(geometry), material, most)
    this.scene.add(this.own(crowd.mesh))
    return crowd
  }

  /** Blob shadows stand in when the machine cannot afford shadow maps. */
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

export function reshape(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose()
  mesh.geometry = geometry
}
