import { Vector3, type Mesh } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import { OFFSETS } from '#shared/direction.ts'
import { stepFrom } from '../rules/lawn.ts'
import { headOf, type GameEvent, type State } from '../rules/state.ts'
import { MOST_SEGMENTS } from '../rules/tuning.ts'
import { bump, easing, type Frame } from './frame.ts'
import type { Kit } from './kit.ts'
import { jointModel, segmentModel } from './models.ts'
import { isBlinking, STRIPES, WormHead } from './worm-head.ts'
import { leadOf, placePart } from './worm-pose.ts'

const SIZE = { head: 1.12, segment: 0.9, tail: 0.68, joint: 0.56 }
/** The face stays toward the camera, and only glances the way that the worm is going. */
const GLANCE = { rest: -0.62, sideways: 0.55, upAndDown: 0.28 }
const GULP = { secondsPerSegment: 0.07, seconds: 0.3, swell: 0.3 }

export class WormView {
  readonly #head: Mesh
  readonly #face: WormHead
  readonly #segments: Crowd
  readonly #joints: Crowd
  readonly #place = new Vector3()
  readonly #ahead = new Vector3()
  /** What is left of the jump that a late turn would make, so that it is smoothed away. */
  readonly #slip = new Vector3()
  #aim = ''
  #length = 0
  #lead = 0
  #clock = 0
  /** Seconds since each of these last happened. */
  #since = { gulp: 9, sour: 9, refusal: 9, ending: 0 }

  constructor(private readonly kit: Kit) {
    this.#face = new WormHead(kit)
    this.#head = this.#face.mesh
    this.#segments = kit.crowd(segmentModel(), MOST_SEGMENTS)
    this.#joints = kit.crowd(jointModel(), MOST_SEGMENTS)
    this.#segments.mesh.castShadow = true
  }

  /** Puts the worm in its place at once, for a new round or a new screen shape. */
  reset(frame: Frame): void {
    this.#length = frame.state.worm.segments
    this.#slip.set(0, 0, 0)
    this.#aim = frame.state.worm.aim
    this.#since = { gulp: 9, sour: 9, refusal: 9, ending: 0 }
    this.#glance(frame, 1)
  }

  react({ kind }: GameEvent): void {
    if (kind === 'fed') this.#since.gulp = 0
    if (kind === 'soured' || kind === 'met-snail' || kind === 'crashed') this.#since.sour = 0
    if (kind === 'refused' || kind === 'soured' || kind === 'crashed') this.#since.refusal = 0
  }

  draw(frame: Frame): void {
    const { state, seconds } = frame
    const since = this.#since
    this.#clock += seconds
    since.gulp += seconds
    since.sour += seconds
    since.refusal += seconds
    if (state.ending) since.ending += seconds
    this.#length += (state.worm.segments - this.#length) * easing(9, seconds)
    // When it all stops, the worm settles into its cells: on from a last bite, or back from a wall.
    this.#lead = state.ending ? this.#lead * (1 - easing(8, seconds)) : leadOf(frame)

    this.#drawHead(frame)
    this.#drawBody(frame)
    this.#drawFace(frame)
  }

  #hop(state: Readonly<State>, part: number): number {
    if (state.ending === 'won')
      return (
        0.45 * Math.abs(Math.sin(this.#since.ending * 7 - part * 0.5)) * Math.min(1, this.#since.ending * 4)
      )
    return state.ending ? 0 : 0.07 * (1 + Math.sin(this.#clock * 7 - part * 1.1))
  }

  #swell(part: number): number {
    return 1 + GULP.swell * bump((this.#since.gulp - part * GULP.secondsPerSegment) / GULP.seconds)
  }

  #glance({ state, board }: Frame, share: number): void {
    const { x, y } = OFFSETS[board.screenDirection(state.worm.held ? state.worm.heading : state.worm.aim)]
    const turn = this.#head.rotation
    const looks = state.ending ? 0.3 : 1
    turn.x += (GLANCE.rest + y * GLANCE.upAndDown * looks - turn.x) * share
    turn.y += (x * GLANCE.sideways * looks - turn.y) * share
  }

  #drawHead(frame: Frame): void {
    const { state, seconds } = frame
    const head = this.#head
    const place = this.#place
    placePart(frame, 0, this.#lead, place)
    if (state.worm.aim !== this.#aim) this.#slip.subVectors(head.position, place).setY(0).clampLength(0, 0.7)
    this.#aim = state.worm.aim
    place.add(this.#slip.multiplyScalar(1 - easing(16, seconds)))
    this.#ahead.copy(place)

    const lost = state.ending !== null && state.ending !== 'won'
    const squash = lost ? 0.3 * bump(this.#since.ending * 3) : 0.04 * Math.sin(this.#clock * 7)
    const size = SIZE.head * this.#swell(0)
    head.position.set(place.x, place.y + SIZE.head * 0.45 + this.#hop(state, 0), place.z)
    head.scale.set(size * (1 + squash), size * (1 - squash), size)
    this.#glance(frame, easing(14, seconds))
    const shake = Math.sin(this.#since.refusal * 28) * 0.35 * bump(this.#since.refusal * 2.2)
    head.rotation.z = lost ? 0.3 * Math.sin(this.#since.ending * 6) : shake
    if (place.y > -0.2) this.kit.blob(place.x, place.z, SIZE.head)
  }

  #drawBody(frame: Frame): void {
    const [segments, joints, place, ahead] = [this.#segments, this.#joints, this.#place, this.#ahead]
    segments.clear()
    joints.clear()
    for (let part = 1; part < this.#length + 0.98; part++) {
      placePart(frame, part, this.#lead, place)
      const toTail = this.#length - part
      const grown = Math.min(1, toTail + 1)
      const size =
        (SIZE.tail + (SIZE.segment - SIZE.tail) * Math.max(0, Math.min(1, toTail / 1.5))) *
        grown *
        this.#swell(part)
      segments.next.position.set(place.x, place.y + size * 0.38 + this.#hop(frame.state, part), place.z)
      segments.next.scale.setScalar(size)
      segments.add(STRIPES[part % 2])
      if (place.y > -0.2) this.kit.blob(place.x, place.z, size)

      // Two parts that are far apart have a tunnel between them.
      if (place.distanceTo(ahead) < frame.board.depth * 1.25) {
        joints.next.position.addVectors(place, ahead).multiplyScalar(0.5).y +=
          0.27 + this.#hop(frame.state, part - 0.5)
        joints.next.scale.setScalar(SIZE.joint * grown)
        joints.add()
      }
      ahead.copy(place)
    }
  }

  #drawFace({ state, hat }: Frame): void {
    const next = stepFrom(state.lawn, headOf(state.worm), state.worm.aim)
    const sad = this.#since.sour < 1.2 || (state.ending !== null && state.ending !== 'won')
    const eager =
      state.ending === 'won' ||
      this.#since.gulp < 0.5 ||
      (!state.worm.held && state.fruit.some(({ cell }) => cell === next))
    const blinking = !state.ending && isBlinking(this.#clock)
    this.#face.show(sad ? 'frown' : eager ? 'open' : 'smile', blinking, hat)
  }
}
