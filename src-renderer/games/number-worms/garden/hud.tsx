import './garden.css'
import type { Signal } from '@preact/signals'
import { ArrowDown, ArrowLeft, ArrowRight, Check, MapPin } from 'lucide-preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { isScanning } from '#engine/access.ts'
import type { Point } from '#engine/gestures.ts'
import { DIRECTIONS, OFFSETS, type Direction } from '#shared/direction.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useKeys } from '#ui/use-keys.ts'
import { useLawnRoom } from '../hud/lawn-room.ts'
import { SLANT, type Area, type Board } from '../view/board.ts'
import { Basket } from './basket.tsx'
import type { Garden } from './garden.ts'
import { KINDS } from './kinds.ts'
import { gardenMessages, thingNames } from './messages.ts'
import { spotBeside } from './things.ts'
import { middleOf, spotNearest } from './toy.ts'

const t = translator(gardenMessages)
const nameOf = translator(thingNames)
const HALF_A_THING = 0.9

interface Props {
  garden: Garden
  board: Board
  area: Signal<Area>
  onLeave: () => void
}

/** A tree is touched by its crown, which is over the ground behind it. The one in front wins. */
function spotTouched({ things }: Garden, board: Board, pixel: Point): number | undefined {
  const reach = HALF_A_THING * board.scale
  return things.value
    .flatMap(({ kind, spot }) =>
      spot === null ? [] : { spot, kind, foot: board.pixelOf(board.ground(middleOf(spot))) },
    )
    .filter(
      ({ kind, foot }) =>
        Math.abs(foot.x - pixel.x) < reach &&
        pixel.y < foot.y + reach * SLANT &&
        pixel.y > foot.y - Math.max(reach, KINDS[kind].height * board.scale) * SLANT - reach / 3,
    )
    .sort((a, b) => b.foot.y - a.foot.y)[0]?.spot
}

function touch(garden: Garden, board: Board, pixel: Point): void {
  const at = board.lawnAt(pixel)
  if (garden.held.value) return garden.use(spotNearest(at))
  // The worm and the fruit stand up from the ground too.
  const below = board.lawnAt({ ...pixel, y: pixel.y + 0.4 * SLANT * board.scale })
  const spot = spotTouched(garden, board, pixel)
  if (spot !== undefined) garden.use(spot)
  else garden.touch(garden.toy.isOnWorm(below) ? below : at)
}

function step(garden: Garden, board: Board, onScreen: Direction): void {
  const { x, y } = OFFSETS[board.lawnDirection(onScreen)]
  garden.cursor.value = spotBeside(garden.cursor.value, x, y)
}

function SwitchButtons({ garden, board }: Pick<Props, 'garden' | 'board'>) {
  const buttons =
    garden.mode.value === 'playing'
      ? ([
          ['fruit', <Picture name="red-apple" />, () => garden.pokeNext(true)],
          ['tickle', <Picture name="worm" />, () => garden.tickle()],
          ['surprise', <Picture name="party-popper" />, () => garden.pokeNext(false)],
        ] as const)
      : ([
          ['across', <ArrowRight />, () => step(garden, board, 'right')],
          ['down', <ArrowDown />, () => step(garden, board, 'down')],
          ['here', <MapPin />, () => garden.use(garden.cursor.value)],
        ] as const)
  return (
    <>
      {buttons.map(([name, icon, act]) => (
        <Button key={name} class="round" look="sun" data-scan aria-label={t(name)} onPress={act}>
          {icon}
        </Button>
      ))}
    </>
  )
}

function Bar({ garden, board, onLeave }: Omit<Props, 'area'>) {
  const { waiting } = garden
  const isPlaying = ['playing', 'basket'].includes(garden.mode.value)
  return (
    <div class="garden-bar" data-quiet>
      {isPlaying ? (
        <>
          <Button key="back" class="round" aria-label={t('back')} onPress={onLeave}>
            <ArrowLeft />
          </Button>
          <Button
            key="basket"
            class="round"
            look="blue"
            aria-label={t('waiting', { count: waiting.length })}
            onPress={() => garden.switchTo('basket')}
          >
            <Picture name="basket" /> {waiting.length > 0 && <b>{waiting.length}</b>}
          </Button>
        </>
      ) : (
        <>
          <Button
            key="done"
            class="round"
            look="green"
            aria-label={t('done')}
            onPress={() => garden.switchTo('playing')}
          >
            <Check />
          </Button>
          <Button
            key="away"
            class="round"
            look="blue"
            aria-label={t('putAway')}
            disabled={!garden.held.value}
            onPress={() => garden.putAway()}
          >
            <Picture name="basket" />
          </Button>
        </>
      )}
      {isScanning.value && <SwitchButtons garden={garden} board={board} />}
    </div>
  )
}

function Words({ garden: { mode, held, count } }: Pick<Props, 'garden'>) {
  if (mode.value === 'planting' || mode.value === 'moving')
    return (
      <p class="garden-words" role="status">
        {held.value && <Picture name={KINDS[held.value.kind].picture} />}
        {held.value ? t('putDown', { thing: nameOf(held.value.kind) }) : t('pickUp')}
      </p>
    )
  return count.value ? (
    <p key={count.value.serial} class="garden-words count" role="status" data-dictate>
      {t('count', { count: count.value.number })}
    </p>
  ) : (
    <h2 class="garden-words">{t('title')}</h2>
  )
}

export function GardenHud({ garden, board, area, onLeave }: Props) {
  const lawn = useLawnRoom(area)
  const self = useRef<HTMLDivElement>(null)
  const [hasKeys, setHasKeys] = useState(false)
  const mode = garden.mode.value
  const placed = (at: Point, height = 0) => {
    const { x, y } = board.pixelOf(board.ground(at), height)
    return { translate: `calc(${x}px - 50%) calc(${y}px - 50%)` }
  }
  const underCursor = garden.thingAt(garden.cursor.value)
  useEffect(() => () => garden.switchTo('playing'), [])
  useKeys((key) => {
    if (
      self.current?.closest('[inert]') ||
      (key.length > 1 && !/^(Arrow|Enter)/.test(key)) ||
      /^p$/i.test(key)
    )
      return false
    const direction = DIRECTIONS.find((each) => key.toLowerCase() === `arrow${each}`)
    setHasKeys(true)
    // A toddler's keys are touches too.
    if (direction) step(garden, board, direction)
    else if (key === ' ' || key === 'Enter') garden.use(garden.cursor.value)
    else if (mode === 'playing') garden.pokeNext(/\d/.test(key))
    return true
  })

  return (
    <>
      <div
        class="worm-garden"
        ref={self}
        data-mode={mode}
        inert={mode === 'basket'}
        style={{ '--cell': `${board.scale}px` }}
      >
        <div
          class="garden-touches"
          aria-hidden="true"
          onPointerDown={({ clientX: x, clientY: y }) => (setHasKeys(false), touch(garden, board, { x, y }))}
        >
          {garden.fruit.value.map((fruit) => (
            <b key={fruit.number} style={placed(fruit, 1.35)}>
              {t('count', { count: fruit.number })}
            </b>
          ))}
          {(hasKeys || (isScanning.value && mode !== 'playing')) && (
            <i style={placed(middleOf(garden.cursor.value))} />
          )}
        </div>
        <Words garden={garden} />
        <div class="garden-room" ref={lawn} />
        <Bar garden={garden} board={board} onLeave={onLeave} />
        <span class="unseen" aria-live="polite">
          {hasKeys && (underCursor ? nameOf(underCursor.kind) : t('grass'))}
        </span>
      </div>
      {mode === 'basket' && <Basket garden={garden} />}
    </>
  )
}
