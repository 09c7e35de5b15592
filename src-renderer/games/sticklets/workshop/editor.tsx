import './editor.css'
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Check,
  Eraser,
  Move,
  Paintbrush,
  Play as PlayIcon,
  Share2,
  Trash2,
  Undo2,
} from 'lucide-preact'
import type { TargetedPointerEvent } from 'preact'
import { useRef } from 'preact/hooks'
import { isScanning } from '#engine/access.ts'
import type { Point } from '#engine/gestures.ts'
import { DIRECTIONS, OFFSETS, type Direction } from '#shared/direction.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useMeasured } from '#ui/screen-size.ts'
import { useKeys } from '#ui/use-keys.ts'
import type { Camera } from '../camera.ts'
import { InTiles } from '../hud/in-tiles.tsx'
import { NameTag } from '../map/level-picture.tsx'
import { PointingHand } from '../hud/pointing-hand.tsx'
import { titleOf } from '../level.ts'
import { PLOT } from '../levels/plot.ts'
import { ShareCard } from '../sharing/share-card.tsx'
import { NameCard, ThrowAwayCard } from './cards.tsx'
import { workshopMessages } from './messages.ts'
import { RUBBER } from './painting.ts'
import { Palette } from './palette.tsx'
import { TABS, type Workbench } from './workbench.ts'

const t = translator(workshopMessages)
const HAND = 'hand'
const ARROWS = { up: ArrowUp, right: ArrowRight, down: ArrowDown, left: ArrowLeft }
const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  arrowup: 'up',
  arrowright: 'right',
  arrowdown: 'down',
  arrowleft: 'left',
}
const LESSON_TILE = { '--x': 11, '--y': 7 }

interface Props {
  bench: Workbench
  camera: Camera
}

/** Where fingers paint. With the hand, they move the view. */
function Surface({ bench, camera }: Props) {
  const fingers = useRef(new Map<number, Point>())
  function touch({ pointerId, clientX: x, clientY: y }: TargetedPointerEvent<HTMLElement>): void {
    const last = fingers.current.get(pointerId) ?? { x, y }
    const point = camera.lens.peek().inLevel({ x, y })
    fingers.current.set(pointerId, { x, y })
    if (bench.brush.peek() === HAND) camera.move((lens) => lens.panned({ x: x - last.x, y: y - last.y }))
    else bench.touch(pointerId, { x: Math.floor(point.x), y: Math.floor(point.y) })
  }
  function lift({ pointerId }: PointerEvent): void {
    fingers.current.delete(pointerId)
    bench.lift(pointerId)
  }
  return (
    <div
      class="paint-surface"
      data-interface
      onPointerDown={(event) => {
        if (event.button !== 0) return
        event.currentTarget.setPointerCapture(event.pointerId)
        bench.cursor.value = null
        touch(event)
      }}
      onPointerMove={(event) => fingers.current.has(event.pointerId) && touch(event)}
      onPointerUp={lift}
      onPointerCancel={lift}
    />
  )
}

function Marks({ bench }: Pick<Props, 'bench'>) {
  const cursor = bench.cursor.value
  return (
    <>
      <i class="plot-lines" style={{ width: `${PLOT.width}em`, height: `${PLOT.height}em` }} />
      {cursor && <i class="plot-cursor" style={{ '--x': cursor.x, '--y': cursor.y }} />}
      {bench.lesson.value === 'paint' && !cursor && (
        <span class="paint-lesson" style={LESSON_TILE}>
          <PointingHand from="toolbar" />
        </span>
      )}
    </>
  )
}

/** The hand is offered only where the whole plot is not in view, or in reach. */
function HandButton({ bench, camera }: Props) {
  const { room, scale } = camera.lens.value
  const isWhole = room.width >= PLOT.width * scale && room.height >= PLOT.height * scale && !room.pansLow
  const isOn = bench.brush.value === HAND
  if (isWhole && !isOn) return null
  return (
    <Button
      class="round"
      aria-label={t('hand')}
      aria-pressed={isOn}
      onPress={() => (bench.brush.value = isOn ? '#' : HAND)}
    >
      <Move />
    </Button>
  )
}

export function Editor({ bench, camera }: Props) {
  const { draft } = bench
  const room = useMeasured((box) => camera.fitInto(box))
  const card = bench.card.value
  const wanted = bench.wanted.value

  function moveCursor(direction: Direction): void {
    // Otherwise Space would go on pressing a button that was reached with Tab.
    if (!isScanning.peek() && document.activeElement instanceof HTMLElement) document.activeElement.blur()
    camera.show(bench.moveCursor(OFFSETS[direction]))
  }
  useKeys((pressed) => {
    const key = pressed.toLowerCase()
    const [direction, brush] = [
      ARROW_KEYS[key],
      room.current?.parentElement?.querySelectorAll<HTMLElement>('.brushes .button')[Number(key) - 1],
    ]
    const actions = new Map<string, () => unknown>([
      [' ', () => bench.paintAtCursor()],
      ['enter', () => bench.paintAtCursor()],
      ['e', () => (bench.brush.value = RUBBER)],
      ['z', () => bench.undo()],
      ['backspace', () => bench.undo()],
      ['b', () => (bench.tab.value = TABS[(TABS.indexOf(bench.tab.peek()) + 1) % TABS.length] ?? 'land')],
      ['t', () => bench.tryOut()],
    ])
    const action = direction ? () => moveCursor(direction) : brush ? () => brush.click() : actions.get(key)
    if (!action || room.current?.closest('[inert]')) return false
    action()
    return true
  })

  return (
    <>
      <InTiles camera={camera}>
        <Marks bench={bench} />
      </InTiles>
      <div class="editor" inert={card !== null} data-quiet>
        <Surface bench={bench} camera={camera} />
        <div class="plot-room" ref={room} />
        <div class="editor-top">
          <Button
            class="level-title"
            aria-label={t('rename', { name: say(titleOf(draft.sheet.name)) })}
            onPress={() => (bench.card.value = 'name')}
          >
            <NameTag name={draft.sheet.name} />
          </Button>
          <Button
            class="round"
            look="berry"
            aria-label={t('throwAway')}
            onPress={() => (bench.card.value = 'throw-away')}
          >
            <Trash2 />
          </Button>
          <Button
            class="round"
            look={draft.now.value.isWon ? 'green' : 'cream'}
            aria-label={t('share')}
            onPress={() => (bench.card.value = 'share')}
          >
            <Share2 />
          </Button>
          <Button class="round" look="green" aria-label={t('done')} onPress={() => bench.leave()}>
            <Check />
          </Button>
        </div>
        {wanted !== null && (
          <p key={wanted} class="still-to-earn" role="status">
            <Picture name="glowing-star" /> {t('toEarn', { wanted, has: bench.stickers })}
          </p>
        )}
        <div class="editor-bar" data-interface>
          <Palette bench={bench} />
          <div class="editor-actions">
            {isScanning.value &&
              DIRECTIONS.map((direction) => {
                const Arrow = ARROWS[direction]
                return (
                  <Button
                    key={direction}
                    class="round"
                    data-scan
                    aria-label={t('move', { direction })}
                    onPress={() => moveCursor(direction)}
                  >
                    <Arrow />
                  </Button>
                )
              })}
            {isScanning.value && (
              <Button
                class="round"
                look="sun"
                data-scan
                aria-label={t('paint')}
                onPress={() => bench.paintAtCursor()}
              >
                <Paintbrush />
              </Button>
            )}
            {!isScanning.value && <HandButton bench={bench} camera={camera} />}
            <Button
              class="round"
              aria-label={t('rubber')}
              aria-pressed={bench.brush.value === RUBBER}
              onPress={() => (bench.brush.value = RUBBER)}
            >
              <Eraser />
            </Button>
            <Button
              class="round"
              look="blue"
              aria-label={t('undo')}
              disabled={!draft.canUndo}
              onPress={() => bench.undo()}
            >
              <Undo2 />
            </Button>
            <div class="try-place">
              <Button class="try" look="green" aria-label={t('try')} onPress={() => bench.tryOut()}>
                <PlayIcon />
              </Button>
              {bench.lesson.value === 'try' && <PointingHand from="above" />}
            </div>
          </div>
        </div>
      </div>
      {card === 'name' && <NameCard bench={bench} />}
      {card === 'throw-away' && <ThrowAwayCard bench={bench} />}
      {card === 'share' && (
        <ShareCard
          draft={draft}
          context={bench.play.context}
          onTry={() => ((bench.card.value = null), bench.tryOut())}
          onClose={() => (bench.card.value = null)}
        />
      )}
    </>
  )
}
