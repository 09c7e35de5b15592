import { useEffect, useRef, useState } from 'preact/hooks'
import type { AreaState } from './area-state.ts'

/** Hears the keyboard's paste while its dialog is in front. What it gives is for a Paste button. */
export function usePaste(area: AreaState, take: (copied: string) => void): () => void {
  const [depth] = useState(area.dialogs.peek().length)
  const latest = useRef(take)
  latest.current = take
  useEffect(() => {
    function pasted({ clipboardData }: ClipboardEvent): void {
      if (area.dialogs.peek().length === depth) latest.current(clipboardData?.getData('text/plain') ?? '')
    }
    addEventListener('paste', pasted)
    return () => removeEventListener('paste', pasted)
  }, [])
  return () => area.run(async () => latest.current(await area.call('readClipboard', null)))
}
