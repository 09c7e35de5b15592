// Loads the area, which children never need, and locks it again when it is closed or left alone.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { withMessages } from '#ui/language.ts'
import { AreaLock } from './area-lock.ts'
import type { ShellServices } from './shell-services.ts'

const TOUCHES = ['pointerdown', 'keydown', 'wheel']

export const loadArea = () => withMessages(import('./area/area.tsx'))

export function GrownUps({ services }: { services: ShellServices }) {
  const [loaded, setLoaded] = useState<typeof import('./area/area.tsx') | null>(null)
  const lock = useMemo(() => new AreaLock(services), [])
  useEffect(() => {
    loadArea().then(setLoaded, services.report)
  }, [])
  // As a layout effect it ends before those of the screens inside, which then know that the area has gone.
  useLayoutEffect(() => {
    lock.touched()
    for (const type of TOUCHES) addEventListener(type, lock.touched, { capture: true })
    return () => {
      for (const type of TOUCHES) removeEventListener(type, lock.touched, { capture: true })
      lock.closed()
    }
  }, [])
  return loaded && <loaded.Area services={services} lock={lock} />
}
