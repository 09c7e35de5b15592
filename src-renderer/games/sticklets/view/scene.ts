// The camera, and everything that it looks at.
import { Color, DoubleSide, InstancedMesh, OrthographicCamera, Raycaster, Vector2, Vector3 } from 'three'
import type { Point } from '#engine/gestures.ts'
import { Kit, reshape } from '#engine/drawing/kit.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import type { LentStage } from '#engine/drawing/stage.ts'
import { roamingPaint } from '#engine/drawing/paint.ts'
import { keepStill } from '#engine/drawing/still-picture.ts'
import type { Level } from '../level.ts'
import { spotsOf, tileAt, type Land } from '../rules/land.ts'
import type { GameEvent, State } from '../rules/state.ts'
import { farScenery, nearScenery } from './backdrop.ts'
import { Effects } from './effects.ts'
import { Figures, HEART_HEIGHT } from './figures.ts'
import { Fixtures } from './fixtures.ts'
import type { Lens } from './lens.ts'
import { PALETTES } from './palettes.ts'
import { feetOf, footOf } from './placing.ts'
import { Terrain } from './terrain.ts'

const CAMERA = { z: 25, far: 50 }
/** The share of the camera's movement that the far scenery keeps up with. */
const PARALLAX = { x: 0.45, y: 0.15 }
/** A tap this near a Sticklet means that Sticklet. */
const PICKING = { tiles: 1.1, fewestPixels: 44 }

interface Frame {
  level: Level
  state: State
  lens: Lens
  ringed: number | null
  blend: number
  seconds: number
}

export class PaperScene {
  readonly #kit: Kit
  readonly #camera = new OrthographicCamera()
  readonly #far
  readonly #near
  readonly #terrain
  readonly #fixtures
  readonly #figures
  readonly #effects
  #last: (Frame & { land: Land }) | null = null
  #seconds = 0
  #stillVersion = {}

  constructor(
    private readonly stage: LentStage,
    lifetime: Lifetime,
  ) {
    // Unlit, so that paper keeps its exact colour. Both sides, since a mirrored cut-out faces away.
    const kit = (this.#kit = new Kit(lifetime, () => roamingPaint({ side: DoubleSide })))
    this.#far = kit.mesh()
    this.#near = kit.mesh()
    // Last, so that what is hidden behind the level is never painted.
    this.#near.renderOrder = 1
    this.#far.renderOrder = 2
    for (const mesh of [this.#far, this.#near]) keepStill(mesh)
    this.#camera.layers.enableAll()
    this.#terrain = new Terrain(kit)
    this.#fixtures = new Fixtures(kit)
    this.#figures = new Figures(kit)
    this.#effects = new Effects(kit)
  }

  react(event: GameEvent, state: State): void {
    if (!this.#last) return
    this.#fixtures.react(event)
    this.#effects.react(event, this.#last.land, state.land, PALETTES[this.#last.level.world])
    const portal =
      event.kind === 'ended' &&
      state.ending === 'won' &&
      spotsOf(state.land).find((spot) => tileAt(state.land, spot) === 'portal')
    if (portal) this.#effects.celebrate(footOf(portal))
  }

  /** The Sticklets that a ray through this point of the screen passes near, the nearest first. */
  pick({ x, y }: Point): number[] {
    if (!this.#last) return []
    const { state, blend, lens } = this.#last
    const { width, height } = this.stage.size.peek()
    const caster = new Raycaster()
    caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.#camera)
    return state.sticklets
      .map((sticklet) => {
        const feet = feetOf(sticklet, blend)
        return {
          id: sticklet.id,
          distance: caster.ray.distanceToPoint(new Vector3(feet.x, feet.y + HEART_HEIGHT, 0)),
        }
      })
      .filter(({ distance }) => distance <= Math.max(PICKING.tiles, PICKING.fewestPixels / lens.scale))
      .sort((a, b) => a.distance - b.distance)
      .map(({ id }) => id)
  }

  draw(frame: Frame): void {
    const { level, state, lens, ringed, blend, seconds } = frame
    if (level !== this.#last?.level) {
      // A level that is being built changes at every touch, and its sky does not.
      if (level.origin !== this.#last?.level.origin || level.world !== this.#last.level.world)
        reshape(this.#far, farScenery(level))
      reshape(this.#near, nearScenery(level))
      this.#kit.scene.background = new Color(PALETTES[level.world].sky)
      this.#effects.clear()
    }
    if (level !== this.#last?.level || state.land.tiles !== this.#last.land.tiles) this.#stillVersion = {}
    this.#last = { ...frame, land: state.land }
    this.#seconds += seconds
    const view = this.#aim(lens)
    this.#far.position.set(
      (lens.middle.x - level.land.width / 2) * PARALLAX.x,
      (level.land.height / 2 - lens.middle.y) * PARALLAX.y,
      0,
    )
    this.#terrain.draw(level, state.land, view)
    this.#fixtures.draw(state, level.land, blend, seconds)
    this.#figures.draw(state, blend, ringed, this.#seconds)
    this.#effects.draw(seconds)
    for (const mesh of this.#kit.scene.children)
      if (mesh instanceof InstancedMesh) mesh.visible = mesh.count > 0
    this.stage.render({
      scene: this.#kit.scene,
      camera: this.#camera,
      stillVersion: this.#stillVersion,
      roams: true,
    })
  }

  /** Gives the corners of the view, in tiles. */
  #aim(lens: Lens): [Point, Point] {
    const { width, height } = this.stage.size.peek()
    const [from, to] = [lens.inLevel({ x: 0, y: 0 }), lens.inLevel({ x: width, y: height })]
    Object.assign(this.#camera, {
      left: from.x,
      right: to.x,
      top: -from.y,
      bottom: -to.y,
      near: 1,
      far: CAMERA.far,
    })
    this.#camera.position.z = CAMERA.z
    this.#camera.updateProjectionMatrix()
    this.#camera.updateMatrixWorld()
    return [from, to]
  }
}
