import { signal, type ReadonlySignal } from '@preact/signals'
import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { BREAKPOINTS } from './breakpoints.ts'

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query)
  const holds = signal(list.matches)
  list.addEventListener('change', ({ matches }) => (holds.value = matches))
  return holds
}

export const isPhone = mediaSignal(BREAKPOINTS.phone)
export const isBoard = mediaSignal(`${BREAKPOINTS.board} and (orientation: landscape)`)

/** Reports where an element is, whenever its size changes. Doing so `atOnce` lays the page out early. */
export function useMeasured(
  measured: (box: DOMRect) => void,
  { atOnce = true } = {},
): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null)
  const report = useRef(measured)
  report.current = measured
  useLayoutEffect(() => {
    const target = element.current
    if (!target) return undefined
    const measure = () => report.current(target.getBoundingClientRect())
    const observer = new ResizeObserver(measure)
    observer.observe(target)
    if (atOnce) measure()
    return () => observer.disconnect()
  }, [])
  return element
}
