import './race.css'
import type { ReadonlySignal, Signal } from '@preact/signals'
import { Users } from 'lucide-preact'
import type { Ref } from 'preact'
import { access } from '#engine/access.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { Picture } from '#ui/picture.tsx'
import { useMeasured } from '#ui/screen-size.ts'
import { OnTheLawn } from '../hud/on-the-lawn.tsx'
import { Advice, FruitButtons, Question } from '../hud/round-parts.tsx'
import { t } from '../hud/words.ts'
import { WholeWorm, WormFace } from '../hud/worm-face.tsx'
import type { Area, Board } from '../view/board.ts'
import { keyNames, lookOf } from './lanes.ts'
import type { Lane, Race } from './race.ts'

const WAYS = [
  ['race', 'green', 'chequered-flag'],
  ['together', 'blue', 'basket'],
] as const

export function RacePauseMenu({ onRegather }: { onRegather: () => void }) {
  return (
    <Button data-on-request onPress={onRegather}>
      <Users /> {t('otherRacers')}
    </Button>
  )
}

/** In a race each worm has a track. Together they fill one. */
function Track({ race }: { race: Race }) {
  const goal = race.goalFor(race.way)
  const runners =
    race.way === 'race' ? race.lanes.map(({ round }) => round.state.fed) : [Math.min(goal, race.fedInAll)]
  return (
    <div class="race-track" data-way={race.way}>
      <div class="tracks">
        {runners.map((fed, lane) => (
          <div
            key={lane}
            role="img"
            aria-label={t('eaten', { fed, goal })}
            style={{ '--lane': lookOf(lane).colour, '--share': fed / goal }}
          >
            <i>
              <Picture
                name={race.way === 'race' ? (race.lanes[lane]?.seat.player.picture ?? 'fox') : 'red-apple'}
              />
            </i>
          </div>
        ))}
      </div>
      {race.way === 'together' && (
        <b>
          {runners[0]} / {goal}
        </b>
      )}
      <Picture name={race.way === 'race' ? 'chequered-flag' : 'basket'} />
    </div>
  )
}

function RaceCard({ race, onRegather }: { race: Race; onRegather: () => void }) {
  const isOver = race.phase.value === 'ended'
  const [winner, another] = race.lanes.filter(({ hasWon }) => hasWon)
  const title = !winner
    ? t('wormRace')
    : race.way === 'together'
      ? t('classWon')
      : another
        ? t('tie')
        : t('wins', { name: winner.seat.player.name })
  return (
    <Card label={title} class="race-card">
      {isOver && <Confetti />}
      <h2>{title}</h2>
      <ul class="racers">
        {race.lanes.map(({ seat, round, hasWon }, lane) => (
          <li key={lane} style={{ '--lane': lookOf(lane).colour }} data-won={hasWon || undefined}>
            {isOver ? (
              <WormFace hat={lookOf(lane).hat} mood={hasWon ? 'thrilled' : 'happy'} />
            ) : (
              <WholeWorm hat={lookOf(lane).hat} />
            )}
            <b>
              <Picture name={seat.player.picture} /> <span dir="auto">{seat.player.name}</span>
            </b>
            {isOver ? (
              <span class="haul">
                <Picture name="red-apple" /> {round.state.fed}
              </span>
            ) : (
              <kbd>{keyNames(lane, race.lanes.length)}</kbd>
            )}
          </li>
        ))}
      </ul>
      {!isOver && <p>{t('howToRace')}</p>}
      <div class="row">
        <Button class="round" aria-label={t('otherRacers')} data-on-request onPress={onRegather}>
          <Users />
        </Button>
        {WAYS.map(([way, look, picture]) => (
          <Button
            key={way}
            class="big"
            look={look}
            first={way === race.way}
            aria-label={t(way)}
            onPress={() => race.start(way)}
          >
            <Picture name={picture} />
            <span>
              {t(way)} <small>{t(`${way}About`, { goal: race.goalFor(way) })}</small>
            </span>
          </Button>
        ))}
      </div>
    </Card>
  )
}

function LaneView({
  lane,
  at,
  board,
  room,
}: {
  lane: Lane
  at: number
  board: Board
  room: Ref<HTMLDivElement>
}) {
  const { name, picture } = lane.seat.player
  const { hint } = lane.round
  return (
    <div class="lane" role="group" aria-label={name} data-on-request style={{ '--lane': lookOf(at).colour }}>
      <h2>
        <Picture name={picture} /> <span dir="auto">{name}</span>
      </h2>
      <Question play={lane} />
      <div class="lawn-room" ref={room} />
      <OnTheLawn play={lane} board={board} lastMeal={null} />
      <Advice blocks={hint} />
      {access.value.lowReach && <FruitButtons play={lane} />}
    </div>
  )
}

interface Props {
  race: Race
  board: ReadonlySignal<Board>
  /** The room that the style sheet leaves for the first lawn. The others have the same. */
  area: Signal<Area>
  onRegather: () => void
}

export function RaceHud({ race, board, area, onRegather }: Props) {
  const phase = race.phase.value
  const lawn = useMeasured(({ left, top, width, height }) => (area.value = { left, top, width, height }))
  return (
    <>
      <div class="race" data-phase={phase} style={{ '--lanes': race.lanes.length }}>
        {race.lanes.map((lane, at) => (
          <LaneView key={at} lane={lane} at={at} board={board.value} room={at === 0 ? lawn : null} />
        ))}
        <Track race={race} />
      </div>
      {(phase === 'start' || phase === 'ended') && <RaceCard race={race} onRegather={onRegather} />}
    </>
  )
}
