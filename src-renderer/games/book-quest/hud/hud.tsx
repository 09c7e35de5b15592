import './hud.css'
import './controls.css'
import { Hand } from 'lucide-preact'
import { isScanning } from '#engine/access.ts'
import { Illustrations } from '#quiz/blocks/illustration-block.tsx'
import { QuestionCard } from '#quiz/question-card.tsx'
import { Button } from '#ui/button.tsx'
import type { QuestControls } from '../controls.ts'
import type { OpenCard, Play } from '../play.ts'
import type { Pointers } from '../pointers.ts'
import { BookCard } from './book-card.tsx'
import { BreathCard, ClueCard, OpeningCard, SaveCard } from './cards.tsx'
import { BookShape, RingShape } from './drawings.tsx'
import { Header } from './header.tsx'
import { Drawing, illustrationsOf } from './illustrations.tsx'
import { MovieCard } from './movie-card.tsx'
import { OverView } from './over-view.tsx'
import { Pad } from './pad.tsx'
import { Stops } from './stops.tsx'
import { NewBookCard, TripsCard } from './trips-card.tsx'
import { t } from './words.ts'
import type { CardTurn } from '#shared/learning/questions/card-turn.ts'

function Actions({ play, pointers }: { play: Play; pointers: Pointers }) {
  return (
    <div class="quest-actions" data-quiet>
      <Button
        class="use"
        look="green"
        data-ready={pointers.canUse.value || undefined}
        onPress={() => play.do({ kind: 'use' })}
      >
        <Hand /> {t('use')}
      </Button>
      <Button class="throw round silent" look="orange" instant onPress={() => play.do({ kind: 'throw' })}>
        <Drawing box="-30 -30 60 60">
          <BookShape />
        </Drawing>
        {t('throw')}
      </Button>
    </div>
  )
}

/** Softens the cut from one place to the next. */
const Curtain = ({ play }: { play: Play }) => <div class="level-curtain" key={play.state.level} />

const RingQuestion = ({ play, turn }: { play: Play; turn: CardTurn }) => (
  <QuestionCard
    turn={turn}
    play={play.context.play}
    onSolved={() => play.closeQuestion(true)}
    onClose={() => play.closeQuestion(false)}
  >
    <span class="prize-ring">
      <Drawing box="-34 -34 68 68">
        <RingShape />
      </Drawing>
    </span>
    {t('openTheRing')}
  </QuestionCard>
)

function CardOf({ play, card }: { play: Play; card: OpenCard }) {
  switch (card.name) {
    case 'opening':
      return <OpeningCard play={play} />
    case 'trips':
      return <TripsCard play={play} />
    case 'new-book':
      return <NewBookCard play={play} book={card.book} />
    case 'errand':
      return <card.errand.Hud onClose={() => play.open(null)} />
    case 'book':
      return <BookCard play={play} />
    case 'save':
      return <SaveCard play={play} />
    case 'clue':
      return <ClueCard play={play} />
    case 'breath':
      return <BreathCard play={play} />
    case 'quiz':
      return (
        <Illustrations.Provider value={illustrationsOf(card.question)}>
          <RingQuestion play={play} turn={card.turn} />
        </Illustrations.Provider>
      )
    case 'movie':
      return <MovieCard play={play} scene={card.scene} />
    case 'math':
      return <RingQuestion play={play} turn={card.turn} />
  }
}

export function Hud({
  play,
  controls,
  pointers,
  isChoosing,
}: {
  play: Play
  controls: QuestControls
  pointers: Pointers
  /** It is a switch user's move. */
  isChoosing: boolean
}) {
  const [card, fault] = [play.card.value, play.fault.value]
  if (fault) throw fault.error
  return (
    <>
      <div class="quest" inert={card !== null} hidden={card !== null}>
        {play.state.place.search === 'light' && <div class="torchlight" />}
        <OverView pointers={pointers} />
        <Header play={play} pointers={pointers} />
        {!isScanning.value && <Pad controls={controls} />}
        {!isScanning.value && <Actions play={play} pointers={pointers} />}
        {isChoosing && <Stops play={play} />}
      </div>
      <Curtain play={play} />
      {card && <CardOf play={play} card={card} />}
    </>
  )
}
