// Turns keys, the pad, drags and taps into commands.
import { signal } from '@preact/signals'
import type { Point } from '#engine/gestures.ts'
import type { Controls } from '#engine/input.ts'
import type { Direction } from '#shared/direction.ts'
import type { Play } from './play.ts'
import { STILL, type Command, type Steering } from './rules/state.ts'

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
}
const LETTERS: Readonly<Record<string, Direction>> = { KeyW: 'up', KeyS: 'down', KeyA: 'left', KeyD: 'right' }

/** A drag across the screen's longer side turns this far. */
const TURN_PER_SCREEN = 2.6
/** The side arrows step as they turn, so that four arrows are enough to go anywhere and to aim. */
const SIDESTEP_WHILE_TURNING = 0.25

export class QuestControls implements Controls {
  /** The pad's arrows that are down, by pointer. */
  readonly pad = signal<ReadonlyMap<number, readonly Direction[]>>(new Map())
  readonly #keys = new Set<string>()
  /** Pressed since the last tick, so that the shortest tap still takes a step. */
  readonly #justPressed = new Set<string>()
  #isLooking = false

  constructor(
    private readonly play: Play,
    private readonly commandAt: (at: Point) => Command,
  ) {}

  readonly drag = {
    point: () => void (this.#isLooking = false),
    zoom: () => {},
    pan: ({ x, y }: Point) => {
      const { width, height } = this.play.context.stage.size.peek()
      const perPixel = TURN_PER_SCREEN / Math.max(width, height)
      this.#isLooking = true
      this.play.do({ kind: 'look', yaw: -x * perPixel, pitch: -y * perPixel * 0.6 })
    },
  }

  readonly held = {
    down: (code: string) => {
      if (code === 'Space') this.play.do({ kind: 'throw' })
      else if (code in ARROWS || code in LETTERS) {
        // Otherwise Space would go on pressing a button that was reached with Tab.
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
        this.#keys.add(code)
        this.#justPressed.add(code)
      } else return false
      return true
    },
    up: (code: string) => void this.#keys.delete(code),
    letGo: () => {
      this.#keys.clear()
      this.#justPressed.clear()
      this.pad.value = new Map()
    },
  }

  tap(at: Point): void {
    this.play.do(this.commandAt(at))
  }

  key(key: string): boolean {
    const letter = key.toLowerCase()
    if (letter === 'e' || key === 'Enter') this.play.do({ kind: 'use' })
    else if (letter === 'b') this.play.open('book')
    else if (letter === 'v') this.play.open('save')
    else if (letter === 'm') this.play.toggleMusic()
    else return false
    return true
  }

  /** Null lifts the finger. */
  press(pointer: number, arrows: readonly Direction[] | null): void {
    const pad = new Map(this.pad.peek())
    if (arrows) pad.set(pointer, arrows)
    else pad.delete(pointer)
    this.pad.value = pad
  }

  tick(): void {
    this.play.do({ kind: 'steer', ...this.#steering() })
    this.#justPressed.clear()
  }

  #steering(): Steering {
    const keys = [...this.#keys, ...this.#justPressed]
    if (keys.length + this.pad.peek().size === 0) return STILL
    const arrows = new Set([...keys.map((code) => ARROWS[code]), ...[...this.pad.peek().values()].flat()])
    const letters = new Set(keys.map((code) => LETTERS[code]))
    const isDown = (way: Direction) => Number(arrows.has(way) || letters.has(way))
    const leftward = (held: ReadonlySet<Direction | undefined>) =>
      Number(held.has('left')) - Number(held.has('right'))
    // Someone who is looking with a finger wants the arrows only to step.
    const turn = this.#isLooking ? 0 : leftward(arrows)
    return {
      forward: isDown('up') - isDown('down'),
      left: leftward(letters) || leftward(arrows) * (turn ? SIDESTEP_WHILE_TURNING : 1),
      turn,
    }
  }
}
