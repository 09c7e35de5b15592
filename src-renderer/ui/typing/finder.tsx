import '../pages.css'
import { Undo2 } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../button.tsx'
import { language, translator } from '../language.ts'
import { messages } from '../messages.ts'
import { rangesOf, signpost } from './name-ranges.ts'
import { fitting, sized, useRoom, type Cell } from '../use-room.ts'

const t = translator(messages)

interface Props<Item> {
  items: readonly Item[]
  nameOf: (item: Item) => string
  /** The largest first. The largest in which everything fits is used. */
  cells: readonly [Cell, ...Cell[]]
  /** Shown before the names. */
  leading?: readonly ComponentChildren[]
  children: (item: Item) => ComponentChildren
}

/** Names in order. If they do not all fit, ranges of letters lead to them: ten to a screen finds one of 700 in three taps. */
export function Finder<Item>({ items, nameOf, cells, leading = [], children }: Props<Item>) {
  const [box, room] = useRoom()
  const [path, setPath] = useState<readonly number[]>([])
  const smallest = cells.at(-1) ?? cells[0]
  const capacity = fitting(room, smallest)
  const { compare } = new Intl.Collator(language.value, { numeric: true })
  const sorted = items.toSorted((a, b) => compare(nameOf(a), nameOf(b)))
  const cut = (some: readonly Item[], depth: number) => {
    const places = capacity - (depth === 0 ? leading.length : 1)
    return some.length > Math.max(1, places) ? rangesOf(some, places, capacity - 1) : null
  }
  const shown = path.reduce<readonly Item[]>((some, run, depth) => cut(some, depth)?.[run] ?? some, sorted)
  const isTop = shown === sorted
  const edge = (item: Item | undefined, way: number) => {
    const neighbour = item === undefined ? undefined : sorted[sorted.indexOf(item) + way]
    return item === undefined ? '' : signpost(nameOf(item), neighbour === undefined ? '' : nameOf(neighbour))
  }

  const tiles = [
    ...(isTop
      ? leading
      : [
          <Button key="back" class="range" look="blue" aria-label={t('allNames')} onPress={() => setPath([])}>
            <Undo2 />
          </Button>,
        ]),
    ...(cut(shown, isTop ? 0 : path.length)?.map((run, index) => (
      <Button
        key={`${path.join()} ${index}`}
        class="range"
        look="sun"
        onPress={() => setPath([...(isTop ? [] : path), index])}
      >
        <span>{edge(run[0], -1)}</span> <span>– {edge(run.at(-1), 1)}</span>
      </Button>
    )) ?? shown.map(children)),
  ]
  const cell =
    cells.find((each) => each.height <= room.height && fitting(room, each) >= tiles.length) ?? smallest
  return (
    <div class="pages" ref={box}>
      <ul>
        {room.width > 0 &&
          tiles.map((tile, index) => (
            <li key={index} style={sized(cell)}>
              {tile}
            </li>
          ))}
      </ul>
    </div>
  )
}
