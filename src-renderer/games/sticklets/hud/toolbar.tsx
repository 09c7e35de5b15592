import './toolbar.css'
import { Check, FastForward, Hand, Play as PlayIcon, Rewind, RotateCcw } from 'lucide-preact'
import type { TargetedPointerEvent } from 'preact'
import { useRef } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import type { StickletControls } from '../controls.ts'
import { nextToolUse } from '../hints.ts'
import type { Play } from '../play.ts'
import { TOOLS, type Tool } from '../rules/tools.ts'
import { ToolPicture } from './drawings.tsx'
import { PointingHand } from './pointing-hand.tsx'
import { t } from './words.ts'

const DRAG_FROM_PIXELS = 22

interface Props {
  play: Play
  controls: StickletControls
}

/** Pressed, it picks the tool up. Dragged, it carries a sign to a place. */
function ToolButton({ play, controls, tool, isShown }: Props & { tool: Tool; isShown: boolean }) {
  const { trip } = play
  const count = trip.state.stock[tool]
  const isEarned = count > 0 && trip.isEarned(tool)
  const finger = useRef<{ id: number; x: number; y: number; isDragging: boolean } | null>(null)

  function move({ pointerId, clientX: x, clientY: y }: TargetedPointerEvent<HTMLElement>): void {
    const held = finger.current
    if (held?.id !== pointerId || count === 0) return
    held.isDragging ||= Math.hypot(x - held.x, y - held.y) > DRAG_FROM_PIXELS
    if (held.isDragging) controls.dragTool(tool, { x, y })
  }

  function release({ type, pointerId, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void {
    if (finger.current?.id !== pointerId) return
    if (finger.current.isDragging)
      controls.dropTool(
        type === 'pointerup' && !document.elementFromPoint(clientX, clientY)?.closest('.toolbar'),
      )
    finger.current = null
  }

  return (
    <div
      class="tool-place"
      data-tool={tool}
      data-scan-only={trip.inHand === tool || undefined}
      onPointerDown={({ pointerId: id, clientX: x, clientY: y }) => {
        if (finger.current?.isDragging) controls.dropTool(false)
        finger.current = { id, x, y, isDragging: false }
      }}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <Button
        class="tool"
        data-scan={(count > 0 && trip.inHand !== tool) || undefined}
        aria-label={t('tool', { name: t(tool), count, earned: String(isEarned) })}
        aria-pressed={trip.inHand === tool}
        disabled={count === 0}
        onPress={() => controls.pressTool(tool)}
      >
        <ToolPicture tool={tool} />
        <b data-earned={isEarned || undefined}>
          {count}
          {isEarned && <Check />}
        </b>
      </Button>
      {isShown && <PointingHand from="above" />}
    </div>
  )
}

export function Toolbar({ play, controls }: Props) {
  const { trip } = play
  const pointing = play.pointing(false)
  const hinted =
    pointing === 'tool' || (trip.hints > 1 && !trip.inHand) ? nextToolUse(trip.level, trip.state)?.tool : null
  const dragged = controls.dragging.value
  const Buttons = play.extension?.Buttons
  return (
    <div class="toolbar" data-interface data-quiet>
      <div class="tool-row" role="group" aria-label={t('tools')}>
        {Buttons && <Buttons />}
        {TOOLS.filter((tool) => !Buttons || trip.level.stock[tool] > 0).map((tool) => (
          <ToolButton key={tool} play={play} controls={controls} tool={tool} isShown={tool === hinted} />
        ))}
      </div>
      <div class="time-row">
        <Button class="round" look="orange" aria-label={t('restart')} onPress={() => trip.restart()}>
          <RotateCcw />
        </Button>
        <Button class="round" look="blue" aria-label={t('rewind')} onPress={() => controls.rewind()}>
          <Rewind />
        </Button>
        <div class="tool-place">
          <Button
            class="go"
            data-scan
            look={trip.isGoing ? 'berry' : 'green'}
            aria-label={t(trip.isGoing ? 'wait' : 'go')}
            onPress={() => trip.setGoing(!trip.isGoing)}
          >
            {trip.isGoing ? <Hand /> : <PlayIcon />}
          </Button>
          {pointing === 'go' && <PointingHand from="above" />}
        </div>
        <Button
          class="round"
          look={trip.fast ? 'sun' : 'plum'}
          aria-label={t('fast')}
          aria-pressed={trip.fast}
          onPress={() => trip.setFast(!trip.fast)}
        >
          <FastForward />
        </Button>
      </div>
      {dragged && (
        <span class="dragged-tool" style={{ left: `${dragged.at.x}px`, top: `${dragged.at.y}px` }}>
          <ToolPicture tool={dragged.tool} />
        </span>
      )}
    </div>
  )
}
