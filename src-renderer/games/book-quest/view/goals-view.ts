// What glows: the clue, the ring and its lock, the story pages, and the arrows that show the way.
import { BufferAttribute, CircleGeometry, Color, type BufferGeometry, type Camera, type Mesh } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import { roamingPaint } from '#engine/drawing/paint.ts'
import { along, distance, yawTo, type Point } from '../rules/ground.ts'
import type { Place } from '../rules/place.ts'
import { RING } from '../rules/plan.ts'
import { pageName } from '../rules/prizes.ts'
import { BURSTS } from './bursts.ts'
import type { Frame } from './frame.ts'
import { JORDAN_AT, type Shot } from './movie.ts'
import { assemble, INK, QUARTER, sculpt, SIDES, type Add, type Triple } from '../models/sculpt.ts'
import type { Sparks } from './sparks.ts'

export const HEIGHTS = { clue: 1.3, ring: 1.55, page: 0.85 }
const GLOWS = { clue: new Color('#58c8ff'), ring: new Color('#ffe14a'), page: new Color('#fff6c4') }
const SHINE = new Color(1.5, 1.5, 1.5)
const ARROWS = { most: 14, apart: 1.1 }
const PAGES_SEEN_WITHIN = 18

/** Solid in the middle, and clear at the rim. */
function halo(): BufferGeometry {
  const geometry = new CircleGeometry(0.5, 14)
  const colours = Array.from({ length: 16 }, (_, corner) => [1, 1, 1, corner === 0 ? 0.95 : 0])
  return geometry.setAttribute('color', new BufferAttribute(new Float32Array(colours.flat()), 4))
}

function addClue(add: Add): void {
  add('gem', '#1470e0', [0, 0, 0], [0.95, 1.25, 0.95])
}

function addRing(add: Add): void {
  add('hoop', '#ffc400', [0, 0, 0], 2.5)
}

function addLock(add: Add): void {
  add('box', '#7d86a0', [0, -0.12, 0], [0.85, 0.68, 0.25])
  add('bow', '#d5dae6', [0, 0.2, 0], [0.56, 0.8, 1])
  add('speck', INK, [0, -0.06, 0.13], 0.2)
  add('flag', INK, [0, -0.22, 0.13], [0.2, 0.28, 1])
}

function addPage(add: Add): void {
  add('box', '#fffdf2', [0, 0, 0], [0.44, 0.58, 0.015])
  for (const side of SIDES)
    add.group({ turn: [0, side > 0 ? 0 : Math.PI, 0] }, () => {
      add('speck', '#ff8a2a', [0, 0.13, 0.01], 0.2)
      for (const y of [-0.06, -0.16]) add('pane', '#8257e6', [0, y, 0.01], [0.3, 0.035, 1])
    })
}

function addArrow(add: Add): void {
  add('flag', 'white', [0, 0.01, 0], 0.42, [-QUARTER, 0, 0])
  add('flag', '#2280e6', [0, 0, 0], 0.75, [-QUARTER, 0, 0])
}

export class GoalsView {
  readonly #clue: Mesh
  readonly #ring: Mesh
  readonly #lock: Mesh
  readonly #halos: Crowd
  readonly #pages: Crowd
  readonly #arrows: Crowd
  #unlockedAt = -Infinity

  constructor(
    kit: Kit,
    private readonly sparks: Sparks,
  ) {
    // They shine through the fog, so that there is always something to walk toward.
    const material = kit.own(roamingPaint({ fog: false, color: SHINE }))
    const shining = (build: (add: Add) => void) => Object.assign(kit.mesh(sculpt(build)), { material })
    this.#clue = shining(addClue)
    this.#ring = shining(addRing)
    this.#lock = shining(addLock)
    const glow = roamingPaint({
      fog: false,
      transparent: true,
      depthWrite: false,
    })
    this.#halos = kit.crowd(halo(), 8, kit.own(glow))
    this.#pages = kit.crowd(assemble(addPage), 3)
    this.#arrows = kit.crowd(assemble(addArrow), ARROWS.most)
  }

  unlock(now: number): void {
    this.#unlockedAt = now
  }

  draw(frame: Frame, place: Place, camera: Camera, shot: Shot | null): void {
    const { state, now } = frame
    for (const crowd of [this.#halos, this.#pages, this.#arrows]) crowd.clear()
    this.#clue.rotation.y = now * 1.3
    this.#ring.rotation.y = now * (state.isRingOpen ? 1.6 : 0.6)
    if (shot) return this.#remember(now, camera, shot.flourish === 'memories')

    const opened = state.isRingOpen ? Math.min(1, (now - this.#unlockedAt) / 0.8) : 0
    const pulse = 1 + Math.sin(now * 2.5) * 0.08
    const clue: Triple = [state.clue.x, HEIGHTS.clue + Math.sin(now * 2) * 0.12 + opened, state.clue.z]
    show(this.#clue, clue, 1 - opened)
    this.#glow(camera, clue, GLOWS.clue, 2.6 * pulse * (1 - opened))
    this.#beam(camera, state.isRingOpen ? RING : state.clue, GLOWS[state.isRingOpen ? 'ring' : 'clue'])

    const ring: Triple = [RING.x, HEIGHTS.ring, RING.z]
    show(this.#ring, ring, 0.9 + opened * 0.15)
    show(this.#lock, [RING.x, HEIGHTS.ring + opened * 2, RING.z], 1 - opened)
    this.#lock.rotation.y = yawTo(camera.position, RING)
    this.#glow(camera, ring, GLOWS.ring, (3.4 + opened * 1.6) * pulse)
    if (state.isRingOpen) this.sparks.stream(ring, BURSTS.ringStars, 9, frame)

    for (const [index, page] of place.pages.entries()) {
      if (
        state.pages.includes(pageName(place.level, index)) ||
        distance(page, state.jordan) > PAGES_SEEN_WITHIN
      )
        continue
      const at: Triple = [page.x, HEIGHTS.page + Math.sin(now * 2.2 + index) * 0.08, page.z]
      this.#pages.next.position.set(...at)
      this.#pages.next.rotation.set(0, now * 1.5 + index, 0.15)
      this.#pages.add()
      this.#glow(camera, at, GLOWS.page, 1.3)
      // These rise above whatever hides it.
      this.sparks.stream([page.x, 1.7, page.z], BURSTS.twinkle, 3, frame)
    }
    this.#showWay(frame)
  }

  /** In the movie, a little clue and ring circle over his head as he tells of them. */
  #remember(now: number, camera: Camera, shows: boolean): void {
    show(this.#lock, [0, 0, 0], 0)
    for (const [index, mesh] of [this.#clue, this.#ring].entries()) {
      const { x, z } = along(JORDAN_AT, now * 1.2 + index * Math.PI, 0.55)
      show(mesh, [x, 1.62, z], shows ? (index ? 0.16 : 0.34) : 0)
      if (shows) this.#glow(camera, [x, 1.62, z], index ? GLOWS.ring : GLOWS.clue, 0.8)
    }
  }

  #glow(camera: Camera, at: Triple, colour: Color, size: number): void {
    const { next } = this.#halos
    next.position.set(...at)
    next.quaternion.copy(camera.quaternion)
    next.scale.setScalar(size)
    this.#halos.add(colour)
  }

  /** Over the goal, to be seen above the trees. */
  #beam(camera: Camera, goal: Point, colour: Color): void {
    const { next } = this.#halos
    next.position.set(goal.x, 6, goal.z)
    next.rotation.set(0, yawTo(camera.position, goal), 0)
    next.scale.set(Math.min(1.6, distance(goal, camera.position) / 14), 12, 1)
    this.#halos.add(colour)
  }

  #showWay({ state, way, now }: Frame): void {
    let from: Point = state.jordan
    let next = 1 + ((now * 1.2) % ARROWS.apart)
    for (const corner of way) {
      const yaw = yawTo(from, corner)
      for (; next < distance(from, corner); next += ARROWS.apart) {
        const { x, z } = along(from, yaw, next)
        this.#arrows.next.position.set(x, 0.13, z)
        this.#arrows.next.rotation.set(0, yaw, 0)
        this.#arrows.add()
      }
      next -= distance(from, corner)
      from = corner
    }
  }
}

function show(mesh: Mesh, at: Triple, size: number): void {
  mesh.visible = size > 0
  mesh.position.set(...at)
  mesh.scale.setScalar(size)
}
