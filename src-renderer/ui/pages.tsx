import './pages.css'
import { ChevronLeft, ChevronRight } from 'lucide-preact'
import type { ComponentChildren, RefObject } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from './button.tsx'
import { translator } from './language.ts'
import { messages } from './messages.ts'
import { useMeasured } from './screen-size.ts'

const t = translator(messages)
const PAGER_REM = 5

interface Props {
  /** The room that each item takes, with its gap, in rem. */
  cell: { width: number; height: number }
  items: readonly ComponentChildren[]
}

/** As many items as fit, with arrows for the rest. Scrolling fails where fingers arrive as a mouse. */
export function Pages({ cell, items }: Props) {
  const [room, setRoom] = useState({ width: 0, height: 0 })
  const [wanted, setWanted] = useState(0)
  // Client sizes, since a card that is still springing into place is drawn smaller than it is.
  const box: RefObject<HTMLDivElement | null> = useMeasured(() => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = box.current ?? {}
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
    setRoom({ width: width / rem, height: height / rem })
  })

  const fitting = (height: number) =>
    Math.max(1, Math.floor(room.width / cell.width)) * Math.max(1, Math.floor(height / cell.height))
  const perPage =
    items.length <= fitting(room.height) ? Math.max(1, items.length) : fitting(room.height - PAGER_REM)
  const count = Math.ceil(items.length / perPage)
  const page = Math.max(0, Math.min(wanted, count - 1))

  return (
    <div class="pages" ref={box}>
      <ul>
        {items.slice(page * perPage, (page + 1) * perPage).map((item, index) => (
          <li key={page * perPage + index} style={{ width: `${cell.width}rem`, height: `${cell.height}rem` }}>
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
