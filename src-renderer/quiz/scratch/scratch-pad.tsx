import './scratch-pad.css'
import { Eraser, Pencil, Trash2 } from 'lucide-preact'
import type { TargetedPointerEvent } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '../messages.ts'
import type { Marks } from './marks.ts'

const t = translator(messages)
const TOOLS = [
  ['pencil', Pencil],
  ['eraser', Eraser],
] as const
/** The drawing is this many rem each way, which is more than any sheet shows. */
const EXTENT = 80

type Touch = TargetedPointerEvent<SVGSVGElement>

function pointOf({ currentTarget, clientX, clientY }: Touch): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect()
  return { x: ((clientX - left) * EXTENT) / width, y: ((clientY - top) * EXTENT) / width }
}

const pathOf = (stroke: readonly Point[]) =>
  `M${stroke.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}h0`

/** A sheet of squared paper to write on with a finger. */
export function ScratchPad({ marks }: { marks: Marks }) {
  const [, setChanges] = useState(0)
  const redraw = () => setChanges((count) => count + 1)
  useEffect(() => () => marks.liftAll(), [marks])

  function down(event: Touch): void {
    if (event.button !== 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    marks.down(event.pointerId, pointOf(event))
    redraw()
  }

  function lift({ type, pointerId }: Touch): void {
    if (type === 'pointercancel') marks.cancel(pointerId)
    else marks.up(pointerId)
    redraw()
  }

  return (
    <div class="scratch-pad" role="group" aria-label={t('scratchPad')} data-quiet>
      <div class="scratch-sheet" data-tool={marks.tool}>
        <svg
          viewBox={`0 0 ${EXTENT} ${EXTENT}`}
          style={{ width: `${EXTENT}rem`, height: `${EXTENT}rem` }}
          aria-hidden="true"
          onPointerDown={down}
          onPointerMove={(event) => marks.move(event.pointerId, pointOf(event)) && redraw()}
          onPointerUp={lift}
          onPointerCancel={lift}
          onLostPointerCapture={lift}
        >
          {marks.strokes.map((stroke, index) => (
            <path key={index} d={pathOf(stroke)} />
          ))}
        </svg>
      </div>
      <div class="scratch-tools">
        {TOOLS.map(([tool, Icon]) => (
          <Button
            key={tool}
            class="round"
            look={marks.tool === tool ? 'blue' : 'cream'}
            aria-label={t(tool)}
            aria-pressed={marks.tool === tool}
            onPress={() => {
              marks.tool = tool
              redraw()
            }}
          >
            <Icon />
          </Button>
        ))}
        <Button
          class="round"
          look="berry"
          aria-label={t('clearSheet')}
          onPress={() => {
            marks.clear()
            redraw()
          }}
        >
          <Trash2 />
        </Button>
      </div>
    </div>
  )
}
