import './hud.css'
import type { ReadonlySignal, Signal } from '@preact/signals'
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ChevronsRight } from 'lucide-preact'
import { access } from '#engine/access.ts'
import { LessonCard } from '#quiz/lesson-card.tsx'
import { DIRECTIONS } from '#shared/direction.ts'
import { blockOf, type Block } from '#shared/learning/questions/blocks.ts'
import { Button } from '#ui/button.tsx'
import type { WormControls } from '../controls.ts'
import type { Play } from '../play.ts'
import type { Area, Board } from '../view/board.ts'
import { EndCard } from './end-card.tsx'
import { Header } from './header.tsx'
import { useLawnRoom } from './lawn-room.ts'
import { OnTheLawn, type Meal } from './on-the-lawn.tsx'
import { Advice, FruitButtons } from './round-parts.tsx'
import { StartCard } from './start-card.tsx'
import { t } from './words.ts'
import { messages } from '../messages.ts'

const ARROWS = { up: ArrowUp, right: ArrowRight, down: ArrowDown, left: ArrowLeft }

function Pad({ controls }: { controls: WormControls }) {
  return (
    <div class="pad" data-quiet>
      {DIRECTIONS.map((direction) => {
        const Arrow = ARROWS[direction]
        return (
          <Button
            key={direction}
            class={`silent ${direction}`}
            look="sun"
            instant
            aria-label={t('direction', { direction })}
            onPress={() => controls.direction(direction)}
          >
            <Arrow />
          </Button>
        )
      })}
    </div>
  )
}

/** The hint after a wrong answer, or what a lesson is about. */
function adviceFor(play: Play): readonly Block[] | null {
  const { hint, state } = play.round
  const lesson = play.lesson === 'steer' && state.fed > 0 ? 'steerAgain' : play.lesson
  if (play.phase.value !== 'playing') return null
  return hint ?? (lesson && [blockOf(messages.phrase(lesson))])
}

function SkipLesson({ play }: { play: Play }) {
  return (
    play.round.state.practice && (
      <Button class="skip" data-quiet aria-label={t('skip')} onPress={() => play.finishLesson()}>
        <span>{t('skip')}</span> <ChevronsRight />
      </Button>
    )
  )
}

interface Props {
  play: Play
  controls: WormControls
  board: ReadonlySignal<Board>
  /** The room that the style sheet leaves for the lawn. */
  area: Signal<Area>
  lastMeal: ReadonlySignal<Meal | null>
  onGarden: () => void
}

export function Hud({ play, controls, board, area, lastMeal, onGarden }: Props) {
  const phase = play.phase.value
  const { pad } = play.context.settings.value
  const lawn = useLawnRoom(area)

  return (
    <>
      <div
        class="worms"
        data-phase={phase}
        data-pad={pad || undefined}
        data-wordy={play.round.attempt?.prompt.isWordy || undefined}
      >
        <Header play={play}>
          <SkipLesson play={play} />
        </Header>
        <OnTheLawn
          play={play}
          showsTap={play.lesson === 'steer' && play.round.state.fed > 0}
          board={board.value}
          lastMeal={lastMeal.value}
          typed={controls.typed.value}
        />
        <div class="lawn-room" ref={lawn} />
        <Advice blocks={adviceFor(play)} />
        {access.value.lowReach && <FruitButtons play={play} />}
        {pad && <Pad controls={controls} />}
      </div>
      {phase === 'start' && <StartCard play={play} onGarden={onGarden} />}
      {phase === 'teaching' && play.teaching && (
        <LessonCard flow={play.teaching} play={play.context.play} onClose={() => play.leaveTeaching()} />
      )}
      {phase === 'ended' && <EndCard play={play} />}
    </>
  )
}
