import './trips-card.css'
import { ArrowLeft, BookOpenText } from 'lucide-preact'
import type { PictureName } from '#shared/pictures.ts'
import { Button } from '#ui/button.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { useLoaded } from '#ui/use-loaded.ts'
import { Picture } from '#ui/picture.tsx'
import type { BookId } from '../books/earning.ts'
import { FRIEND_PICTURES, keepsakeOf } from '../levels/keepsakes.ts'
import type { Play } from '../play.ts'
import { keepsakeStar, levelsOf, pagesIn } from '../rules/prizes.ts'
import { QuestCard } from './cards.tsx'
import { story, t } from './words.ts'

const TRIPS = [
  ['seaside', 'palm-tree', 'sun'],
  ['snow', 'snowman', 'snowflake'],
  ['museum', 'classical-building', 'crescent-moon'],
] as const satisfies readonly (readonly [string, PictureName, PictureName])[]

export function TripsCard({ play }: { play: Play }) {
  const save = play.context.save.value
  const back = () => play.open('opening')
  return (
    <QuestCard label={t('moreTrips')} class="quest-trips" onClose={back}>
      <h2>{t('whereTo')}</h2>
      <div class="trip-covers">
        {TRIPS.map(([tale, beside, above], index) => (
          <Button
            key={tale}
            class="trip-cover"
            data-tale={tale}
            data-scan
            first={index === 0}
            aria-label={story(tale)}
            onPress={() => play.goOnTrip(tale)}
          >
            <span class="trip-scene">
              <Picture name={above} />
              <Picture name={beside} />
              <Picture name={FRIEND_PICTURES[tale]} />
            </span>
            <span>{story(tale)}</span>
            <span class="trip-finds">
              {levelsOf(tale).map((level) => (
                <Picture
                  key={level}
                  name={keepsakeOf(level) ?? 'star'}
                  class={save.found.includes(keepsakeStar(level)) ? '' : 'unfound'}
                />
              ))}
              <Picture name="page-facing-up" />{' '}
              {pagesIn(tale).filter((page) => save.found.includes(page)).length}
            </span>
          </Button>
        ))}
      </div>
      <Button class="round" aria-label={t('back')} onPress={back}>
        <ArrowLeft />
      </Button>
    </QuestCard>
  )
}

export const ReadButton = ({ play, book }: { play: Play; book: BookId }) => (
  <Button look="berry" onPress={() => play.context.readBook(book)}>
    <BookOpenText /> {t('readIt')}
  </Button>
)

export function NewBookCard({ play, book }: { play: Play; book: BookId }) {
  const covers = useLoaded(() => import('../books/book-cover.tsx'))
  return (
    <QuestCard label={t('newBook')} class="quest-new-book" onClose={() => play.open(null)}>
      <Confetti />
      <h2>{t('newBook')}</h2>
      <div class="won-book">{covers && <covers.BookCover id={book} />}</div>
      <div class="row">
        <ReadButton play={play} book={book} />
        <Button look="green" first onPress={() => play.open(null)}>
          {t('keepGoing')}
        </Button>
      </div>
    </QuestCard>
  )
}
