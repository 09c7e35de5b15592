import { untracked } from '@preact/signals'
import type { Direction } from '#shared/direction.ts'
import { Drags, type Dragged } from './drags.ts'
import { Gestures, type Point } from './gestures.ts'
import { isForButton } from './is-for-button.ts'
import type { Lifetime } from './lifetime.ts'

export interface Controls {
  /** An arrow key or WASD, as seen on the screen. In a game without `drag`, a swipe too. */
  direction?(direction: Direction, swipedFrom?: Point): void
  tap(at: Point): void
  /** Any other key. Returns whether the game used it. */
  key(key: string): boolean
  drag?: Dragged
  /** For a game in which keys act for as long as they are down. */
  held?: {
    /** By the key's position, and again at each repeat. Returns whether the game used it. */
    down(code: string): boolean
    up(code: string): void
    /** When play stops or the window loses the focus, since the release may never be heard. */
    letGo(): void
  }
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
const DRAG_SHARE_OF_SWIPE = 0.6
const WHEEL_PIXELS_TO_DOUBLE = 400

const isOnButton = ({ target }: Event) =>
  target instanceof Element && target.closest('button, [data-interface]') !== null

/**
 * Passes play input to a game while `enabled`, which may read signals.
 * Touches that start on a button or `[data-interface]` are not play.
 */
export function listenForControls(
  surface: HTMLElement,
  controls: Controls,
  enabled: () => boolean,
  lifetime: Lifetime,
): void {
  const { drag, held } = controls
  const reach = () => Math.max(SWIPE.fewestPixels, SWIPE.shareOfScreen * Math.min(innerWidth, innerHeight))
  const gestures = drag ? new Drags(() => reach() * DRAG_SHARE_OF_SWIPE, drag) : new Gestures(reach)
  const starts = new Map<number, Point>()
  const pointOf = ({ clientX, clientY }: MouseEvent) => ({ x: clientX, y: clientY })

  function down(event: PointerEvent): void {
    if (!enabled() || isOnButton(event) || event.button !== 0) return
    starts.set(event.pointerId, pointOf(event))
    gestures.down(event.pointerId, pointOf(event))
  }

  function move(event: PointerEvent): void {
    const direction = gestures.move(event.pointerId, pointOf(event))
    if (direction && enabled()) controls.direction?.(direction, starts.get(event.pointerId))
    if (event.buttons === 0 && event.type === 'pointermove' && enabled())
      drag?.point(isOnButton(event) ? null : pointOf(event))
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault()
    const pixels =
      Math.sign(event.deltaY) * Math.min(100, Math.abs(event.deltaY) * (event.deltaMode ? 33 : 1))
    if (enabled()) drag?.zoom(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), pointOf(event))
  }

  function up(event: PointerEvent): void {
    move(event)
    const tapped = gestures.up(event.pointerId)
    starts.delete(event.pointerId)
    if (tapped && enabled()) controls.tap(tapped)
  }

  function cancel({ pointerId }: PointerEvent): void {
    gestures.cancel(pointerId)
    starts.delete(pointerId)
  }

  function key(event: KeyboardEvent): void {
    if (!enabled() || event.ctrlKey || event.metaKey || event.altKey) return
    if (event.defaultPrevented || isForButton(event.key)) return
    if (held?.down(event.code)) return event.preventDefault()
    const direction = DIRECTION_KEYS[event.code]
    if (direction && !event.repeat) controls.direction?.(direction)
    if (direction || (!event.repeat && controls.key(event.key))) event.preventDefault()
  }

  surface.addEventListener('pointerdown', down, lifetime.listening)
  window.addEventListener('pointermove', move, lifetime.listening)
  window.addEventListener('pointerup', up, lifetime.listening)
  window.addEventListener('pointercancel', cancel, lifetime.listening)
  if (drag) surface.addEventListener('wheel', wheel, { ...lifetime.listening, passive: false })
  window.addEventListener('keydown', key, lifetime.listening)
  if (!held) return
  window.addEventListener('keyup', ({ code }) => held.up(code), lifetime.listening)
  window.addEventListener('blur', () => held.letGo(), lifetime.listening)
  lifetime.follow(() => {
    if (!enabled()) untracked(() => held.letGo())
  })
}
