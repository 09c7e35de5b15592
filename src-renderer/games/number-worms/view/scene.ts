// The camera, the light, and everything that they look at.
import { AmbientLight, Color, DirectionalLight, MeshLambertMaterial, type Mesh } from 'three'
import { reshape } from '#engine/drawing/kit.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import { Model } from '#engine/drawing/model.ts'
import { paint } from '#engine/drawing/paint.ts'
import type { LentStage } from '#engine/drawing/stage.ts'
import { keepStill } from '#engine/drawing/still-picture.ts'
import { headOf, type GameEvent, type State } from '../rules/state.ts'
import type { Board } from './board.ts'
import { LawnCamera } from './camera.ts'
import { Confetti, PARTY } from './confetti.ts'
import type { Frame } from './frame.ts'
import { FruitView } from './fruit-view.ts'
import { DAYLIGHT, Kit } from './kit.ts'
import { addFixtures, addGround } from './lawn-model.ts'
import { FRUIT_COLOURS } from './models.ts'
import { SEASONS } from './seasons.ts'
import { SnailView } from './snail-view.ts'
import { addSurroundings } from './surroundings.ts'
import { WormView } from './worm-view.ts'

const SUN = { distance: 27, shadowPixels: 2048, shadowReach: 12.5 }

export class LawnScene {
  readonly #kit: Kit
  readonly #camera = new LawnCamera()
  readonly #sun = new DirectionalLight()
  readonly #ground: Mesh
  readonly #groundMaterials
  readonly #scenery: Mesh
  readonly #worm: WormView
  readonly #fruit: FruitView
  readonly #snail: SnailView
  readonly #confetti: Confetti
  #last: Frame | null = null

  constructor(
    private readonly stage: Pick<LentStage, 'quality' | 'render'>,
    lifetime: Lifetime,
  ) {
    const kit = (this.#kit = new Kit(lifetime))
    this.#ground = kit.mesh()
    this.#ground.receiveShadow = true
    this.#groundMaterials = {
      plain: kit.own(paint({}, DAYLIGHT)),
      shadowed: kit.own(new MeshLambertMaterial({ vertexColors: true })),
    }
    this.#scenery = kit.mesh()
    this.#scenery.material = this.#groundMaterials.plain
    for (const mesh of [this.#ground, this.#scenery]) keepStill(mesh)
    this.#worm = new WormView(kit)
    this.#fruit = new FruitView(kit)
    this.#snail = new SnailView(kit)
    this.#confetti = new Confetti(kit)

    const sun = kit.own(this.#sun)
    sun.position.copy(DAYLIGHT.sun).setLength(SUN.distance)
    sun.intensity = Math.PI * DAYLIGHT.sun.length()
    sun.shadow.mapSize.setScalar(SUN.shadowPixels)
    sun.shadow.radius = 3
    Object.assign(sun.shadow.camera, {
      left: -SUN.shadowReach,
      right: SUN.shadowReach,
      top: SUN.shadowReach,
      bottom: -SUN.shadowReach,
      far: 60,
    })
    kit.scene.add(sun, new AmbientLight('white', Math.PI * DAYLIGHT.sky))
  }

  react(event: GameEvent, state: Readonly<State>, board: Board): void {
    const head = headOf(state.worm)
    const burst = (colour: string, count: number, force?: number) =>
      this.#confetti.burst(board.x(head), board.z(head), colour, count, force)
    this.#worm.react(event)
    if (event.kind === 'fed') burst(FRUIT_COLOURS[event.fruit.kind], event.solved ? 36 : 14)
    if (event.kind === 'soured') burst('#9b8fab', 10, 0.5)
    if (event.kind === 'splashed') burst('#c9f2ff', 14, 0.6)
    if (event.kind === 'tunnelled') burst('#a46533', 12, 0.6)
    if (event.kind === 'met-snail') this.#snail.startle()
    if (event.kind === 'ended' && event.ending === 'won') for (const colour of PARTY) burst(colour, 26, 2.6)
  }

  draw(frame: Frame): void {
    const last = this.#last
    this.#last = frame
    if (frame.board !== last?.board || frame.state.lawn !== last.state.lawn || frame.season !== last.season)
      this.#plant(frame)
    if (frame.board !== last?.board || frame.state !== last.state) {
      for (const part of [this.#worm, this.#fruit, this.#snail, this.#confetti]) part.reset(frame)
    }

    const { shadowMaps } = this.stage.quality.peek()
    this.#sun.castShadow = shadowMaps
    this.#ground.material = this.#groundMaterials[shadowMaps ? 'shadowed' : 'plain']
    this.#kit.beginFrame(!shadowMaps)
    this.#worm.draw(frame)
    this.#fruit.draw(frame)
    this.#snail.draw(frame)
    this.#confetti.draw(frame.seconds)
    this.stage.render({ scene: this.#kit.scene, camera: this.#camera, stillVersion: this.#scenery.geometry })
  }

  #plant({ state: { lawn }, board, season }: Frame): void {
    const palette = SEASONS[season]
    const [ground, scenery] = [new Model(), new Model()]
    addGround(ground, lawn, board, palette)
    addFixtures(scenery, lawn, board, palette)
    addSurroundings(scenery, board, palette)
    reshape(this.#ground, ground.geometry())
    reshape(this.#scenery, scenery.geometry())
    this.#kit.scene.background = new Color(palette.ground)
    this.#camera.frame(board)
  }
}
