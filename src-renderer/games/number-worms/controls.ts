// Turns swipes, taps and keys into the rules' commands.
import { signal, type ReadonlySignal } from '@preact/signals'
import type { Point } from '#engine/gestures.ts'
import type { Controls } from '#engine/input.ts'
import type { Direction } from '#shared/direction.ts'
import { plainSigns } from '#shared/learning/questions/typed-answer.ts'
import { format } from '#shared/text/format.ts'
import { fruitLabel } from './fruit-label.ts'
import type { Playing } from './round.ts'
import type { Cell } from './rules/lawn.ts'
import { headOf } from './rules/state.ts'
import { isNumberKey, TypedNumber } from './typed-number.ts'
import { FRUIT_HEIGHT, type Board } from './view/board.ts'

/** A tap this near a fruit or its number means that fruit. */
const TAP_REACH = { cells: 1.15, fewestPixels: 44 }

/** What has been typed so far, and the cell of the head that it floats over. */
export interface Typed {
  text: string
  over: Cell
}

export class WormControls implements Controls {
  readonly typed = signal<Typed | null>(null)
  readonly #number = new TypedNumber()

  constructor(
    private readonly play: Playing,
    private readonly board: ReadonlySignal<Board>,
  ) {}

  direction(onScreen: Direction): void {
    this.play.round.command({ kind: 'steer', direction: this.board.peek().lawnDirection(onScreen) })
  }

  tap(at: Point): void {
    const board = this.board.peek()
    const reach = Math.max(TAP_REACH.fewestPixels, TAP_REACH.cells * board.scale)
    const [nearest] = this.play.round.state.fruit
      .map(({ option, cell }) => {
        const { x, y } = board.onScreen(cell, FRUIT_HEIGHT)
        return { option, distance: Math.hypot(x - at.x, y - at.y) }
      })
      .sort((a, b) => a.distance - b.distance)
    if (nearest && nearest.distance <= reach)
      this.play.round.command({ kind: 'send', option: nearest.option })
  }

  key(pressed: string): boolean {
    const key = plainSigns(pressed)
    // With nothing typed, Enter belongs to whichever button has the focus.
    if (!isNumberKey(key) || (key === 'Enter' && this.#number.text === '')) return false
    this.#sendTo(this.#number.key(key, this.#labels()))
    return true
  }

  tick(): void {
    if (this.#number.text !== '') this.#sendTo(this.#number.tick(this.#labels()))
  }

  /** What to type for each option: its number, without units or group marks. */
  #keysFor(): string[] {
    const { attempt } = this.play.round
    return (attempt?.prompt.options ?? []).map((_, option) =>
      format(fruitLabel(attempt, option), 'en')
        .replace(/[,$¢%°]/g, '')
        .replace('-', '−'),
    )
  }

  #labels(): string[] {
    const { state } = this.play.round
    return state.fruit.flatMap(({ option }) => this.#keysFor()[option] ?? [])
  }

  #sendTo(label: string | null): void {
    const { round } = this.play
    const [{ text }, over, shown] = [this.#number, headOf(round.state.worm), this.typed.peek()]
    if (text !== shown?.text || over !== shown.over) this.typed.value = text ? { text, over } : null
    if (label !== null) round.command({ kind: 'send', option: this.#keysFor().indexOf(label) })
  }
}
