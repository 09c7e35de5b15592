// Moves the view: by hand, in a fly-over as a large level opens, and after the Sticklets when left alone.
import { signal } from '@preact/signals'
import type { Point } from '#engine/gestures.ts'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import type { Level } from './level.ts'
import { spotsOf, tileAt, type Spot } from './rules/land.ts'
import { Lens, type Room } from './view/lens.ts'

const FLY_OVER = { waitTicks: 45, ticks: 3.5 * TICKS_PER_SECOND }
const EASING = { asked: 0.14, following: 0.025 }
/** After the player moves the view, it stays where they put it for this long. */
const HANDS_OFF_TICKS = 8 * TICKS_PER_SECOND
/** This many tiles above the lowest view, the wind can be heard. */
const WINDY_TILES = 2.5
/** In pixels. */
const SMALLEST_TILE_OF_A_WHOLE_PUZZLE = 32

const middleOf = ({ x, y }: Spot): Point => ({ x: x + 0.5, y: y + 0.5 })
const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})
const isNear = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) < 0.02

export class Camera {
  readonly lens
  #flight: { from: Point; to: Point; ticks: number } | null = null
  #goal: Point | null = null
  #handsOff = 0

  constructor(level: Level, room: Room) {
    this.lens = signal(new Lens(level.land, room, { x: 0, y: 0 }))
  }

  get isFlying(): boolean {
    return this.#flight !== null
  }

  get isHighUp(): boolean {
    const lens = this.lens.peek()
    return lens.at({ x: lens.middle.x, y: Infinity }).middle.y - lens.middle.y > WINDY_TILES
  }

  /** From the portal back to the door, unless both are in view. */
  open({ land, doors, origin }: Level, flies: boolean): void {
    const portal = spotsOf(land).find((spot) => tileAt(land, spot) === 'portal')
    const { room } = this.lens.peek()
    const usual = new Lens(land, { ...room, pansLow: false }, middleOf(doors[0] ?? { x: 0, y: 0 }))
    // A generated puzzle is planned as a whole, so it is shown whole wherever that leaves it large enough.
    const whole = usual.zoomed(0)
    const home = origin.kind === 'puzzle' && whole.scale >= SMALLEST_TILE_OF_A_WHOLE_PUZZLE ? whole : usual
    const far = home.at({ x: land.width - home.middle.x, y: land.height - home.middle.y })
    const atPortal = portal ? home.at(middleOf(portal)) : far
    // Where the portal is beside the door, the unseen end is the one to show.
    const start = isNear(atPortal.middle, home.middle) ? far : atPortal
    this.#goal = null
    this.#handsOff = 0
    this.#flight =
      flies && !isNear(start.middle, home.middle)
        ? { from: start.middle, to: home.middle, ticks: -FLY_OVER.waitTicks }
        : null
    this.lens.value = (this.#flight ? start : home).within(room)
  }

  fit(change: Partial<Room>): void {
    const lens = this.lens.peek()
    this.lens.value = lens.within({ ...lens.room, ...change })
  }

  fitInto({ left, top, width, height }: DOMRect): void {
    if (width * height > 0) this.fit({ left, top, width, height })
  }

  /** The player's own move, which ends any other. */
  move(change: (lens: Lens) => Lens): void {
    this.#takeOver(null)
    this.lens.value = change(this.lens.peek())
  }

  glideBy(tiles: Point): void {
    const from = this.#goal ?? this.lens.peek().middle
    this.#takeOver(this.lens.peek().at({ x: from.x + tiles.x, y: from.y + tiles.y }).middle)
  }

  show(spot: Spot): void {
    this.#takeOver(this.lens.peek().showing(middleOf(spot)).middle)
  }

  tick(following: Spot | null): void {
    const lens = this.lens.peek()
    const flight = this.#flight
    this.#handsOff = Math.max(0, this.#handsOff - 1)
    if (flight) {
      const share = Math.max(0, ++flight.ticks / FLY_OVER.ticks)
      this.lens.value = lens.at(between(flight.from, flight.to, share * share * (3 - 2 * share)))
      if (share >= 1) this.#flight = null
      return
    }
    const goal =
      this.#goal ??
      (following && this.#handsOff === 0 ? lens.showing(middleOf(following)).middle : lens.middle)
    if (isNear(lens.at(goal).middle, lens.middle)) this.#goal = null
    else this.lens.value = lens.at(between(lens.middle, goal, this.#goal ? EASING.asked : EASING.following))
  }

  #takeOver(goal: Point | null): void {
    this.#flight = null
    this.#goal = goal
    this.#handsOff = HANDS_OFF_TICKS
  }
}
