import type { RefObject } from 'preact'
import { useState } from 'preact/hooks'
import { useMeasured } from './screen-size.ts'

/** In rem. */
export interface Cell {
  width: number
  height: number
}

export const fitting = (room: Cell, cell: Cell) =>
  Math.max(1, Math.floor(room.width / cell.width)) * Math.max(1, Math.floor(room.height / cell.height))

export const sized = ({ width, height }: Cell) => ({ width: `${width}rem`, height: `${height}rem` })

export function useRoom(): [RefObject<HTMLDivElement | null>, Cell] {
  const [room, setRoom] = useState({ width: 0, height: 0 })
  // Client sizes, since a card that is still springing into place is drawn smaller than it is.
  const box: RefObject<HTMLDivElement | null> = useMeasured(() => {
    const { clientWidth = 0, clientHeight = 0 } = box.current ?? {}
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
    setRoom({ width: clientWidth / rem, height: clientHeight / rem })
  })
  return [box, room]
}
