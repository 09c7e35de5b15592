import '#ui/button.css'
import { ArrowBigUp } from 'lucide-preact'
import type { TargetedPointerEvent } from 'preact'
import type { Direction } from '#shared/direction.ts'
import type { QuestControls } from '../controls.ts'
import { t } from './words.ts'

const ARROWS = ['up', 'left', 'right', 'down'] as const
/** An arrow is down once the finger is this share of the pad's width from its middle. */
const DEAD_ZONE = 1 / 6

function arrowsUnder({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Direction[] {
  const { left, top, width, height } = currentTarget.getBoundingClientRect()
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5]
  const reach = { up: -y, down: y, left: -x, right: x }
  return ARROWS.filter((arrow) => reach[arrow] > DEAD_ZONE)
}

/** One surface, so that a thumb can slide from arrow to arrow, or rest between two. */
export function Pad({ controls }: { controls: QuestControls }) {
  const down = [...controls.pad.value.values()].flat()
  const lift = ({ pointerId }: PointerEvent) => controls.press(pointerId, null)
  return (
    <div
      class="quest-pad"
      data-interface
      data-quiet
      onPointerDown={(event) => {
        if (event.button !== 0) return
        event.currentTarget.setPointerCapture(event.pointerId)
        controls.press(event.pointerId, arrowsUnder(event))
      }}
      onPointerMove={(event) =>
        controls.pad.peek().has(event.pointerId) && controls.press(event.pointerId, arrowsUnder(event))
      }
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {ARROWS.map((arrow) => (
        <button
          key={arrow}
          type="button"
          tabIndex={-1}
          class={`button blue silent ${arrow}`}
          aria-label={t(arrow)}
          data-down={down.includes(arrow) || undefined}
        >
          <ArrowBigUp />
        </button>
      ))}
    </div>
  )
}
