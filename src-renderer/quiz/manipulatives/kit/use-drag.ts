import type { TargetedPointerEvent } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import type { Room } from './geometry.ts'

/** In pixels, how far a finger moves before it is dragging. */
const REACH = 8

type Pointed = TargetedPointerEvent<Element>
export type DragHandlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: Pointed) => void
>

/** Where the finger landed, and where it is now. */
export interface Drag {
  from: Point
  at: Point
}

interface Listeners {
  tap?: (at: Point, room: Room) => void
  move?: (drag: Drag, room: Room) => void
  /** Not called if the drag is cancelled. */
  drop?: (drag: Drag, room: Room) => void
}

interface Finger {
  from: Point
  landed: Point
  /** Another finger has come and gone meanwhile, so this is a palm, and lifting it is no tap. */
  isResting: boolean
}

/** In the units of an `svg`'s view box, or else in pixels. */
function roomOf({ currentTarget }: Pointed): Room {
  const [, , width, height] = currentTarget.getAttribute('viewBox')?.split(' ').map(Number) ?? []
  return width && height ? { width, height } : currentTarget.getBoundingClientRect()
}

function pointOf(event: Pointed): Point {
  const { left, top, width } = event.currentTarget.getBoundingClientRect()
  const scale = width ? roomOf(event).width / width : 1
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale }
}

/** Gives the handlers to spread on an element, and the drag that is under way. The newest finger to move has it. */
export function useDrag({ tap, move, drop }: Listeners): [DragHandlers, Drag | null] {
  const fingers = useRef(new Map<number, Finger>()).current
  const dragging = useRef<number | null>(null)
  const [drag, setDrag] = useState<Drag | null>(null)

  function end(event: Pointed): void {
    const finger = fingers.get(event.pointerId)
    if (!finger) return
    fingers.delete(event.pointerId)
    const isLifted = event.type === 'pointerup'
    if (dragging.current === event.pointerId) {
      dragging.current = null
      setDrag(null)
      if (isLifted) drop?.({ from: finger.from, at: pointOf(event) }, roomOf(event))
    } else if (isLifted && !finger.isResting && dragging.current === null) tap?.(finger.from, roomOf(event))
    else return
    for (const other of fingers.values()) other.isResting = true
  }

  const handlers: DragHandlers = {
    onPointerDown(event) {
      if (event.button !== 0) return
      event.currentTarget.setPointerCapture(event.pointerId)
      const landed = { x: event.clientX, y: event.clientY }
      fingers.set(event.pointerId, { from: pointOf(event), landed, isResting: false })
    },
    onPointerMove(event) {
      const finger = fingers.get(event.pointerId)
      if (!finger || finger.isResting) return
      if (dragging.current !== event.pointerId) {
        if (Math.hypot(event.clientX - finger.landed.x, event.clientY - finger.landed.y) < REACH) return
        const former = fingers.get(dragging.current ?? NaN)
        if (former) former.isResting = true
        dragging.current = event.pointerId
      }
      const now = { from: finger.from, at: pointOf(event) }
      setDrag(now)
      move?.(now, roomOf(event))
    },
    onPointerUp: end,
    onPointerCancel: end,
  }
  return [handlers, drag]
}
