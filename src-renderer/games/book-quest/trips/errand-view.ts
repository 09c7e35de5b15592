// Draws an errand's props as they glide to their places, and frames it above its tray.
import { Color, MathUtils, Vector3 } from 'three'
import type { Kit } from '#engine/drawing/kit.ts'
import { reshape } from '#engine/drawing/kit.ts'
import type { Size } from '#engine/drawing/stage.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { at } from '../rules/ground.ts'
import type { Tale } from '../rules/prizes.ts'
import { DARK_WOOD, WOOD } from '../models/buildings.ts'
import { RESTING, waving } from '../view/cast.ts'
import type { Shot } from '../view/movie.ts'
import { assemble, INK, QUARTER, sculpt, SIDES, type Add } from '../models/sculpt.ts'
import type { Layout, Prop } from './errand-layout.ts'

const CAMERA = { back: 8.5, up: 1.7 }
/** The frame's buttons are in this strip of the screen. */
const TOP_PIXELS = 40
const EASING = { usual: 9, carrying: 2.6 }
const MOST_OF_A_PROP = 20

const THINGS: Record<Tale, (add: Add) => void> = {
  story: () => {},
  seaside(add) {
    for (const lean of [-0.6, -0.2, 0.2, 0.6])
      add(
        'pip',
        Math.abs(lean) > 0.3 ? '#ff8fb3' : '#ffb8d0',
        [-lean * 0.19, 0.02, 0],
        [0.15, 0.36, 0.12],
        [0, 0, lean],
      )
    add('gem', '#ff6f9c', [0, -0.14, 0], [0.22, 0.12, 0.12])
  },
  snow: (add) => add('bead', '#d3ecff', [0, 0, 0], 0.39),
  museum(add) {
    add('bead', '#fff3b8', [0, 0, 0], [0.32, 0.41, 0.32])
    for (const side of SIDES) add('gem', '#35b9a0', [side * 0.06, side * 0.07, 0.13], [0.1, 0.1, 0.06])
  },
}

const MODELS: Record<Exclude<Prop['model'], 'thing'>, (add: Add) => void> = {
  cart(add) {
    add('box', '#f0413f', [0, 0.33, 0], [2.3, 0.16, 0.8])
    add('box', '#2f5fb8', [0, 1, -0.42], [2.3, 1.35, 0.06])
    // Two rows of five, as on a ten frame.
    for (const place of run(0, 10))
      add(
        'coin',
        '#7fb0ff',
        [((place % 5) - 2) * 0.42, 0.68 + Math.floor(place / 5) * 0.42, -0.37],
        [0.36, 0.36, 1],
      )
    add('box', '#ffd83a', [0, 1.7, -0.42], [2.4, 0.1, 0.12])
    for (const side of SIDES) add('box', '#ffd83a', [side * 1.15, 1.03, -0.42], [0.1, 1.35, 0.12])
    add('post', DARK_WOOD, [-1.3, 0.55, 0], [0.07, 0.7, 0.07], [0, 0, 0.7])
    for (const side of SIDES) add('can', INK, [side * 0.8, 0.18, 0.42], [0.36, 0.1, 0.36], [QUARTER, 0, 0])
  },
  coin: (add) => add('disc', 'white', [0, 0, 0], 0.58, [QUARTER, 0, 0]),
  stone: (add) => add('drum', 'white', [0, 0, 0], [0.8, 0.28, 0.85]),
  weight: (add) => add('box', 'white', [0, 0, -0.1], [0.57, 0.48, 0.3]),
  pan(add) {
    add('drum', '#ffc93b', [0, 0, 0], [2, 0.08, 1])
    for (const side of SIDES)
      add('post', WOOD, [side * 0.47, 0.78, -0.3], [0.04, 1.8, 0.04], [0, 0, side * 0.55])
  },
  bar: (add) => add('box', 'white', [0, 0.5, 0], 1),
}

export class ErrandView {
  readonly #crowds
  readonly #places = new Map<string, { at: Vector3; roll: number }>()
  readonly #colours = new Map<string, Color>()
  readonly #goal = new Vector3()
  #tale: Tale | null = null

  constructor(kit: Kit) {
    // Coins and weights are unlit, so that the numbers on them can be read.
    const crowd = (model: keyof typeof MODELS) =>
      kit.crowd(
        (['coin', 'weight', 'bar'].includes(model) ? assemble : sculpt)(MODELS[model]),
        MOST_OF_A_PROP,
      )
    const thing = kit.crowd(sculpt(THINGS.seaside), MOST_OF_A_PROP)
    kit.own({ dispose: () => thing.mesh.geometry.dispose() })
    this.#crowds = {
      thing,
      cart: crowd('cart'),
      coin: crowd('coin'),
      stone: crowd('stone'),
      weight: crowd('weight'),
      pan: crowd('pan'),
      bar: crowd('bar'),
    }
  }

  /** What is new comes from Jordan's hand. */
  draw(layout: Layout | null, tale: Tale, seconds: number, isCarrying: boolean): void {
    for (const crowd of Object.values(this.#crowds)) crowd.clear()
    if (tale !== this.#tale) reshape(this.#crowds.thing.mesh, sculpt(THINGS[(this.#tale = tale)]))
    const { props = [], jordan = at(0, 0) } = layout ?? {}
    const share = 1 - Math.exp(-EASING[isCarrying ? 'carrying' : 'usual'] * seconds)
    const names = new Set(['jordan', ...props.map(({ name }) => name)])
    for (const name of this.#places.keys()) if (!names.has(name)) this.#places.delete(name)
    this.#eased('jordan', this.#goal.set(jordan.x, 0, jordan.z), 0, share)
    for (const { name, model, at: place, size = [1, 1, 1] as const, roll = 0, colour = 'white' } of props) {
      const isHanded = (model === 'coin' || model === 'weight') && !this.#places.has(name)
      if (isHanded) this.#places.set(name, { at: new Vector3(jordan.x, 0.9, jordan.z), roll })
      const now = this.#eased(name, this.#goal.set(...place), roll, share)
      const { next } = this.#crowds[model]
      next.position.copy(now.at)
      next.rotation.set(0, 0, now.roll)
      next.scale.set(...size)
      if (!this.#colours.has(colour)) this.#colours.set(colour, new Color(colour))
      this.#crowds[model].add(this.#colours.get(colour))
    }
  }

  shot({ view, jordan }: Layout, screen: Size, trayPixels: number, now: number, isCheering: boolean): Shot {
    const { x, z } = this.#places.get('jordan')?.at ?? jordan
    const toGo = Math.min(1, Math.abs(jordan.x - x) * 3)
    const camera = [view.at[0], view.at[1] + CAMERA.up, view.at[2] + CAMERA.back] as const
    const free = Math.max(0.3, 1 - (trayPixels + TOP_PIXELS) / screen.height)
    const tall = Math.max(view.height / free, (view.width * screen.height) / screen.width)
    const hop = isCheering ? Math.abs(Math.sin(now * 7)) * 0.3 : Math.abs(Math.sin(now * 11)) * 0.2 * toGo
    return {
      camera,
      lookingAt: view.at,
      framing: {
        fov: MathUtils.radToDeg(2 * Math.atan(tall / 2 / CAMERA.back)),
        liftPixels: (trayPixels - TOP_PIXELS) / 2,
      },
      actors: [
        {
          who: 'jordan',
          x,
          z,
          facing: at(x + (jordan.x - x) * 12 + 1, camera[2]),
          hop: (jordan.lift ?? 0) + hop,
          stride: Math.sin(now * 12) * 0.7 * toGo,
          arms: isCheering ? [waving(now), waving(now + 1)] : [RESTING, RESTING],
        },
      ],
    }
  }

  #eased(name: string, goal: Vector3, roll: number, share: number) {
    const now = this.#places.get(name) ?? { at: goal.clone(), roll }
    this.#places.set(name, now)
    now.at.lerp(goal, share)
    // A clock's hands go the short way round.
    now.roll += Math.atan2(Math.sin(roll - now.roll), Math.cos(roll - now.roll)) * share
    return now
  }
}
