import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useMeasured } from './screen-size.ts'

const SMALLEST = 0.12
const HALVINGS = 6

/** It pauses after each try, since each lays the page out again. */
function* tries(box: HTMLElement, most: number): Generator<void, void> {
  const contents = [...box.querySelectorAll<HTMLElement>('[data-fit]')]
  const scaleTo = (share: number) => box.style.setProperty('--fit', String(share))
  // Offset sizes, since a card that is still springing into place is drawn smaller than it is.
  function fitsAt(share: number): boolean {
    scaleTo(share)
    return contents.every(
      ({ offsetWidth, offsetHeight, parentElement: holder }) =>
        holder && offsetWidth <= holder.clientWidth && offsetHeight <= holder.clientHeight,
    )
  }
  if (fitsAt(most)) return
  let [low, high] = [SMALLEST, most]
  for (let halving = 0; halving < HALVINGS; halving++) {
    yield
    const middle = Math.sqrt(low * high)
    if (fitsAt(middle)) low = middle
    else high = middle
  }
  scaleTo(low)
}

const finish = (search: Iterable<void>) => Array.from(search)

interface Fitting {
  /** What has since been put into the text, and can only have made it larger. */
  added?: string
  /** It is not on show yet, so the tries are spread out, between frames. */
  isAhead?: boolean
}

/**
 * Sets `--fit` on the element to the largest share, up to 1, at which each `[data-fit]` inside it fits
 * its parent. The style sheet scales text by that. `content` changes when the text does.
 */
export function useFit(
  content: string,
  { added = '', isAhead = false }: Fitting = {},
): RefObject<HTMLDivElement | null> {
  // The same text is not fitted twice to the same room.
  const last = useRef<{ room: string; added: string; search: Generator<void, void> } | null>(null)
  const roomIn = ({ clientWidth, clientHeight }: HTMLElement) => `${clientWidth} ${clientHeight} ${content}`

  function searchIn(element: HTMLElement): Generator<void, void> {
    const [before, room] = [last.current, roomIn(element)]
    if (before?.room === room && before.added === added) return before.search
    const most = before?.room === room && added ? Number(element.style.getPropertyValue('--fit')) : 1
    return (last.current = { room, added, search: tries(element, most) }).search
  }

  function refit(): void {
    if (!box.current || isAhead) return
    finish(searchIn(box.current))
    // A box may take its size from its text.
    if (last.current) last.current.room = roomIn(box.current)
  }

  const box: RefObject<HTMLDivElement | null> = useMeasured(refit, { atOnce: false })
  useLayoutEffect(() => {
    const element = box.current
    if (!element) return undefined
    refit()
    if (document.fonts.status === 'loading') void document.fonts.ready.then(() => finish(tries(element, 1)))
    if (!isAhead) return undefined
    const tryOnce = () => searchIn(element).next().done || (timer = setTimeout(tryOnce))
    let timer = setTimeout(tryOnce)
    return () => clearTimeout(timer)
  }, [content, added, isAhead])
  return box
}
