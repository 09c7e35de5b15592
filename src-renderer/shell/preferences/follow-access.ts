// Puts the child's way of playing into force on the page.
import './themes.css'
import './access.css'
import { effect } from '@preact/signals'
import { access, isScanning } from '#engine/access.ts'
import { LONGEST_SPEECH } from '#shared/contract.ts'
import { languages } from '#ui/language.ts'
import type { Shell } from '../shell.ts'
import { Reader } from './reader.ts'
import { Scanner } from './scanner.ts'

const STYLED = {
  largeText: 'data-large-text',
  highContrast: 'data-high-contrast',
  lessMotion: 'data-less-motion',
  leftHanded: 'data-left-handed',
  lowReach: 'data-low-reach',
} as const
const HOLD_TO_SCAN_MS = 3_000

/** A child with one switch cannot get to a setting, so holding the switch down starts the scan. */
function listenForHeldSwitch({ navigation, preferences }: Shell): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  addEventListener('keydown', ({ key, repeat }) => {
    const isChoosing =
      ['attract', 'who', 'shelf'].includes(navigation.screen.peek().name) && !navigation.gate.peek()
    if (key !== ' ' || repeat || !isChoosing || isScanning.peek() || document.activeElement?.matches('.hold'))
      return
    timer = setTimeout(() => preferences.chooseAccess({ switches: 1 }), HOLD_TO_SCAN_MS)
  })
  for (const type of ['keyup', 'blur']) addEventListener(type, () => clearTimeout(timer))
}

export function followAccess(shell: Shell): Reader {
  effect(() => {
    for (const name of ['largeText', 'highContrast', 'lessMotion', 'leftHanded', 'lowReach'] as const)
      document.documentElement.toggleAttribute(STYLED[name], access.value[name])
  })
  const { station, navigation, speakers, voice } = shell
  const speak = (text: string, language: string) =>
    station.call('speak', { text: text.slice(0, LONGEST_SPEECH), language })
  languages.subscribe(
    (all) =>
      void station
        .call('canSpeak', all)
        .then((some) => (voice.synthesiser.value = { languages: some, speak }), station.report),
  )
  const reader = new Reader(voice, speakers, station.report)
  // One child's last question is nothing for the next to find.
  navigation.screen.subscribe(() => (reader.announcement.value = ''))
  new Scanner(reader).listen()
  listenForHeldSwitch(shell)
  return reader
}
