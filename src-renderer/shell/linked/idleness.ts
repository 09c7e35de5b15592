// Tells the live view of a child who has touched nothing for a minute.
import { isClassPaused } from '../session/class-pause.ts'
import type { Shell } from '../shell.ts'

const IDLE_SECONDS = 60

export function noteIdleness({ station, navigation }: Shell): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let isTold = false

  function tell(seconds: number): void {
    isTold = seconds > 0
    station.send('noteIdle', { seconds })
  }

  function startOver(): void {
    clearTimeout(timer)
    if (isTold) tell(0)
    if ('visit' in navigation.screen.peek() && !isClassPaused.peek())
      timer = setTimeout(() => tell(IDLE_SECONDS), IDLE_SECONDS * 1000)
  }

  for (const type of ['pointerdown', 'pointermove', 'keydown'])
    addEventListener(type, startOver, { capture: true })
  navigation.screen.subscribe(startOver)
  isClassPaused.subscribe(startOver)
}
