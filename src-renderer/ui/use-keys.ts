import { useLayoutEffect, useRef } from 'preact/hooks'

/** Hears a real keyboard while the component shows. `pressed` returns whether it used the key. */
export function useKeys(pressed: (key: string) => boolean): void {
  const latest = useRef(pressed)
  latest.current = pressed
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
      // Someone who has tabbed to a button means Enter and Space for that button.
      const isForButton =
        ['Enter', ' '].includes(event.key) && document.activeElement?.matches('[data-keys] button')
      if (!isShortcut && !isForButton && latest.current(event.key)) event.preventDefault()
    }
    window.addEventListener('keydown', listen)
    return () => window.removeEventListener('keydown', listen)
  }, [])
}
