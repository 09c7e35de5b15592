import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { isForButton } from '#engine/is-for-button.ts'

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

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

/** Arrow keys move between the buttons inside the element, for those who have only keys. */
export function useArrowFocus(element: RefObject<HTMLElement | null>): void {
  useKeys((key) => {
    const by = ARROWS[key]
    if (!by || !element.current || element.current.closest('[inert]')) return false
    const buttons = [...element.current.querySelectorAll<HTMLElement>('button:enabled')]
    const from = buttons.findIndex((button) => button === document.activeElement)
    document.documentElement.toggleAttribute('data-keys', true)
    buttons.at(from < 0 ? Math.min(0, by) : (from + by) % buttons.length)?.focus()
    return true
  })
}
