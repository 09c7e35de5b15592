// Turns taps, drags and keys into aims, commands and moves of the view.
import { signal } from '@preact/signals'
import type { Dragged } from '#engine/drags.ts'
import type { Point } from '#engine/gestures.ts'
import type { Controls } from '#engine/input.ts'
import { OFFSETS, type Direction } from '#shared/direction.ts'
import type { Camera } from './camera.ts'
import { nextToolUse } from './hints.ts'
import type { Play } from './play.ts'
import { aimAtPlace, aimAtSticklets, distanceTo, everyAim, type Aim } from './rules/aiming.ts'
import { targetsFor } from './rules/forecast.ts'
import { TOOLS, type Tool } from './rules/tools.ts'
import { LAST_HINT } from './trip.ts'
import { SOUNDS } from './view/sounds.ts'

const TICKS_BETWEEN_AIMS = 8
const REFUSAL_TICKS = 150
const SIGN_REACH_TILES = 0.9
const KEY_PAN_TILES = 4
export const ZOOM_STEP = 1.35
/** A tool held this near the side of the room pans the view, by so many pixels a tick. */
const EDGE = { share: 0.06, pixels: 9 }

export class StickletControls implements Controls {
  /** What using the tool now would do. It is shown as a ghost. */
  readonly aim = signal<Aim | null>(null)
  /** A tool on its way from the toolbar, and where on the screen it is. */
  readonly dragging = signal<{ tool: Tool; at: Point } | null>(null)
  #pointer: Point | null = null
  /** The place in `everyAim` that the keys have reached. */
  #stepped: number | null = null
  #refusedTicks = 0
  #ticks = 0

  constructor(
    private readonly play: Play,
    private readonly camera: Camera,
    private readonly pick: (at: Point) => number[],
  ) {}

  readonly drag: Dragged = {
    point: (at) => {
      this.#pointer = at
      this.#stepped = null
      if (at) this.#takeAim()
    },
    pan: (by) => this.camera.move((lens) => lens.panned(by)),
    zoom: (times, about) => this.camera.move((lens) => lens.zoomed(times, about)),
  }

  tap(at: Point): void {
    const { trip } = this.play
    if (trip.inHand) return this.#commit(this.#aimAt(trip.inHand, at))
    const point = this.camera.lens.peek().inLevel(at)
    const sign = trip.state.signs.find(
      ({ job }) => distanceTo({ x: point.x, y: point.y + 0.3 }, job.site) <= SIGN_REACH_TILES,
    )
    if (sign) trip.use({ kind: 'lift', job: sign.job })
    else this.play.extension?.tap?.(point)
  }

  pressTool(tool: Tool): void {
    const { trip } = this.play
    if (trip.inHand === tool) trip.putAway()
    else trip.choose(tool)
    this.#stepped = null
    this.#refusedTicks = 0
    this.#takeAim()
  }

  dragTool(tool: Tool, at: Point): void {
    this.dragging.value = { tool, at }
    this.#takeAim()
  }

  /** Over the interface, or cancelled, it goes back in the toolbar. */
  dropTool(isOverLevel: boolean): void {
    const [dragged, aim] = [this.dragging.peek(), this.aim.peek()]
    this.dragging.value = null
    if (!dragged || !aim || !isOverLevel) return this.#takeAim()
    if ('job' in aim) this.play.trip.choose(dragged.tool, aim.command)
    else this.#refuse(aim)
  }

  hint(): void {
    const { trip } = this.play
    trip.askForHint()
    const step = nextToolUse(trip.level, trip.state)
    if (step && trip.hints === LAST_HINT) this.camera.show(step.site)
  }

  rewind(): void {
    if (!this.play.trip.canRewind) return
    this.play.trip.rewind(this.play.isStuck.peek() ? 'to-trouble' : 'a-little')
    this.play.context.play(SOUNDS.rewind)
  }

  zoom(times: number): void {
    this.camera.move((lens) => lens.zoomed(times))
  }

  /** With a tool in hand, left and right step through what it can be used on; up and down swap Sticklets for places. */
  direction(direction: Direction): void {
    if (this.play.extension?.hasTray?.()) return
    const { inHand, state } = this.play.trip
    const { x, y } = OFFSETS[direction]
    const aims = inHand ? everyAim(state, inHand) : []
    if (aims.length === 0) return this.camera.glideBy({ x: x * KEY_PAN_TILES, y: y * KEY_PAN_TILES })
    const firstPlace = Math.max(
      0,
      aims.findIndex(({ sticklet }) => sticklet === null),
    )
    const from = this.#stepped ?? (firstPlace > 0 ? 0 : -x)
    this.stepTo(y === 0 ? (from + x + aims.length) % aims.length : from < firstPlace ? firstPlace : 0)
  }

  /** Shows what the tool would do at one of `everyAim`. */
  stepTo(index: number): void {
    this.#stepped = index
    this.#pointer = null
    this.#refusedTicks = 0
    this.#takeAim()
    const aim = this.aim.peek()
    if (aim && 'job' in aim) this.camera.show(aim.job.site)
  }

  key(key: string): boolean {
    const { trip } = this.play
    const tool = TOOLS[Number(key) - 1]
    const actions = new Map<string, () => void>([
      [' ', () => trip.setGoing(!trip.isGoing)],
      [
        'enter',
        () =>
          trip.inHand ? this.#commit(this.aim.peek()) : this.play.extension?.enter?.() || trip.setGoing(true),
      ],
      ['backspace', () => trip.putAway()],
      ['f', () => trip.setFast(!trip.fast)],
      ['r', () => this.rewind()],
      ['n', () => trip.restart()],
      ['h', () => this.hint()],
      ['+', () => this.zoom(ZOOM_STEP)],
      ['=', () => this.zoom(ZOOM_STEP)],
      ['-', () => this.zoom(1 / ZOOM_STEP)],
    ])
    const action = tool ? () => this.pressTool(tool) : actions.get(key.toLowerCase())
    action?.()
    return action !== undefined
  }

  tick(): void {
    const dragged = this.dragging.peek()
    if (dragged) this.#panAtEdge(dragged.at)
    this.#refusedTicks = Math.max(0, this.#refusedTicks - 1)
    if (++this.#ticks % TICKS_BETWEEN_AIMS === 0 || !this.play.trip.inHand) this.#takeAim()
  }

  #panAtEdge({ x, y }: Point): void {
    const { left, top, width } = this.camera.lens.peek().room
    const share = (x - left) / width
    const by = {
      x: share < EDGE.share ? EDGE.pixels : share > 1 - EDGE.share ? -EDGE.pixels : 0,
      y: y < top ? EDGE.pixels : 0,
    }
    if (by.x || by.y) this.camera.move((lens) => lens.panned(by))
  }

  /** A Sticklet with no use for the tool does not hide a place behind it. */
  #aimAt(tool: Tool, at: Point): Aim {
    const { state } = this.play.trip
    const atSticklet = aimAtSticklets(state, tool, this.pick(at))
    const atPlace = aimAtPlace(state, tool, this.camera.lens.peek().inLevel(at))
    return atSticklet && ('job' in atSticklet || !('job' in atPlace)) ? atSticklet : atPlace
  }

  #takeAim(): void {
    const { inHand, state } = this.play.trip
    const dragged = this.dragging.peek()
    if (this.#refusedTicks > 0 && !dragged && !this.#pointer) return
    let aim: Aim | null = null
    if (dragged) aim = aimAtPlace(state, dragged.tool, this.camera.lens.peek().inLevel(dragged.at))
    else if (inHand && this.#pointer) aim = this.#aimAt(inHand, this.#pointer)
    else if (inHand)
      aim =
        (this.#stepped === null ? targetsFor(state, inHand)[0] : everyAim(state, inHand)[this.#stepped]) ??
        null
    if (JSON.stringify(aim) !== JSON.stringify(this.aim.peek())) this.aim.value = aim
  }

  #commit(aim: Aim | null): void {
    if (!aim) return
    if ('job' in aim) this.play.trip.use(aim.command)
    else this.#refuse(aim)
    this.#stepped = null
  }

  #refuse(aim: Aim): void {
    this.aim.value = aim
    this.#refusedTicks = REFUSAL_TICKS
    this.play.context.play(SOUNDS.refuse)
  }
}
