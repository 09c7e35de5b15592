// Loads the area, which children never need, and locks it again when it is closed or left alone.
import { useEffect, useState } from 'preact/hooks'
import { GATE_OPEN_MS } from '#shared/station/gate.ts'
import type { Desk } from './desk.ts'

const TOUCHES = ['pointerdown', 'keydown', 'wheel']
/** How often the station is told that someone is still here. The area closes when its gate does. */
const STAY_OPEN_MS = 10_000

export function GrownUps({ desk }: { desk: Desk }) {
  const [loaded, setLoaded] = useState<typeof import('./area/area.tsx') | null>(null)
  useEffect(() => {
    import('./area/area.tsx').then(setLoaded, desk.report)
    let closing: ReturnType<typeof setTimeout> | undefined
    let toldAt = -Infinity
    function touched(): void {
      if (performance.now() - toldAt < STAY_OPEN_MS) return
      toldAt = performance.now()
      clearTimeout(closing)
      closing = setTimeout(desk.close, GATE_OPEN_MS)
      // Why it was refused is told when the area asks for anything real.
      desk.call('stayOpen', null).catch(() => {})
    }
    touched()
    for (const type of TOUCHES) addEventListener(type, touched, { capture: true })
    return () => {
      clearTimeout(closing)
      for (const type of TOUCHES) removeEventListener(type, touched, { capture: true })
      desk.call('lock', null).catch(desk.report)
    }
  }, [])
  return loaded && <loaded.Area desk={desk} />
}
