import { ArrowRight, Clapperboard, RotateCcw } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { Picture } from '#ui/picture.tsx'
import type { Play } from '../play.ts'
import { starsIn } from '../rules/prizes.ts'
import { NewTripButton } from './cards.tsx'
import { ReadButton } from './trips-card.tsx'
import { story, t } from './words.ts'

const LINES = ['movie1', 'movie2', 'movie3', 'movie4'] as const

export function MovieCard({ play, scene }: { play: Play; scene: number }) {
  const { tale } = play
  const isLast = scene === LINES.length - 1
  const [next, goOn] = !isLast
    ? (['next', () => play.nextScene(scene + 1)] as const)
    : tale === 'story'
      ? (['playAgain', () => play.start('story')] as const)
      : (['moreTrips', () => play.open('trips')] as const)
  return (
    <div class="movie">
      <div class="level-curtain" key={scene} />
      {isLast && (
        <div class="the-end">
          <h2>{t('theEnd')}</h2>
          <p class="pill">
            <Picture name="star" /> {play.state.stars.length} / {starsIn(tale).length}
          </p>
        </div>
      )}
      <section class="card movie-card" role="dialog" aria-label={t('movie')}>
        <h2>
          <Clapperboard /> {t('movie')}
        </h2>
        <p role="status">{story(tale === 'story' ? (LINES[scene] ?? 'movie4') : `${tale}End`)}</p>
        <div class="row">
          {isLast && <ReadButton play={play} book={tale} />}
          {isLast && tale === 'story' && <NewTripButton play={play} />}
          <Button key={isLast} look="green" first onPress={goOn}>
            {next === 'playAgain' ? <RotateCcw /> : <ArrowRight />} {t(next)}
          </Button>
        </div>
      </section>
    </div>
  )
}
