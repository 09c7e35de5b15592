// Pieces that come from somewhere, or go somewhere, when a state gives way to the next.
import './arrival.css'
import type { ComponentChildren } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'

export interface Journey {
  /** A piece `lands` from `end`, or `leaves` for it. In a trade the ten meet at `via`, in the shape of the one. */
  look: 'lands' | 'leaves' | 'bursts' | 'gathers' | 'snaps'
  /** Both are measured from the piece's own place. */
  end: Point
  via?: Point
  /** In seconds. */
  delay?: number
}

/** Plays the journey that it is first given, and is not disturbed by later moves. */
export function Travelling({
  journey,
  children,
}: {
  journey: Journey | undefined
  children: ComponentChildren
}) {
  const [first] = useState(journey)
  const shift = ({ x, y }: Point) => `translate(${x}px, ${y}px)`
  const style = first && {
    '--end': shift(first.end),
    '--via': shift(first.via ?? first.end),
    animationDelay: `${first.delay ?? 0}s`,
  }
  return (
    <g class="travelling" data-journey={first?.look} style={style}>
      {children}
    </g>
  )
}

/** What `value` last was before `version` changed. */
export function useFormer<Value>(value: Value, version: string): Value | undefined {
  const kept = useRef<{ version: string; value: Value; former?: Value }>({ version, value })
  const { current } = kept
  kept.current =
    current.version === version ? { ...current, value } : { version, value, former: current.value }
  return kept.current.former
}
