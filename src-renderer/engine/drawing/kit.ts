// Makes a scene's meshes, and sees that each is freed when the game is left.
import { Mesh, Scene, type BufferGeometry, type Material } from 'three'
import { Crowd } from './crowd.ts'
import type { Lifetime } from '../lifetime.ts'

export class Kit {
  readonly scene = new Scene()
  readonly #solid: Material
  readonly #crowded: Material

  /** Meshes and crowds each get a material, since sharing one would switch its shader on every frame. */
  constructor(
    private readonly lifetime: Lifetime,
    material: () => Material,
  ) {
    this.#solid = this.own(material())
    this.#crowded = this.own(material())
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
}

export function reshape(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose()
  mesh.geometry = geometry
}
