import { useLayoutEffect, useRef } from 'preact/hooks'
import { isForButton } from '#engine/input.ts'

/** The newest first, so that a card hears a key before the screen beneath it. */
const listeners: { current: (key: string) => boolean }[] = []

addEventListener('keydown', (event) => {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
  if (!isShortcut && !isForButton(event.key) && listeners.some(({ current }) => current(event.key)))
    event.preventDefault()
})

/** Hears a real keyboard while the component shows. `pressed` returns whether it used the key. */
export function useKeys(pressed: (key: string) => boolean): void {
  const latest = useRef(pressed)
  latest.current = pressed
  useLayoutEffect(() => {
    listeners.unshift(latest)
    return () => void listeners.splice(listeners.indexOf(latest), 1)
  }, [])
}
