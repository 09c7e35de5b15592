import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useMeasured } from './screen-size.ts'

const SMALLEST = 0.12
const HALVINGS = 6

function fit(box: HTMLElement | null): void {
  if (!box) return
  const contents = [...box.querySelectorAll<HTMLElement>('[data-fit]')]
  // Offset sizes, since a card that is still springing into place is drawn smaller than it is.
  function fitsAt(share: number): boolean {
    box?.style.setProperty('--fit', String(share))
    return contents.every(
      ({ offsetWidth, offsetHeight, parentElement: holder }) =>
        holder && offsetWidth <= holder.clientWidth && offsetHeight <= holder.clientHeight,
    )
  }
  if (fitsAt(1)) return
  let [low, high] = [SMALLEST, 1]
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = Math.sqrt(low * high)
    if (fitsAt(middle)) low = middle
    else high = middle
  }
  fitsAt(low)
}

/**
 * Sets `--fit` on the element to the largest share, up to 1, at which each `[data-fit]` inside it fits
 * its parent. The style sheet scales text by that. `content` changes when the text does.
 */
export function useFit(content: string): RefObject<HTMLDivElement | null> {
  // Each try lays the page out again, so the same text is not fitted twice to the same room.
  const fitted = useRef('')
  function refit(): void {
    const room = () => `${box.current?.clientWidth} ${box.current?.clientHeight} ${content}`
    if (room() === fitted.current) return
    fit(box.current)
    fitted.current = room()
  }
  const box: RefObject<HTMLDivElement | null> = useMeasured(refit)
  useLayoutEffect(() => {
    refit()
    if (document.fonts.status === 'loading') void document.fonts.ready.then(() => fit(box.current))
  }, [content])
  return box
}
