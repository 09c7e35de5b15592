import { ArrowRight, Clapperboard, RotateCcw } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { Picture } from '#ui/picture.tsx'
import type { Play } from '../play.ts'
import { ALL_STARS } from '../rules/prizes.ts'
import { NewTripButton } from './cards.tsx'
import { story, t } from './words.ts'

const LINES = ['movie1', 'movie2', 'movie3', 'movie4'] as const

export function MovieCard({ play, scene }: { play: Play; scene: number }) {
  const isLast = scene === LINES.length - 1
  return (
    <div class="movie">
      <div class="level-curtain" key={scene} />
      {isLast && (
        <div class="the-end">
          <h2>{t('theEnd')}</h2>
          <p class="pill">
            <Picture name="star" /> {play.state.stars.length} / {ALL_STARS.length}
          </p>
        </div>
      )}
      <section class="card movie-card" role="dialog" aria-label={t('movie')}>
        <h2>
          <Clapperboard /> {t('movie')}
        </h2>
        <p role="status">{story(LINES[scene] ?? 'movie4')}</p>
        <div class="row">
          {isLast && <NewTripButton play={play} />}
          <Button
            key={isLast}
            look="green"
            first
            onPress={() => (isLast ? play.start('story') : play.nextScene(scene + 1))}
          >
            {isLast ? <RotateCcw /> : <ArrowRight />} {t(isLast ? 'playAgain' : 'next')}
          </Button>
        </div>
      </section>
    </div>
  )
}
