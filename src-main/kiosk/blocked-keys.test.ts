import { expect, test } from 'vitest'
import { isBlockedInKiosk } from './blocked-keys.ts'

function press(chord) {
  const keys = chord.split(' ')
  return {
    key: keys.at(-1),
    control: keys.includes('Ctrl'),
    alt: keys.includes('Alt'),
    meta: keys.includes('Cmd'),
  }
}

test.each([
  'Alt F4',
  'Ctrl q',
  'Ctrl w',
  'Cmd q',
  'Cmd h',
  'F5',
  'Ctrl r',
  'F11',
  'F12',
  'Ctrl I',
  'Cmd Alt i',
  'Ctrl +',
  'Ctrl 0',
  'BrowserBack',
])('%s is blocked', (chord) => expect(isBlockedInKiosk(press(chord))).toBe(true))

test.each(['w', 'F', '7', 'ArrowUp', 'Enter', 'Escape', 'Tab', 'Ctrl Alt é', 'Alt ñ'])(
  '%s gets through',
  (chord) => expect(isBlockedInKiosk(press(chord))).toBe(false),
)
