import './button.css'
import type { ButtonHTMLAttributes, TargetedPointerEvent } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'

/** A small finger slides as it lifts. This much outside the button, in pixels, still counts. */
const SLIP = 16

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick' | 'class' | 'ref'> {
  onPress: () => void
  look?: 'cream' | 'green' | 'blue' | 'berry' | 'plum' | 'orange' | 'sun' | 'bare'
  class?: string
  /** Acts as the finger lands, for controls where every moment counts. */
  instant?: boolean
  /** Takes the focus when it appears, so that Enter or Space presses it. */
  first?: boolean
}

function endsInside({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLButtonElement>): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect()
  return (
    clientX >= left - SLIP && clientX <= right + SLIP && clientY >= top - SLIP && clientY <= bottom + SLIP
  )
}

/** Works from pointer events, because browsers send no click while another finger rests on the screen. */
export function Button({ onPress, look = 'cream', class: extra = '', instant, first, ...rest }: Props) {
  const element = useRef<HTMLButtonElement>(null)
  const pointer = useRef<number | null>(null)
  const [down, setDown] = useState(false)
  useEffect(() => {
    if (first) element.current?.focus({ preventScroll: true })
  }, [first])

  function release(event: TargetedPointerEvent<HTMLButtonElement>): void {
    if (event.pointerId !== pointer.current) return
    pointer.current = null
    setDown(false)
    if (event.type === 'pointerup' && !instant && endsInside(event)) onPress()
  }

  return (
    <button
      type="button"
      {...rest}
      ref={element}
      class={`button ${look} ${extra}`}
      data-down={down || undefined}
      onPointerDown={(event) => {
        if (event.button !== 0 || event.currentTarget.matches(':disabled')) return
        // The newest finger takes over, so a stuck one blocks nothing.
        pointer.current = event.pointerId
        event.currentTarget.setPointerCapture(event.pointerId)
        setDown(true)
        if (instant) onPress()
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onLostPointerCapture={release}
      onClick={(event) => {
        // Only keys and screen readers click without a pointer.
        if (event.detail === 0) onPress()
      }}
    />
  )
}
