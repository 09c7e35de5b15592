import './scroller.css'
import type { ComponentChildren, TargetedPointerEvent } from 'preact'
import { useRef } from 'preact/hooks'

/** In pixels. Less than this is a tap on whatever is inside. */
const DRAG_FROM = 10

/** For grown-ups' long pages. It is dragged by pointer events, so it works where fingers arrive as a mouse. */
export function Scroller({
  label,
  class: extra = '',
  children,
}: {
  label: string
  class?: string
  children: ComponentChildren
}) {
  const finger = useRef<{ id: number; x: number; y: number; isDragging: boolean } | null>(null)

  function move({
    pointerId,
    clientX,
    clientY,
    currentTarget: box,
  }: TargetedPointerEvent<HTMLElement>): void {
    const last = finger.current
    if (last?.id !== pointerId) return
    const [dx, dy] = [last.x - clientX, last.y - clientY]
    const canScroll = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth
    if (!last.isDragging && (!canScroll || Math.hypot(dx, dy) < DRAG_FROM)) return
    // Taking the pointer lets go of the button that it landed on.
    box.setPointerCapture(pointerId)
    box.scrollBy(dx, dy)
    finger.current = { id: pointerId, x: clientX, y: clientY, isDragging: true }
  }

  return (
    <section
      class={`scroller ${extra}`}
      aria-label={label}
      tabIndex={0}
      onPointerDown={({ pointerId, clientX, clientY, offsetX, offsetY, target, currentTarget: box }) => {
        const isOnBar = target === box && (offsetX > box.clientWidth || offsetY > box.clientHeight)
        finger.current = isOnBar ? null : { id: pointerId, x: clientX, y: clientY, isDragging: false }
      }}
      onPointerMove={move}
      onPointerUp={() => (finger.current = null)}
      onPointerCancel={() => (finger.current = null)}
    >
      {children}
    </section>
  )
}
