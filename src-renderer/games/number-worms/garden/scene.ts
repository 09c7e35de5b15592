// Draws the garden: its ground, the worm, the fruit, and what sprouts under a finger.
import { Color } from 'three'
import { reshape } from '#engine/drawing/kit.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import { Model } from '#engine/drawing/model.ts'
import { paint } from '#engine/drawing/paint.ts'
import { SHAPES } from '#engine/drawing/shapes.ts'
import type { LentStage } from '#engine/drawing/stage.ts'
import { keepStill } from '#engine/drawing/still-picture.ts'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { HEIGHT, WIDTH } from '../rules/lawn.ts'
import { SPOTS, type Hat } from '../save.ts'
import type { Board } from '../view/board.ts'
import { LawnCamera } from '../view/camera.ts'
import { Confetti, PARTY } from '../view/confetti.ts'
import { bump, easing, sprung } from '../view/frame.ts'
import { DAYLIGHT, Kit } from '../view/kit.ts'
import { addEdging } from '../view/lawn-model.ts'
import { appleModel, build, segmentModel } from '../view/models.ts'
import { bloom } from '../view/props.ts'
import { SEASONS } from '../view/seasons.ts'
import { addSurroundings } from '../view/surroundings.ts'
import { isBlinking, STRIPES, WormHead } from '../view/worm-head.ts'
import type { Garden } from './garden.ts'
import { KINDS } from './kinds.ts'
import { ThingsView } from './things-view.ts'
import { FRUIT_PAINT } from './toy-models.ts'
import { middleOf, MOST, type Fruit, type Happening, type Toy } from './toy.ts'

const PALETTE = SEASONS.spring
const PETALS = [...PARTY, '#ff9fc6'].map((colour) => new Color(colour))
const SECONDS = { falling: 0.45, giggling: 1.1, gulping: 0.4, sprouting: 0.35 }

const roundFruit = (colour: string) =>
  build((model) => {
    model.add(SHAPES.ball, colour, { size: 0.76 })
    model.add(SHAPES.gem, '#2fb94f', { at: [0.12, 0.4, 0], size: [0.34, 0.08, 0.2], turn: [0, 0, 0.4] })
  })

export class GardenScene {
  readonly #kit
  readonly #camera = new LawnCamera()
  readonly #still
  readonly #things
  readonly #head
  readonly #crowds
  readonly #confetti
  /** When each fruit fell, or was last touched. */
  readonly #fruitTimes = new WeakMap<Fruit, { fell: number; touched: number }>()
  #board: Board | null = null
  #clock = 0
  #last = { tickled: -9, ate: -9 }

  constructor(
    private readonly stage: LentStage,
    lifetime: Lifetime,
  ) {
    const kit = (this.#kit = new Kit(lifetime))
    kit.scene.background = new Color(PALETTE.ground)
    keepStill((this.#still = kit.mesh()))
    this.#still.material = kit.own(paint({}, DAYLIGHT))
    this.#things = new ThingsView(kit)
    this.#head = new WormHead(kit)
    this.#confetti = new Confetti(kit)
    this.#crowds = {
      segments: kit.crowd(segmentModel(), MOST.segments),
      sprouts: kit.crowd(
        build((model) => bloom(model, 6, '#ffffff', '#ffc060')),
        MOST.sprouts,
      ),
      apple: kit.crowd(appleModel(), MOST.fruit),
      orange: kit.crowd(roundFruit(FRUIT_PAINT.orange), MOST.fruit),
      plum: kit.crowd(roundFruit(FRUIT_PAINT.plum), MOST.fruit),
    }
  }

  react(happening: Happening, board: Board): void {
    const at =
      'thing' in happening
        ? middleOf(happening.thing.spot ?? 0)
        : 'fruit' in happening
          ? happening.fruit
          : happening.at
    const { x, z } = board.ground(at)
    const burst = (colour: string, count: number, force = 1) =>
      this.#confetti.burst(x, z, colour, count, force)
    if (happening.kind === 'poked') this.#things.poke(happening.thing)
    if (happening.kind === 'poked') burst(KINDS[happening.thing.kind].colour, 12)
    if (happening.kind === 'ate') burst(FRUIT_PAINT[happening.fruit.kind], 14)
    if (happening.kind === 'rustled') for (const colour of PALETTE.petals) burst(colour, 5)
    if (happening.kind === 'tickled') burst('#ff4f8f', 10)
    if (happening.kind === 'counted-all') for (const colour of PARTY) burst(colour, 18, 2.2)
    if (happening.kind === 'ate' || happening.kind === 'tickled') this.#last[happening.kind] = this.#clock
    if (happening.kind === 'dropped' || happening.kind === 'recounted')
      this.#fruitTimes.set(happening.fruit, {
        fell: this.#clock,
        ...this.#fruitTimes.get(happening.fruit),
        touched: this.#clock,
      })
  }

  draw({ toy, things, held }: Garden, board: Board, hat: Hat | null, seconds: number): void {
    this.#clock += seconds
    if (board !== this.#board) this.#lay((this.#board = board))
    this.#kit.beginFrame(true)
    for (const crowd of Object.values(this.#crowds)) crowd.clear()
    this.#drawWorm(toy, board, hat, seconds)
    this.#drawOnTheGround(toy, board)
    this.#things.draw(things.peek(), held.peek(), board, seconds)
    this.#confetti.draw(seconds)
    this.stage.render({ scene: this.#kit.scene, camera: this.#camera, stillVersion: this.#still.geometry })
  }

  #lay(board: Board): void {
    const model = new Model()
    const corner = board.ground({ x: WIDTH / 2 + WIDTH / SPOTS.across, y: HEIGHT / 2 + HEIGHT / SPOTS.down })
    for (let spot = 0; spot < SPOTS.all; spot++) {
      const { x, z } = board.ground(middleOf(spot))
      const isLight = (spot + Math.floor(spot / SPOTS.across)) % 2 === 0
      model.add(SHAPES.tile, isLight ? PALETTE.lawn[0] : '#a4e558', {
        at: [x, 0, z],
        size: [Math.abs(corner.x), 1, Math.abs(corner.z)],
      })
    }
    addEdging(model, board, PALETTE)
    addSurroundings(model, board, PALETTE)
    reshape(this.#still, model.geometry())
    this.#camera.frame(board)
  }

  #drawWorm(
    { worm, goal, head: headAt, isAsleep }: Toy,
    board: Board,
    hat: Hat | null,
    seconds: number,
  ): void {
    const [giggle, gulp] = [
      (this.#clock - this.#last.tickled) / SECONDS.giggling,
      (this.#clock - this.#last.ate) / SECONDS.gulping,
    ]
    const { segments } = this.#crowds
    const head = this.#head.mesh
    for (const [part, at] of worm.entries()) {
      const { x, z } = board.ground(at)
      const size =
        (part === 0 ? 1.35 : part === worm.length - 1 ? 0.78 : 1) * (1 + 0.3 * bump(gulp - part * 0.2))
      const hop =
        bump(giggle) * Math.abs(Math.sin(this.#clock * 13 - part * 0.7)) +
        (isAsleep ? 0.02 : 0.08) * (1 + Math.sin(this.#clock * (isAsleep ? 2 : 7) - part))
      const placed = part === 0 ? head : segments.next
      placed.position.set(x, size * 0.44 + hop, z + (part === 0 ? 0.15 : 0))
      placed.scale.setScalar(size)
      if (part > 0) segments.add(STRIPES[part % 2])
      this.#kit.blob(x, z, size)
    }
    const aside = goal ? Math.sign(board.ground(goal).x - board.ground(headAt).x) * 0.5 : 0
    head.rotation.set(
      -0.62,
      head.rotation.y + (aside - head.rotation.y) * easing(10, seconds),
      0.35 * bump(giggle) * Math.sin(this.#clock * 16),
    )
    this.#head.show(
      giggle < 1 || gulp < 1 ? 'open' : 'smile',
      isAsleep || giggle < 1 || isBlinking(this.#clock),
      hat,
    )
  }

  #drawOnTheGround({ fruit, sprouts, tick }: Toy, board: Board): void {
    for (const each of fruit) {
      const { fell = -9, touched = -9 } = this.#fruitTimes.get(each) ?? {}
      const share = Math.min(1, (this.#clock - fell) / SECONDS.falling)
      const { x, z } = board.ground({
        x: each.from.x + (each.x - each.from.x) * share,
        y: each.from.y + (each.y - each.from.y) * share,
      })
      const crowd = this.#crowds[each.kind]
      crowd.next.position.set(
        x,
        0.42 + 2 * (1 - share * share) + 0.7 * bump((this.#clock - touched) * 2.2),
        z,
      )
      crowd.next.scale.setScalar(1.1)
      crowd.add()
    }
    const crowd = this.#crowds.sprouts
    for (const sprout of sprouts) {
      const { x, z } = board.ground(sprout)
      crowd.next.position.set(x, 0.2, z)
      crowd.next.rotation.set(0.5, sprout.tick, 0)
      crowd.next.scale.setScalar(
        0.8 * sprung(Math.min(1, (tick - sprout.tick) / TICKS_PER_SECOND / SECONDS.sprouting)),
      )
      crowd.add(PETALS[sprout.tick % PETALS.length])
    }
  }
}
