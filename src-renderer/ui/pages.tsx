import './pages.css'
import { ChevronLeft, ChevronRight } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from './button.tsx'
import { translator } from './language.ts'
import { messages } from './messages.ts'
import { fitting, sized, useRoom, type Cell } from './use-room.ts'

const t = translator(messages)
const PAGER_REM = 5

interface Props {
  /** The room that each item takes, with its gap, in rem. */
  cell: Cell
  items: readonly ComponentChildren[]
}

/** As many items as fit, with arrows for the rest. Scrolling fails where fingers arrive as a mouse. */
export function Pages({ cell, items }: Props) {
  const [box, room] = useRoom()
  const [wanted, setWanted] = useState(0)
  const perPage =
    items.length <= fitting(room, cell)
      ? Math.max(1, items.length)
      : fitting({ ...room, height: room.height - PAGER_REM }, cell)
  const count = Math.ceil(items.length / perPage)
  const page = Math.max(0, Math.min(wanted, count - 1))

  return (
    <div class="pages" ref={box}>
      <ul>
        {items.slice(page * perPage, (page + 1) * perPage).map((item, index) => (
          <li key={page * perPage + index} style={sized(cell)}>
            {item}
          </li>
        ))}
      </ul>
      {count > 1 && (
        <div class="row">
          <Button
            class="round"
            aria-label={t('previousPage')}
            onPress={() => setWanted((page + count - 1) % count)}
          >
            <ChevronLeft />
          </Button>
          <span class="page-number">
            {page + 1} / {count}
          </span>
          <Button class="round" aria-label={t('nextPage')} onPress={() => setWanted((page + 1) % count)}>
            <ChevronRight />
          </Button>
        </div>
      )}
    </div>
  )
}
