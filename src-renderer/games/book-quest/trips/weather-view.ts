// What moves on a trip besides its errand: the tide, falling snow, the beach ball, and the glint of what is still unsearched.
import { DoubleSide, type Camera, type Mesh } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { roamingPaint } from '#engine/drawing/paint.ts'
import { distance } from '../rules/ground.ts'
import { taleOf } from '../rules/prizes.ts'
import { hasKeepsake, hidingPlacesIn } from '../rules/searching.ts'
import { BALL } from '../rules/tuning.ts'
import { PARTY } from '../models/buildings.ts'
import { BURSTS } from '../view/bursts.ts'
import type { Frame } from '../view/frame.ts'
import { assemble, sculpt, type Add } from '../models/sculpt.ts'
import type { Sparks } from '../view/sparks.ts'
import { SHORE } from './looks.ts'

const SNOWFALL = { flakes: 70, across: 14, high: 6 }
const GLINTS_WITHIN = 16

function addBall(add: Add): void {
  add('ball', 'white', [0, 0, 0], 2 * BALL.radius)
  for (const [index, colour] of PARTY.slice(0, 3).entries())
    add('ball', colour, [0, 0, 0], [0.62, 2.04 * BALL.radius, 2.04 * BALL.radius], [0, index * 1.05, 0])
}

function addFoam(add: Add): void {
  for (let z = -70; z < 20; z += 3) add('disc', 'white', [Math.sin(z) * 0.25, 0.06, z], [1.2, 1, 4])
}

const wrapped = (value: number, size: number) => ((value % size) + size) % size

export class WeatherView {
  readonly #ball: Mesh
  readonly #foam: Mesh
  readonly #flakes: Crowd

  constructor(
    kit: Kit,
    private readonly sparks: Sparks,
  ) {
    this.#ball = kit.mesh(sculpt(addBall))
    this.#foam = kit.mesh(assemble(addFoam))
    const flake = assemble((add) => add('speck', 'white', [0, 0, 0], 0.08))
    this.#flakes = kit.crowd(flake, SNOWFALL.flakes, kit.own(roamingPaint({ side: DoubleSide })))
  }

  draw(frame: Frame, camera: Camera): void {
    const { state, now } = frame
    const { ball, place, level } = state
    this.#ball.visible = ball !== null && !frame.shot
    if (ball) {
      this.#ball.position.set(
        ball.x,
        BALL.radius + Math.abs(Math.sin(ball.rolled)) * ball.speed * 0.07,
        ball.z,
      )
      this.#ball.rotation.set(-ball.rolled / BALL.radius, ball.yaw, 0, 'YXZ')
    }
    this.#foam.visible = taleOf(level) === 'seaside'
    this.#foam.position.x = SHORE + Math.sin(now * 0.8) * 0.6
    this.#flakes.clear()
    if (taleOf(level) === 'snow') this.#snow(camera, now)
    for (const index of hasKeepsake(state) ? [] : hidingPlacesIn(place)) {
      const thing = place.things[index]
      if (thing && !state.searched.includes(index) && distance(thing, state.jordan) < GLINTS_WITHIN)
        this.sparks.stream([thing.x, place.search === 'dig' ? 1 : 2.2, thing.z], BURSTS.twinkle, 3, frame)
    }
  }

  /** The same few flakes, wrapped round the eye. */
  #snow({ position, quaternion }: Camera, now: number): void {
    const { flakes, across, high } = SNOWFALL
    const near = (own: number, eye: number) => eye + wrapped(own - eye, across) - across / 2
    const { next } = this.#flakes
    next.quaternion.copy(quaternion)
    for (let flake = 0; flake < flakes; flake++) {
      next.position.set(
        near(flake * 5.39 + Math.sin(now + flake) * 0.4, position.x),
        wrapped(flake * 1.73 - now * 0.8, high),
        near(flake * flake * 0.91, position.z),
      )
      this.#flakes.add()
    }
  }
}
