// The camera, and everything that it looks at.
import { MathUtils, PerspectiveCamera, type Mesh } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Point as ScreenPoint } from '#engine/gestures.ts'
import { Kit } from '#engine/drawing/kit.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import type { LentStage } from '#engine/drawing/stage.ts'
import { roamingPaint } from '#engine/drawing/paint.ts'
import { clamp, distance, turnBetween } from '../rules/ground.ts'
import { type Place } from '../rules/place.ts'
import type { Command, GameEvent, State } from '../rules/state.ts'
import { STRIDE } from '../rules/walking.ts'
import type { SceneParts, Trips } from '../trips.ts'
import { BugsView, HOVER } from './bugs-view.ts'
import { BURSTS } from './bursts.ts'
import { Cast, familyAt, SIZES } from './cast.ts'
import { EYE_HEIGHT, type Frame } from './frame.ts'
import { GoalsView } from './goals-view.ts'
import { Hands } from './hands.ts'
import { Life } from './life.ts'
import { FOG } from './looks.ts'
import { withTheStorys } from '../models/models.ts'
import { JORDAN_AT, MOVIE_CAR, type Shot } from './movie.ts'
import { commandAt } from './picking.ts'
import { assemble, QUARTER } from '../models/sculpt.ts'
import { SKY_RADIUS } from '../models/sky.ts'
import { Sparks } from './sparks.ts'
import { ThingsView } from './things-view.ts'
import { BLOB, WorldView } from './world-view.ts'

/** In degrees. A narrow screen sees more up and down, so that it still sees enough to each side. */
const VIEW = { across: 80, leastHigh: 44, mostHigh: 92, movie: 0.88 }
const ROOM_TO_HOP = { x: 0, y: 0.3, z: 0 }
const BOB = 0.025
/** The movie is framed in the part of the screen above its card. */
const MOVIE_LIFT = { share: 0.07, leastPixels: 80 }

const BURST_FOR = {
  'book-fell': BURSTS.puff,
  'bug-sprang': BURSTS.leaves,
  'bug-hit': BURSTS.stars,
  'bug-left': BURSTS.prize,
  'found-page': BURSTS.stars,
  unlocked: BURSTS.prize,
  'found-keepsake': BURSTS.prize,
}

export class QuestScene {
  readonly #camera = new PerspectiveCamera(60, 1, 0.08, SKY_RADIUS * 1.3)
  readonly #kit: Kit
  readonly #world: WorldView
  readonly #sparks: Sparks
  readonly #things: ThingsView
  readonly #goals: GoalsView
  readonly #life: Life
  readonly #bugs: BugsView
  readonly #hands: Hands
  readonly #cast: Cast
  readonly #blobs: Crowd
  readonly #footmark: Mesh
  #place: Place | null = null
  #before: State['jordan'] | null = null

  constructor(
    private readonly stage: LentStage,
    lifetime: Lifetime,
  ) {
    const kit = (this.#kit = new Kit(lifetime, roamingPaint))
    kit.scene.add(this.#camera)
    this.#camera.layers.enableAll()
    this.#world = new WorldView(kit)
    this.#sparks = new Sparks(kit)
    this.#things = new ThingsView(kit)
    this.#goals = new GoalsView(kit, this.#sparks)
    this.#life = new Life(kit, this.#sparks, this.#things)
    this.#bugs = new BugsView(kit, this.#sparks)
    this.#hands = new Hands(kit, this.#camera)
    this.#cast = new Cast(kit)
    this.#blobs = kit.crowd(
      assemble((add) => add('disc', 'white', [0, 0.11, 0], 1)),
      10,
      kit.own(roamingPaint(BLOB)),
    )
    this.#footmark = kit.mesh(
      assemble((add) => add('hoop', 'white', [0, 0.12, 0], [1, 1, 0.3], [QUARTER, 0, 0])),
    )
  }

  get parts(): SceneParts {
    return { kit: this.#kit, sparks: this.#sparks, camera: this.#camera }
  }

  /** Before each tick, so that a frame can be drawn between two. */
  remember({ jordan }: State): void {
    this.#before = { ...jordan }
  }

  /** For a new level or shot, which has nothing to do with the last. */
  cut(): void {
    this.#before = null
    this.#sparks.clear()
    this.#goals.unlock(-Infinity)
  }

  react(event: GameEvent, now: number): void {
    if ('at' in event) this.#sparks.burst([event.at.x, HOVER, event.at.z], BURST_FOR[event.kind])
    if (event.kind === 'unlocked') this.#goals.unlock(now)
    if (event.kind !== 'used') return
    const { x, y, z } = this.#things.topOf(event.thing)
    this.#things.react(event.thing, now)
    this.#sparks.burst([x, y * 0.7, z], BURSTS.stars)
  }

  commandAt({ x, y }: ScreenPoint, state: State): Command {
    const { width, height } = this.stage.size.peek()
    return commandAt((2 * x) / width - 1, 1 - (2 * y) / height, this.#camera, state)
  }

  /** Where a thing's speech bubble goes, as shares of the screen. Null when it is out of view. */
  above(thing: number): ScreenPoint | null {
    const { x, y, z } = this.#things.topOf(thing).add(ROOM_TO_HOP).project(this.#camera)
    return z < 1 && Math.abs(x) < 1 ? { x: (x + 1) / 2, y: (1 - y) / 2 } : null
  }

  draw(frame: Frame, trips: Trips | null): void {
    const { state, now, shot } = frame
    const camera = this.#camera
    const { place } = state
    if (place !== this.#place)
      for (const part of [this.#world, this.#things]) part.plant(place, withTheStorys(trips?.models))
    this.#place = place
    this.#aim(frame, shot)

    const { shadowMaps } = this.stage.quality.peek()
    const eye = { x: camera.position.x, z: camera.position.z, yaw: camera.rotation.y }
    const family = place.things.filter(
      (thing) => thing.kind === 'family' && distance(thing, eye) < FOG.far * 0.8,
    )
    const actors =
      shot?.actors ??
      family.flatMap((piece) => familyAt(piece, eye, now, this.#things.excitement('family', now, 2)))
    this.#blobs.clear()
    for (const { x, z, who } of actors) this.#shade(x, z, SIZES[who] * 0.6)
    if (shot?.flourish === 'hearts') this.#sparks.stream([0, 1.4, JORDAN_AT.z - 1.4], BURSTS.hearts, 5, frame)
    if (shot?.flourish === 'confetti')
      this.#sparks.stream([0, 1, JORDAN_AT.z - 0.8], BURSTS.confetti, 14, frame)

    const destination = state.headingFor === null && !shot ? state.route.at(-1) : undefined
    this.#footmark.visible = destination !== undefined
    this.#footmark.position.set(destination?.x ?? 0, 0, destination?.z ?? 0)
    this.#world.draw(camera, shadowMaps)
    this.#things.draw(frame, eye, shot && MOVIE_CAR)
    this.#cast.draw(actors)
    this.#goals.draw(frame, place, camera, shot)
    this.#life.draw(frame, place, eye, this.#world.look)
    trips?.draw(frame)
    this.#bugs.draw(frame, eye, this.#shade)
    this.#hands.draw(frame, shot?.book)
    this.#sparks.draw(camera, frame.seconds)
    this.stage.render({ scene: this.#kit.scene, camera, stillVersion: place, roams: true })
  }

  readonly #shade = (x: number, z: number, size: number): void => {
    this.#blobs.next.position.set(x, 0, z)
    this.#blobs.next.scale.set(size, 1, size)
    this.#blobs.add()
  }

  #aim({ state: { jordan, snapTurns }, blend }: Frame, shot: Shot | null): void {
    const camera = this.#camera
    const { width, height } = this.stage.size.peek()
    const high = 2 * Math.atan((Math.tan(MathUtils.degToRad(VIEW.across / 2)) * height) / width)
    camera.fov =
      shot?.framing?.fov ??
      clamp(
        MathUtils.radToDeg(high) * (shot && width > height ? VIEW.movie : 1),
        VIEW.leastHigh,
        VIEW.mostHigh,
      )
    camera.setViewOffset(
      width,
      height,
      0,
      shot ? (shot.framing?.liftPixels ?? Math.max(height * MOVIE_LIFT.share, MOVIE_LIFT.leastPixels)) : 0,
      width,
      height,
    )
    if (shot) {
      camera.position.set(...shot.camera)
      camera.lookAt(...shot.lookingAt)
    } else {
      const before = this.#before ?? jordan
      const between = (key: 'x' | 'z' | 'walked') => MathUtils.lerp(before[key], jordan[key], blend)
      const bob = snapTurns ? 0 : Math.cos((between('walked') / STRIDE) * 2 * Math.PI) * BOB
      const yaw = snapTurns ? jordan.yaw : jordan.yaw - turnBetween(before.yaw, jordan.yaw) * (1 - blend)
      camera.position.set(between('x'), EYE_HEIGHT + bob, between('z'))
      camera.rotation.set(jordan.pitch, yaw, 0, 'YXZ')
    }
    camera.updateMatrixWorld()
  }
}
