// Keeps the area's pages in step with what the devices send.
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { RefusedError } from '#shared/station/trouble.ts'
import type { AreaState } from '../../area/area-state.ts'

/** A device that goes quiet, or a minute that passes, is no change that the station tells of. */
const LOOK_MS = 5_000
/** A class sends work many times a second, and a report is not redrawn so often. */
const ARRIVALS_MS = 2_000

/** Asks at each link's news, one call at a time: news that comes meanwhile makes one more. */
export function useLinkNews(area: AreaState, ask: () => Promise<unknown>): void {
  useLayoutEffect(() => {
    let [isAsking, isStale, isShown] = [false, false, true]
    async function look(): Promise<void> {
      isStale = true
      if (isAsking) return
      isAsking = true
      while (isStale && isShown) {
        isStale = false
        // A refusal is the area closing, or the class no longer shared.
        await ask().catch((error: unknown) => error instanceof RefusedError || area.services.report(error))
      }
      isAsking = false
    }
    const stop = area.services.onChange(({ isLink }) => isLink && void look())
    const timer = setInterval(() => void look(), LOOK_MS)
    void look()
    return () => {
      isShown = false
      stop()
      clearInterval(timer)
    }
  }, [])
}

export const useSharing = (area: AreaState) =>
  useLinkNews(area, async () => (area.sharing.value = await area.call('sharing', null)))

/** Reads the register again when devices have sent work. It waits for the page to be in front, with no dialog over it. */
export function useArrivals(area: AreaState, isWanted: boolean): void {
  const isStale = useRef(false)
  useEffect(
    () => area.services.onChange(({ isFromElsewhere }) => isFromElsewhere && void (isStale.current = true)),
    [],
  )
  const isInFront = isWanted && area.dialogs.value.length === 0 && !area.lock.isLocked.value
  useEffect(() => {
    function look(): void {
      if (!isStale.current || area.tasksRunning.peek() > 0) return
      isStale.current = false
      area.run(() => area.refresh())
    }
    if (isInFront) look()
    const timer = isInFront ? setInterval(look, ARRIVALS_MS) : undefined
    return () => clearInterval(timer)
  }, [isInFront])
}
