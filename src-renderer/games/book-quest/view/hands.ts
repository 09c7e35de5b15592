// Jordan's hands, which hang in front of the camera, and the books that they throw.
import { MathUtils, type Mesh, type PerspectiveCamera } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { along } from '../rules/ground.ts'
import { BOOK, TICK } from '../rules/tuning.ts'
import { STRIDE } from '../rules/walking.ts'
import { EYE_HEIGHT, type Frame } from './frame.ts'
import { HEADBAND, SKIN, TEAL } from '../models/people.ts'
import { sculpt, SIDES, type Add, type Triple } from '../models/sculpt.ts'

/** Nearer than anything that he can walk up to. */
const HELD_AT = 0.3
const THROW_SECONDS = 0.3

const handOf = (side: number) => (add: Add) => {
  add('can', TEAL, [0, -3.55, 0], [0.92, 6, 0.8])
  add('can', HEADBAND, [0, -0.55, 0], [1.02, 0.24, 0.9])
  add('bead', SKIN, [0, 0, 0], [1, 1.15, 0.55])
  for (const finger of [-1.5, -0.5, 0.5, 1.5])
    add(
      'limb',
      SKIN,
      [finger * 0.235, 0.58 - Math.abs(finger) * 0.06, -0.05],
      [0.25, 0.72, 0.25],
      [-0.3, 0, -finger * 0.1],
    )
  add('limb', SKIN, [-side * 0.52, 0.06, 0], [0.27, 0.66, 0.27], [0, 0, side * 0.8])
}

const bookOf = (cover: string, spine: string) => (add: Add) => {
  add('box', '#fff9e8', [0.02, 0, 0], [0.72, 0.92, 0.17])
  add('box', spine, [-0.36, 0, 0], [0.08, 1, 0.25])
  for (const side of SIDES) {
    add('box', cover, [0, 0, side * 0.105], [0.8, 1, 0.04])
    add('star', '#ffd83a', [0, 0.14, side * 0.13], 0.46, [0, side > 0 ? 0 : Math.PI, 0])
  }
}

export class Hands {
  readonly #hands: Mesh[]
  readonly #books: Crowd
  readonly #prize: Mesh

  constructor(
    kit: Kit,
    private readonly camera: PerspectiveCamera,
  ) {
    this.#hands = SIDES.map((side) => kit.mesh(sculpt(handOf(side))))
    camera.add(...this.#hands)
    this.#books = kit.crowd(sculpt(bookOf('#2a80ff', '#1c62e0')), 6)
    this.#prize = kit.mesh(sculpt(bookOf('#f0365c', '#b81c46')))
  }

  /** `prize` is where the movie has his new story book. */
  draw({ state, blend, now, shot }: Frame, prize: Triple | undefined): void {
    const { camera } = this
    const books = this.#books
    const halfHeight = HELD_AT * Math.tan(MathUtils.degToRad(camera.fov / 2))
    // On a tall screen the buttons fill the bottom corners, so the hands reach up between them.
    const [apart, low, size] =
      camera.aspect < 1 ? [0.42, -0.45, 0.19 * camera.aspect ** 0.5] : [0.3, -0.8, 0.23]
    const sinceThrow = Math.min(1, ((state.tick + blend - state.thrownAt) * TICK) / THROW_SECONDS)
    const swing = Math.sin((state.jordan.walked / STRIDE) * Math.PI)
    books.clear()
    for (const [index, side] of SIDES.entries()) {
      const hand = this.#hands[index]
      if (!hand) continue
      const fling = side > 0 ? Math.sin(sinceThrow * Math.PI) : 0
      const rise = low + side * swing * 0.06 + Math.sin(now * 1.8) * 0.012 + fling * 0.3
      hand.visible = !shot
      hand.position.set(
        side * (apart - fling * 0.12) * halfHeight * camera.aspect,
        rise * halfHeight,
        -HELD_AT,
      )
      hand.rotation.set(-0.35 - fling * 0.4, 0, side * (0.3 + swing * side * 0.06))
      hand.scale.setScalar(size * halfHeight)
      if (side < 0 || shot || sinceThrow < 0.6) continue
      hand.updateWorldMatrix(true, false)
      books.next.position.set(-0.25, 0.85, -0.42)
      books.next.rotation.set(0.25, -0.3, -0.2)
      books.next.scale.setScalar(1.65 * (sinceThrow - 0.6) * 2.5)
      books.next.applyMatrix4(hand.matrixWorld)
      books.add()
    }
    for (const book of shot ? [] : state.books) {
      const seconds = (state.tick + blend - book.thrownAt) * TICK
      const fromHand = Math.max(0, 1 - seconds * 4)
      const { x, z } = along(book, book.yaw, 0.5 + blend * BOOK.speed * TICK)
      books.next.position.set(
        x + Math.cos(book.yaw) * fromHand * 0.25,
        EYE_HEIGHT - 0.1 - fromHand * 0.22,
        z - Math.sin(book.yaw) * fromHand * 0.25,
      )
      books.next.rotation.set(-0.6, book.yaw + 0.3, seconds * 15, 'YXZ')
      books.next.scale.setScalar(0.45 - fromHand * 0.2)
      books.add()
    }
    this.#prize.visible = prize !== undefined
    if (!prize) return
    this.#prize.position.set(...prize)
    this.#prize.rotation.set(0, Math.sin(now * 2) * 0.3, Math.sin(now * 2.75) * 0.12)
    this.#prize.scale.setScalar(0.62)
  }
}
