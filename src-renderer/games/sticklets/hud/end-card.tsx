import './cards.css'
import { Map as MapIcon, Play as PlayIcon, Rewind, RotateCcw } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { Stars } from '#ui/stars.tsx'
import { LAST_LEVEL } from '../levels/worlds.ts'
import type { Play } from '../play.ts'
import { StickletPicture } from './drawings.tsx'
import { t } from './words.ts'

function wayOn(play: Play): readonly [label: string, go: () => void] {
  const { origin, number } = play.trip.level
  if (origin.kind === 'world' && number < LAST_LEVEL) return [t('next'), () => play.enter(number + 1)]
  if (origin.kind === 'puzzle' && origin.day === null)
    return [t('another'), () => play.enterPuzzle(origin.difficulty)]
  return [t('map'), () => play.showMap()]
}

export function EndCard({ play }: { play: Play }) {
  const { level, state } = play.trip
  const { saved, needed, total } = state
  const won = state.ending === 'won'
  const title = won ? t('won', { everyone: String(saved === total) }) : t('tooFew')
  const [label, goOn] = wayOn(play)
  const WayOn = play.extension?.WayOn
  const leadsToMap = won && !WayOn && label === t('map')
  const hasMachines = state.machines.length > 0
  return (
    <Card label={title} class="sticklets-end">
      {won && <Confetti />}
      <h2>{title}</h2>
      {won && <Stars stars={play.stars} />}
      <div class="line-up" aria-hidden="true">
        {Array.from({ length: total }, (_, index) => (
          <span key={index} data-home={index < saved || undefined} style={{ '--place': index }}>
            <StickletPicture pose={index < saved ? 'cheering' : 'sorry'} />
          </span>
        ))}
      </div>
      <p>
        {!won
          ? t('short', { saved, needed })
          : hasMachines && play.stars < 3
            ? t('firstTries')
            : level.number === LAST_LEVEL
              ? t('allDone')
              : t('tally', { saved, total })}
      </p>
      <div class="row" inert={play.isWaiting.value}>
        {!leadsToMap && (
          <Button class="round" look="plum" aria-label={t('map')} onPress={() => play.showMap()}>
            <MapIcon />
          </Button>
        )}
        <Button
          class="round"
          look="orange"
          aria-label={t('restart')}
          onPress={() => (won && hasMachines ? play.enter(level.number) : play.tryAgain('restart'))}
        >
          <RotateCcw />
        </Button>
        {won && saved < total && (
          <Button class="round" look="blue" aria-label={t('rewind')} onPress={() => play.tryAgain('rewind')}>
            <Rewind />
          </Button>
        )}
        {WayOn && <WayOn />}
        {!won && (
          <Button class="big" look="green" first onPress={() => play.tryAgain('rewind')}>
            <Rewind /> {t('rewind')}
          </Button>
        )}
        {won && !WayOn && (
          <Button class="big" look="green" first onPress={goOn}>
            {leadsToMap ? <MapIcon /> : <PlayIcon />} {label}
          </Button>
        )}
      </div>
    </Card>
  )
}
