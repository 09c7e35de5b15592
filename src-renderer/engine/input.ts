import type { Direction } from '#shared/direction.ts'
import { Gestures, type Point } from './gestures.ts'
import type { Lifetime } from './lifetime.ts'

export interface Controls {
  /** A swipe, an arrow key or WASD, as seen on the screen. */
  direction(direction: Direction): void
  tap(at: Point): void
  /** Any other key. Returns whether the game used it. */
  key(key: string): boolean
}

/** By position, so that WASD is the same four keys on every layout. */
const DIRECTION_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
}

const SWIPE = { fewestPixels: 18, shareOfScreen: 0.025 }

/** Passes play input to a game while `enabled`. Touches that start on a button are the button's. */
export function listenForControls(
  surface: HTMLElement,
  controls: Controls,
  enabled: () => boolean,
  lifetime: Lifetime,
): void {
  const gestures = new Gestures(() =>
    Math.max(SWIPE.fewestPixels, SWIPE.shareOfScreen * Math.min(innerWidth, innerHeight)),
  )
  const pointOf = ({ clientX, clientY }: PointerEvent) => ({ x: clientX, y: clientY })

  function down(event: PointerEvent): void {
    const onButton = event.target instanceof Element && event.target.closest('button') !== null
    if (enabled() && !onButton && event.button === 0) gestures.down(event.pointerId, pointOf(event))
  }

  function move(event: PointerEvent): void {
    const direction = gestures.move(event.pointerId, pointOf(event))
    if (direction && enabled()) controls.direction(direction)
  }

  function up(event: PointerEvent): void {
    move(event)
    const tapped = gestures.up(event.pointerId)
    if (tapped && enabled()) controls.tap(tapped)
  }

  function key(event: KeyboardEvent): void {
    if (!enabled() || event.ctrlKey || event.metaKey || event.altKey) return
    const direction = DIRECTION_KEYS[event.code]
    if (direction && !event.repeat) controls.direction(direction)
    if (direction || (!event.repeat && controls.key(event.key))) event.preventDefault()
  }

  surface.addEventListener('pointerdown', down, lifetime.listening)
  window.addEventListener('pointermove', move, lifetime.listening)
  window.addEventListener('pointerup', up, lifetime.listening)
  window.addEventListener('pointercancel', ({ pointerId }) => gestures.cancel(pointerId), lifetime.listening)
  window.addEventListener('keydown', key, lifetime.listening)
}
