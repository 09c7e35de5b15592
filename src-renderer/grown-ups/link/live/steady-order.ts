// Keeps a list's order while someone is reaching into it, and glides its items to their new places afterwards.
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { access } from '#engine/access.ts'

/** A finger that rests for longer than `down` is a palm. */
const HOLD_MS = { near: 2_000, down: 10_000 }
const GLIDE_MS = 400

export function useSteadyOrder<Item>(
  wanted: readonly Item[],
  idOf: (item: Item) => string,
  isCovered: boolean,
) {
  const list = useRef<HTMLUListElement>(null)
  const [isHeld, setHeld] = useState(false)
  const release = useRef<ReturnType<typeof setTimeout> | undefined>(undefined)
  const shown = useRef<readonly string[]>([])
  const places = useRef(new WeakMap<Element, { left: number; top: number }>())

  function hold(ms: number): void {
    setHeld(true)
    clearTimeout(release.current)
    release.current = setTimeout(() => setHeld(false), ms)
  }
  useLayoutEffect(() => () => clearTimeout(release.current), [])

  const placeOf = (item: Item) => {
    const place = shown.current.indexOf(idOf(item))
    return place < 0 ? wanted.length : place
  }
  const items = isHeld || isCovered ? wanted.toSorted((a, b) => placeOf(a) - placeOf(b)) : wanted
  shown.current = items.map(idOf)

  useLayoutEffect(() => {
    for (const item of list.current?.querySelectorAll('li') ?? []) {
      const [before, { offsetLeft: left, offsetTop: top }] = [places.current.get(item), item]
      places.current.set(item, { left, top })
      if (before && (before.left !== left || before.top !== top) && !access.value.lessMotion)
        item.animate(
          { translate: [`${before.left - left}px ${before.top - top}px`, '0 0'] },
          { duration: GLIDE_MS, easing: 'ease-in-out' },
        )
    }
  }, [shown.current.join()])

  const near = () => hold(HOLD_MS.near)
  return {
    items,
    listProps: {
      ref: list,
      onPointerDown: () => hold(HOLD_MS.down),
      onPointerMove: ({ buttons }: PointerEvent) => hold(buttons ? HOLD_MS.down : HOLD_MS.near),
      onPointerUp: near,
      onKeyDown: near,
      onFocusIn: near,
    },
  }
}
