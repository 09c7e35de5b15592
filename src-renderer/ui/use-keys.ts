import { useLayoutEffect, useRef } from 'preact/hooks'

/** The newest first, so that a card hears a key before the screen beneath it. */
const listeners: { current: (key: string) => boolean }[] = []

addEventListener('keydown', (event) => {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
  // Someone who has tabbed to a button means Enter and Space for that button.
  const isForButton =
    ['Enter', ' '].includes(event.key) && document.activeElement?.matches('[data-keys] button')
  if (!isShortcut && !isForButton && listeners.some(({ current }) => current(event.key)))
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
