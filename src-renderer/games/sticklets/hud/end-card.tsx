import './cards.css'
import { Map as MapIcon, Play as PlayIcon, Rewind, RotateCcw } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { Stars } from '#ui/stars.tsx'
import { LAST_LEVEL } from '../levels/worlds.ts'
import type { Play } from '../play.ts'
import { starsFor } from '../rules/state.ts'
import { StickletPicture } from './drawings.tsx'
import { t } from './words.ts'

export function EndCard({ play }: { play: Play }) {
  const { level, state } = play.trip
  const { saved, needed, total } = state
  const won = state.ending === 'won'
  const title = won ? t('won', { everyone: String(saved === total) }) : t('tooFew')
  const isLast = level.number === LAST_LEVEL
  return (
    <Card label={title} class="sticklets-end">
      {won && <Confetti />}
      <h2>{title}</h2>
      {won && <Stars stars={starsFor(state)} />}
      <div class="line-up" aria-hidden="true">
        {Array.from({ length: total }, (_, index) => (
          <span key={index} data-home={index < saved || undefined} style={{ '--place': index }}>
            <StickletPicture pose={index < saved ? 'cheering' : 'sorry'} />
          </span>
        ))}
      </div>
      <p>{!won ? t('short', { saved, needed }) : isLast ? t('allDone') : t('tally', { saved, total })}</p>
      <div class="row">
        <Button class="round" look="plum" aria-label={t('map')} onPress={() => play.showMap()}>
          <MapIcon />
        </Button>
        <Button
          class="round"
          look="orange"
          aria-label={t('restart')}
          onPress={() => play.tryAgain('restart')}
        >
          <RotateCcw />
        </Button>
        {won && saved < total && (
          <Button class="round" look="blue" aria-label={t('rewind')} onPress={() => play.tryAgain('rewind')}>
            <Rewind />
          </Button>
        )}
        {won ? (
          <Button
            class="big"
            look="green"
            first
            onPress={() => (isLast ? play.showMap() : play.enter(level.number + 1))}
          >
            <PlayIcon /> {t(isLast ? 'map' : 'next')}
          </Button>
        ) : (
          <Button class="big" look="green" first onPress={() => play.tryAgain('rewind')}>
            <Rewind /> {t('rewind')}
          </Button>
        )}
      </div>
    </Card>
  )
}
