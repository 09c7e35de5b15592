import { Vector3, type Mesh } from 'three'
import { reshape, type Kit } from '#engine/drawing/kit.ts'
import { distance, type Point } from '../rules/ground.ts'
import { FRIENDS, type Piece, type ThingKind } from '../rules/pieces.ts'
import type { Place } from '../rules/place.ts'
import type { Frame } from './frame.ts'
import { FOG } from './looks.ts'
import type { Models } from '../models/models.ts'
import { sculpt } from '../models/sculpt.ts'

const REACTION_SECONDS = 0.9
/** Small things are mere specks from here. */
const SEEN_WITHIN = 27
const SHADOW_WITHIN = 16

const TRICKS: Partial<Record<ThingKind, 'spin' | 'squash'>> = {
  cone: 'spin',
  feather: 'spin',
  circle: 'spin',
  triangle: 'spin',
  square: 'spin',
  owl: 'squash',
  stand: 'squash',
  mushroom: 'squash',
  fountain: 'squash',
  campfire: 'squash',
  pinwheel: 'squash',
  crackers: 'squash',
  car: 'squash',
  frog: 'squash',
  mound: 'squash',
  drift: 'squash',
  mammoth: 'squash',
  mother: 'squash',
  robot: 'spin',
  snowman: 'spin',
}
const BREATHING = new Set<ThingKind>([
  'puppy',
  'rabbit',
  'duck',
  'cube',
  'cone',
  'sphere',
  'ranger',
  'mother',
  ...FRIENDS,
])
const FLATTENED = new Set<ThingKind>(['mound', 'drift'])

export class ThingsView {
  readonly #meshes: Mesh[] = []
  #things: readonly Piece<ThingKind>[] = []
  #usedAt: number[] = []

  constructor(private readonly kit: Kit) {}

  plant({ things }: Place, models: Models): void {
    this.#things = things
    this.#usedAt = []
    for (const mesh of this.#meshes) mesh.visible = false
    for (const [index, { kind }] of things.entries()) {
      const mesh = (this.#meshes[index] ??= this.kit.mesh())
      reshape(mesh, sculpt(models.things[kind] ?? (() => {})))
      mesh.geometry.computeBoundingBox()
    }
  }

  react(thing: number, now: number): void {
    this.#usedAt[thing] = now
  }

  /** From 1 just after a thing of this kind is used, down to 0. */
  excitement(kind: ThingKind, now: number, seconds: number): number {
    const usedAt = this.#usedAt[this.#things.findIndex((thing) => thing.kind === kind)] ?? -Infinity
    return Math.max(0, 1 - (now - usedAt) / seconds)
  }

  topOf(thing: number): Vector3 {
    const { x, z } = this.#things[thing] ?? { x: 0, z: 0 }
    return new Vector3(x, Math.max(this.#meshes[thing]?.geometry.boundingBox?.max.y ?? 0, 0) || 1.7, z)
  }

  /** `car` is where the movie has it. */
  draw({ now, state }: Frame, eye: Point, car: Piece | null): void {
    for (const [index, piece] of this.#things.entries()) {
      const mesh = this.#meshes[index]
      if (!mesh) continue
      const { kind, x, z, turn } = piece.kind === 'car' && car ? car : piece
      const done = Math.min(1, (now - (this.#usedAt[index] ?? -Infinity)) / REACTION_SECONDS)
      const trick = TRICKS[piece.kind]
      const hop =
        trick === 'squash' ? 0 : Math.abs(Math.sin(done * Math.PI * (trick ? 1 : 2))) * (1 - done / 2) * 0.5
      const stretch =
        1 +
        Math.sin(done * Math.PI * 5) * (1 - done) * 0.18 +
        (BREATHING.has(piece.kind) ? Math.sin(now * 2.6 + index) * 0.022 : 0)
      const isSearched = state.searched.includes(index)
      const flat = isSearched && FLATTENED.has(piece.kind) ? 1 - 0.85 * Math.min(1, done * 3) : 1
      const drift = kind === 'feather' ? Math.sin(now * 1.7) : 0
      mesh.visible =
        kind !== 'family' &&
        distance(eye, { x, z }) < (['car', 'stand'].includes(kind) ? FOG.far : SEEN_WITHIN)
      mesh.castShadow = distance(eye, { x, z }) < SHADOW_WITHIN
      mesh.position.set(x, hop + drift * 0.12, z)
      mesh.rotation.y = turn + drift * 0.6 + (trick === 'spin' ? (1 - (1 - done) ** 2) * 2 * Math.PI : 0)
      // What the torch has woken dances.
      mesh.rotation.z = isSearched && flat === 1 ? Math.sin(now * 4 + index) * 0.08 : 0
      mesh.scale.set(stretch ** -0.5, stretch * flat, stretch ** -0.5)
    }
  }
}
