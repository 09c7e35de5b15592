// A child at work on one level: the brush in hand, strokes of it, and going between building and trying.
import { signal } from '@preact/signals'
import { outsideTheWorlds, type Origin } from '../level.ts'
import { levelFrom } from '../levels/level-writer.ts'
import { PLOT } from '../levels/plot.ts'
import { STANDING } from '../levels/signs.ts'
import { LAST_LEVEL } from '../levels/worlds.ts'
import type { Extension } from '../parts.ts'
import type { Play } from '../play.ts'
import { isSame, type Spot } from '../rules/land.ts'
import { madeIn } from '../save.ts'
import { SOUNDS } from '../view/sounds.ts'
import type { Draft } from './draft.ts'
import { brushed, RUBBER, tilesBetween } from './painting.ts'
import { STICKERS_FOR_A_SECOND_DOOR } from './pieces.ts'

export const TABS = ['land', 'things', 'tools', 'scenery'] as const

export class Workbench {
  readonly tab = signal<(typeof TABS)[number]>('land')
  /** A sign of the map, or the hand that moves the view. */
  readonly brush = signal<string>('%')
  /** Where the keys paint. Null until they are used. */
  readonly cursor = signal<Spot | null>(null)
  readonly card = signal<'name' | 'share' | 'throw-away' | null>(null)
  /** The stickers that the last locked piece wanted. */
  readonly wanted = signal<number | null>(null)
  /** A hand shows the way through a child's first level, with no words. */
  readonly lesson
  readonly #origin: Origin
  readonly #strokes = new Map<number, Spot>()
  #hasChanged = false

  constructor(
    readonly play: Play,
    readonly draft: Draft,
    private readonly extension: () => Extension,
  ) {
    this.#origin = { kind: 'made', id: draft.id }
    this.lesson = signal<'paint' | 'try' | null>(
      madeIn(play.context.save.value).length === 0 ? 'paint' : null,
    )
  }

  get stickers(): number {
    const { allowed, stickers } = this.play.context
    return allowed.openLevels >= LAST_LEVEL ? Infinity : stickers().length
  }

  /** Does it if it has been earned, and otherwise says what it takes. */
  ifEarned(stickers: number, act: () => void): void {
    this.wanted.value = stickers > this.stickers ? stickers : null
    if (stickers <= this.stickers) act()
  }

  build(): void {
    this.#enter('building')
  }

  tryOut(): void {
    this.lesson.value = null
    this.#strokes.clear()
    this.draft.keep()
    this.#enter('playing')
  }

  leave(): void {
    this.draft.keep()
    this.play.showMap()
  }

  change(...change: Parameters<Draft['change']>): void {
    this.draft.change(...change)
    this.draft.keep()
    this.build()
  }

  undo(): void {
    this.draft.undo()
    this.build()
    this.play.context.play(SOUNDS.rewind)
  }

  /** Each finger has a stroke of its own. Strokes made together are undone together. */
  touch(finger: number, spot: Spot): void {
    const last = this.#strokes.get(finger)
    if (this.#strokes.size === 0) this.#hasChanged = false
    this.#strokes.set(finger, spot)
    const sign = this.brush.peek()
    // Things are put down one to a touch.
    if (last && (isSame(last, spot) || STANDING.includes(sign))) return
    const { rows: before } = this.draft.sheet
    const doors = this.stickers >= STICKERS_FOR_A_SECOND_DOOR ? 2 : 1
    const rows = (last ? tilesBetween(last, spot) : [spot]).reduce(
      (now, tile) => brushed(now, tile, sign, doors),
      before,
    )
    if (rows === before) return
    this.draft.change({ rows }, this.#hasChanged)
    this.#hasChanged = true
    this.play.context.play(sign === RUBBER ? SOUNDS.puff : SOUNDS.place)
    this.build()
  }

  lift(finger: number): void {
    if (!this.#strokes.delete(finger)) return
    this.draft.keep()
    if (this.#hasChanged && this.lesson.peek()) this.lesson.value = 'try'
  }

  moveCursor(by: Spot): Spot {
    const { x, y } = this.cursor.peek() ?? { x: PLOT.width / 2 - by.x, y: 7 - by.y }
    const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value))
    return (this.cursor.value = { x: within(x + by.x, PLOT.width), y: within(y + by.y, PLOT.height) })
  }

  paintAtCursor(): void {
    this.touch(-1, this.cursor.peek() ?? this.moveCursor({ x: 0, y: 0 }))
    this.lift(-1)
  }

  #enter(phase: 'building' | 'playing'): void {
    this.play.enterLevel(outsideTheWorlds(levelFrom(this.draft.sheet), this.#origin), this.extension, phase)
  }
}
