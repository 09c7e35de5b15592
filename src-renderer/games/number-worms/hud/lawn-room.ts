import type { Signal } from '@preact/signals'
import { useMeasured } from '#ui/screen-size.ts'
import type { Area } from '../view/board.ts'

/** Keeps `area` to the room that the style sheet leaves for the lawn. */
export const useLawnRoom = (area: Signal<Area>) =>
  useMeasured(({ left, top, width, height }) => {
    const room = { left, top, width, height }
    if (JSON.stringify(room) !== JSON.stringify(area.peek())) area.value = room
  })
