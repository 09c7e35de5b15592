import '#quiz/option.css'
import '#ui/card.css'
import './cards.css'
import {
  ArrowLeft,
  ArrowRight,
  Compass,
  FolderOpen,
  MapPin,
  Play as PlayIcon,
  RotateCcw,
  Save,
} from 'lucide-preact'
import type { ComponentProps } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { ClosingCard } from '#ui/closing-card.tsx'
import { Picture } from '#ui/picture.tsx'
import { FRIEND_PICTURES } from '../levels/keepsakes.ts'
import { PLANS } from '../levels/plans.ts'
import { STORY_QUESTIONS } from '../levels/questions.ts'
import type { Play } from '../play.ts'
import { ClueShape, JordanShape } from './drawings.tsx'
import { Hearts } from './header.tsx'
import { Drawing, LessonPicture, QuestionPicture } from './illustrations.tsx'
import { story, t } from './words.ts'

/** A child who is still hammering Space must not throw the card away unseen. */
const BREATH_MS = 1500

export const QuestCard = (props: ComponentProps<typeof ClosingCard>) => (
  <ClosingCard {...props} class={`quest-card ${props.class}`} veilClass="quest-veil" />
)

export function NewTripButton({ play, level = 1 }: { play: Play; level?: number }) {
  return (
    <Button look="plum" onPress={() => play.start('trip', level)}>
      <Compass /> {t('newTrip')}
    </Button>
  )
}

export function OpeningCard({ play }: { play: Play }) {
  const [isSaveMissing, setSaveMissing] = useState(false)
  const { save, allowed } = play.context
  const [level, setLevel] = useState(play.context.level)
  const places = PLANS.slice(0, allowed.openLevels)
  // The big green button is the one that a child presses, so with a save it is the one that goes on from there.
  const goesOn = save.value.story.adventure !== null && level === null
  const main = { class: 'big', look: 'green', first: true } as const
  function choose(next: number): void {
    setLevel(next)
    play.preview(next)
  }
  return (
    <QuestCard label={t('title')} class="quest-opening">
      <h2>{t('title')}</h2>
      <div class="premise" role="status">
        <Drawing box="0 0 100 140">
          <JordanShape pose="waving" />
        </Drawing>
        <p key={isSaveMissing} class={isSaveMissing ? 'kindly' : ''}>
          {t(isSaveMissing ? 'noSave' : 'premise')}
        </p>
      </div>
      <ul class="how-to">
        {(['moving', 'looking', 'throwing'] as const).map((lesson) => (
          <li key={lesson} class="leaf">
            <LessonPicture lesson={lesson} />
            <p>{t(lesson)}</p>
          </li>
        ))}
      </ul>
      <div class="row">
        {places.length > 1 && (level ?? 1) <= PLANS.length && (
          <Button
            look="sun"
            aria-label={story((PLANS[(level ?? 1) - 1] ?? PLANS[0]).id)}
            onPress={() => choose(((level ?? 1) % places.length) + 1)}
          >
            <MapPin /> {level ?? 1}
          </Button>
        )}
        <Button look="blue" {...(!goesOn && main)} onPress={() => play.start('story', level ?? 1)}>
          <PlayIcon /> {t('startAdventure')}
        </Button>
        <Button look="blue" {...(goesOn && main)} onPress={() => setSaveMissing(!play.load('story'))}>
          <FolderOpen /> {t('loadSave')}
        </Button>
        {save.value.story.finished > 0 && <NewTripButton play={play} level={level ?? 1} />}
        <Button look="berry" onPress={() => play.open('trips')}>
          <Picture name="world-map" /> {t('moreTrips')}
        </Button>
      </div>
    </QuestCard>
  )
}

export function SaveCard({ play }: { play: Play }) {
  const [note, setNote] = useState<'saved' | 'noSave' | null>(null)
  const { hearts, stars, place } = play.state
  return (
    <QuestCard label={t('save')} class="quest-save" onClose={() => play.open(null)}>
      <h2>{t('save')}</h2>
      <dl>
        <div class="leaf">
          <dt>{t('hearts')}</dt>
          <dd>
            <Hearts count={hearts} />
          </dd>
        </div>
        <div class="leaf">
          <dt>{t('stars')}</dt>
          <dd>
            <Picture name="star" /> {stars.length}
          </dd>
        </div>
        <div class="leaf">
          <dt>{t('where')}</dt>
          <dd class="where">
            <MapPin /> {story(place.id)}
          </dd>
        </div>
      </dl>
      <div class="save-note" role="status">
        {note && <p class="kindly">{t(note)}</p>}
      </div>
      <div class="row">
        <Button
          look="green"
          first
          onPress={() => {
            play.save()
            setNote('saved')
          }}
        >
          <Save /> {t('saveNow')}
        </Button>
        <Button look="blue" onPress={() => play.load() || setNote('noSave')}>
          <FolderOpen /> {t('load')}
        </Button>
        <Button onPress={() => play.open(null)}>
          <ArrowLeft /> {t('back')}
        </Button>
      </div>
    </QuestCard>
  )
}

export function ClueCard({ play }: { play: Play }) {
  const { level, trip, place } = play.state
  const question = trip === null && place.id !== 'campsite' ? STORY_QUESTIONS[level - 1] : undefined
  return (
    <QuestCard label={t('clue')} class="quest-tale" onClose={() => play.open(null)}>
      <h2>
        <Drawing box="-34 -34 68 68">
          <ClueShape />
        </Drawing>
        {t('clue')}
      </h2>
      {place.errand ? (
        <Picture name={FRIEND_PICTURES[play.tale]} class="friend" />
      ) : question ? (
        <QuestionPicture picture={question.picture} />
      ) : (
        <LessonPicture lesson={trip === null ? 'lesson' : 'answering'} />
      )}
      <p>{story(trip === null || place.errand ? `${place.id}Clue` : 'tripClue')}</p>
      <Button class="big" look="green" first onPress={() => play.ask()}>
        {t('next')} <ArrowRight />
      </Button>
    </QuestCard>
  )
}

export function BreathCard({ play }: { play: Play }) {
  const [isReady, setReady] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), BREATH_MS)
    return () => clearTimeout(timer)
  }, [])
  return (
    <QuestCard label={t('tryAgain')} class="quest-tale quest-breath">
      <Drawing box="-40 -10 180 160">
        <circle class="breath" cx="50" cy="70" r="78" fill="#bfeaff" />
        <JordanShape pose="calm" eyesShut />
      </Drawing>
      <p>{t('breathe')}</p>
      <Button class="big" look="green" disabled={!isReady} first={isReady} onPress={() => play.tryAgain()}>
        <RotateCcw /> {t('tryAgain')}
      </Button>
    </QuestCard>
  )
}
