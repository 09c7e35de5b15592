import { signal } from '@preact/signals'
import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

// The style sheets use the same two limits.
const phoneQuery = matchMedia('(max-width: 599px), (max-height: 499px)')

export const isPhone = signal(phoneQuery.matches)
phoneQuery.addEventListener('change', ({ matches }) => (isPhone.value = matches))

/** Reports where an element is, at once and whenever its size changes. */
export function useMeasured(measured: (box: DOMRect) => void): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null)
  const report = useRef(measured)
  report.current = measured
  useLayoutEffect(() => {
    const target = element.current
    if (!target) return undefined
    const measure = () => report.current(target.getBoundingClientRect())
    const observer = new ResizeObserver(measure)
    observer.observe(target)
    measure()
    return () => observer.disconnect()
  }, [])
  return element
}
