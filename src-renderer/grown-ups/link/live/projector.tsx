// The class's shared goal, for all to see. It is given no pupil, so it cannot show one.
import './projector.css'
import { ArrowLeft, Eye, Minus, Plus, X } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { PictureName } from '#shared/pictures.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { locale, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useKeys } from '#ui/use-keys.ts'
import type { AreaState } from '../../area/area-state.ts'
import { today } from '../../area/dates.ts'
import { goalMessages, liveMessages } from '../share/messages.ts'
import { firstGoal, goalAbove, goalBelow } from './goals.ts'
import { Rainbow } from './rainbow.tsx'

const t = translator(goalMessages)
const CHEER_MS = 8_000
/** None is a picture that a pupil can have. */
const CROWD: readonly PictureName[] = ['duck', 'teddy-bear', 'hatching-chick', 'snowman', 'bird', 'butterfly']
const TROPHIES_SHOWN = 8

/** By class and day, so that a goal outlasts a look at the tiles. */
const kept = new Map<string, { goal: number; met: number }>()

interface Props {
  area: AreaState
  id: string
  /** Right answers today. */
  total: number
  pupils: number
  isPaused: boolean
  eyesOnMe: ComponentChildren
}

function useGoal({ id, total, pupils }: Props) {
  const key = `${id} ${today()}`
  const [, redraw] = useState({})
  const now = kept.get(key) ?? { goal: firstGoal(pupils, total), met: 0 }
  kept.set(key, now)
  function setGoal(goal: number, met = now.met): void {
    kept.set(key, { goal, met })
    redraw({})
  }
  const isMet = total >= now.goal
  // Answers go on arriving during the cheer.
  const grow = useRef(() => {})
  grow.current = () => setGoal(goalAbove(total), now.met + 1)
  useEffect(() => {
    const timer = isMet ? setTimeout(() => grow.current(), CHEER_MS) : undefined
    return () => clearTimeout(timer)
  }, [isMet, now.goal])
  return { ...now, isMet, setGoal }
}

function Leaving({ area, onStay }: { area: AreaState; onStay: () => void }) {
  return (
    <Card label={t('leaving')} class="for-grown-ups">
      <h3>{t('leaving')}</h3>
      <p class="about">{t('leavingAbout')}</p>
      <div class="tools">
        <Button first onPress={onStay}>
          {t('stay')}
        </Button>
        <Button look="blue" onPress={area.services.close}>
          <ArrowLeft /> {t('toGames')}
        </Button>
        <Button look="green" onPress={() => area.withPin(() => (area.isProjecting.value = false))}>
          {t('showNames')}
        </Button>
      </div>
    </Card>
  )
}

export function Projector(props: Props) {
  const { area, total, isPaused, eyesOnMe } = props
  const { goal, met, isMet, setGoal } = useGoal(props)
  const [isLeaving, setLeaving] = useState(false)
  useKeys((key) => key === 'Escape' && (setLeaving(!isLeaving), true))
  const lower = goalBelow(goal, total)
  const { Scenery } = area.services
  return (
    <section
      class="projector"
      aria-label={translator(liveMessages)('projector')}
      data-met={isMet || undefined}
    >
      <Scenery />
      <div class="goal-scene" inert={isLeaving}>
        <h1>{isMet ? t('met') : t('toGo', { count: goal - total })}</h1>
        <div class="goal-arch">
          <Rainbow share={Math.min(1, total / goal)} />
          <div
            class="goal-count"
            role="progressbar"
            aria-label={t('title')}
            aria-valuemax={goal}
            aria-valuenow={Math.min(total, goal)}
          >
            <b key={total}>{total.toLocaleString(locale.value)}</b>{' '}
            <span>{t('together', { count: total })}</span>
          </div>
          {isMet &&
            [0, 1, 2].map((burst) => (
              <div key={burst} class="goal-burst" style={{ '--burst': burst }}>
                <Confetti />
              </div>
            ))}
        </div>
        <div class="goal-crowd" aria-hidden="true">
          {CROWD.map((name, at) => (
            // Each right answer makes the next one jump.
            <span key={`${name} ${Math.floor((total + at) / CROWD.length)}`} style={{ '--place': at }}>
              <Picture name={name} />
            </span>
          ))}
        </div>
        <div class="goal-tools">
          <div class="goal-setter">
            <Button aria-label={t('lower')} disabled={lower === null} onPress={() => lower && setGoal(lower)}>
              <Minus />
            </Button>
            <b>{t('goal', { goal })}</b>
            <Button aria-label={t('raise')} disabled={isMet} onPress={() => setGoal(goalAbove(goal))}>
              <Plus />
            </Button>
          </div>
          {met > 0 && (
            <div class="goal-trophies" role="img" aria-label={t('goalsMet', { count: met })}>
              {Array.from({ length: Math.min(met, TROPHIES_SHOWN) }, (_, at) => (
                <Picture key={at} name="trophy" />
              ))}
            </div>
          )}
          {eyesOnMe}
          <Button aria-label={t('leave')} onPress={() => setLeaving(true)}>
            <X />
          </Button>
        </div>
        {isPaused && (
          <p class="goal-paused" role="status">
            <Eye /> {translator(liveMessages)('eyesOnMe')}
          </p>
        )}
      </div>
      {isLeaving && <Leaving area={area} onStay={() => setLeaving(false)} />}
    </section>
  )
}
