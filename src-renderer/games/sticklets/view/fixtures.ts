// Doors, the portal, traps, machines, and what has been built.
import { Color, type BufferGeometry } from 'three'
import type { Kit } from '#engine/drawing/kit.ts'
import { above, beside, has, hasFooting, spotsOf, tileAt, type Land, type Spot } from '../rules/land.ts'
import type { GameEvent, State } from '../rules/state.ts'
import { beltArrow, DEPTH, wave } from './blocks.ts'
import { footOf, moved, progressOf, stand } from './placing.ts'
import {
  button,
  cactus,
  doorLeaf,
  doorway,
  lever,
  plank,
  portal,
  rungs,
  snapperJaw,
  snapperStalk,
  speck,
  spring,
  umbrellaStand,
} from './props.ts'

const SWIRL = {
  specks: 36,
  colours: ['#7a2ff0', '#b569ff', '#e3c2ff', '#d43ff0'].map((colour) => new Color(colour)),
}
/** Belts differ in colour as well as in their arrows. */
const ARROW_COLOURS = { 'belt-left': new Color('#ff8a5c'), 'belt-right': new Color('#ffe14d') }
/** A child may cover the whole of a level with one thing. */
const MOST_OF_A_KIND = 270
const Z = DEPTH.fixtures

export class Fixtures {
  readonly #crowds
  /** When each spring last threw someone. */
  readonly #bounces = new Map<string, number>()
  #known: { land: Land; spots: Spot[] } | null = null
  #seconds = 0

  constructor(kit: Kit) {
    const crowd = (geometry: BufferGeometry) => kit.crowd(geometry, MOST_OF_A_KIND)
    this.#crowds = {
      doorway: crowd(doorway()),
      doorLeaf: crowd(doorLeaf()),
      portal: crowd(portal()),
      speck: crowd(speck()),
      spring: crowd(spring()),
      a: crowd(button('a')),
      b: crowd(button('b')),
      lever: crowd(lever()),
      cactus: crowd(cactus()),
      snapperStalk: crowd(snapperStalk()),
      snapperJaw: crowd(snapperJaw()),
      rungs: crowd(rungs()),
      plank: crowd(plank()),
      umbrellaStand: crowd(umbrellaStand()),
      wave: crowd(wave()),
      beltArrow: crowd(beltArrow()),
    }
  }

  react(event: GameEvent): void {
    if (event.kind === 'bounced') this.#bounces.set(String([event.at.x, event.at.y]), this.#seconds)
  }

  /** `start` is the land as the level began. */
  draw(state: State, start: Land, blend: number, seconds: number): void {
    const { land } = state
    this.#seconds += seconds
    if (land !== this.#known?.land)
      this.#known = {
        land,
        spots: spotsOf(land).filter(
          (_, index) =>
            land.built[index] || !['air', 'dirt', 'rock', 'steel'].includes(land.tiles[index] ?? 'air'),
        ),
      }
    for (const crowd of Object.values(this.#crowds)) crowd.clear()
    for (const spot of this.#known.spots) {
      this.#drawTile(state, start, spot, (state.tick + blend) / 60)
      this.#drawBuilt(state, spot)
    }
    for (const sticklet of state.sticklets) {
      const { job } = sticklet
      const built = job?.cells.slice(0, Math.ceil(progressOf(sticklet, blend) * job.cells.length)) ?? []
      for (const spot of job?.tool === 'bridge' ? built : []) this.#plank(spot)
      for (const spot of job?.tool === 'ladder' ? built : []) this.#rungs(spot, sticklet.facing)
    }
  }

  /** Machines run on `levelSeconds`, so that they stop when time does. */
  #drawTile({ land, tick }: State, start: Land, spot: Spot, levelSeconds: number): void {
    const [crowds, now, foot, tile] = [this.#crowds, this.#seconds, footOf(spot), tileAt(land, spot)]
    const middle = { x: spot.x + 0.5, y: -spot.y - 0.5 }
    const [began, isPressed] = [tileAt(start, spot), tile === 'pressed']
    if (began === 'switch-a' || began === 'switch-b')
      stand(crowds[began === 'switch-a' ? 'a' : 'b'], foot, Z, {
        tall: isPressed ? 0.35 : 1.15 + 0.06 * Math.sin(now * 4),
      })
    if (began === 'lever') stand(crowds.lever, foot, Z, { turn: isPressed ? 0.6 : -0.6 })
    if (tile === 'cactus') stand(crowds.cactus, foot, Z, { turn: 0.05 * Math.sin(now * 2 + spot.x) })
    if (tile === 'water' && tileAt(land, above(spot)) !== 'water')
      stand(crowds.wave, moved(middle, 0, 0.04 * Math.sin(now * 3) - 0.02), 0)
    if (tile === 'portal') this.#portal(moved(foot, 0, 0.85))
    if (tile === 'door') {
      stand(crowds.doorway, foot, Z)
      stand(crowds.doorLeaf, moved(foot, -0.6, 0), Z + 0.1, { wide: Math.max(0.3, 1 - tick / 35) })
    }
    if (tile === 'spring') {
      const since = now - (this.#bounces.get(String([spot.x, spot.y])) ?? -9)
      stand(crowds.spring, foot, Z, { tall: 1 + 1.3 * Math.exp(-5 * since) * Math.sin(22 * since) })
    }
    if (tile === 'belt-left' || tile === 'belt-right') {
      const way = tile === 'belt-left' ? -1 : 1
      stand(crowds.beltArrow, moved(middle, way * 0.5 * (((levelSeconds * 2.5) % 1) - 0.5), 0), 0, {
        wide: way,
        colour: ARROW_COLOURS[tile],
      })
    }
    if (tile === 'snapper' || tile === 'fed-snapper') {
      const gape = tile === 'snapper' ? 0.15 + 0.45 * Math.abs(Math.sin(now * 2.5)) : 0
      stand(crowds.snapperStalk, moved(foot, 0.3, 0), Z)
      for (const jaw of [1, -1])
        stand(crowds.snapperJaw, moved(foot, 0.36, 0.7), Z + 0.1 + jaw * 0.02, {
          turn: -jaw * gape,
          tall: jaw * (gape ? 1 : 1.15 + 0.08 * Math.sin(now * 2)),
        })
    }
  }

  #drawBuilt({ land, machines }: State, spot: Spot): void {
    // A machine draws its own planks.
    if (has(land, spot, 'plank') && machines.length === 0) this.#plank(spot)
    if (has(land, spot, 'ladderLeft')) this.#rungs(spot, -1)
    if (has(land, spot, 'ladderRight')) this.#rungs(spot, 1)
    const ledge = has(land, spot, 'stand')
      ? ([-1, 1].find((side) => hasFooting(land, beside(spot, side))) ?? 0)
      : null
    if (ledge !== null) stand(this.#crowds.umbrellaStand, moved(footOf(spot), ledge * 0.8, 0.04), Z)
  }

  #plank(spot: Spot): void {
    stand(this.#crowds.plank, { x: spot.x + 0.5, y: -spot.y + 0.04 }, DEPTH.fronts + 0.4)
  }

  #rungs(spot: Spot, facing: number): void {
    stand(this.#crowds.rungs, moved(footOf(spot), facing * 0.14, -0.05), DEPTH.fronts + 0.4)
  }

  #portal(middle: Spot): void {
    const now = this.#seconds
    const size = 1 + 0.04 * Math.sin(now * 3)
    stand(this.#crowds.portal, middle, Z, { turn: now * 2.2, wide: size, tall: size })
    for (let index = 0; index < SWIRL.specks; index++) {
      const left = 1 - ((now * 0.45 + index * 0.618) % 1)
      const [angle, far, big] = [
        index * 1.3 + (1 - left) * 5,
        0.35 + 1.15 * left,
        0.22 * Math.sin(Math.PI * left),
      ]
      stand(this.#crowds.speck, moved(middle, Math.cos(angle) * far, Math.sin(angle) * far), Z + 0.2, {
        wide: big,
        tall: big,
        colour: SWIRL.colours[index % SWIRL.colours.length],
      })
    }
  }
}
