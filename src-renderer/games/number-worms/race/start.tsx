// Joins the race to a scene and controls for each lane.
import { computed, signal } from '@preact/signals'
import type { RunningGame } from '#engine/game.ts'
import type { View } from '#engine/drawing/view.ts'
import { WormControls } from '../controls.ts'
import { ACTIVITIES, type Context } from '../play.ts'
import { Board, type Area } from '../view/board.ts'
import { feel } from '../view/feel.ts'
import { LawnScene } from '../view/scene.ts'
import { GARDEN_TUNE } from '../view/tune.ts'
import { RaceHud, RacePauseMenu } from './hud.tsx'
import { laneControls, lookOf } from './lanes.ts'
import { Race } from './race.ts'
import { promptSnapshot } from '#shared/learning/questions/prompt-text.ts'

export function startRace(context: Context): RunningGame {
  const { stage, seats, lifetime } = context
  const race = new Race(seats, context.seed)
  const strip = computed(() => ({ ...stage.size.value, width: stage.size.value.width / seats.length }))
  const area = signal<Area>({ left: 0, top: 0, ...strip.peek() })
  const board = computed(() => new Board(area.value, strip.value))
  lifetime.onEnd(board.subscribe(context.redraw))

  const views: View[] = []
  // Four shadow maps would cost four times as much, on lawns too small to show them.
  const quality = computed(() => ({ ...stage.quality.value, shadowMaps: false }))
  const scenes = seats.map(
    () => new LawnScene({ quality, render: (view) => void views.push(view) }, lifetime),
  )
  const lanes = race.lanes.map((lane) => new WormControls(lane, board))

  return {
    Hud: () => <RaceHud race={race} board={board} area={area} onRegather={context.gather} />,
    PauseMenu: () => <RacePauseMenu onRegather={context.gather} />,
    controls: laneControls(lanes, () => stage.size.peek().width),
    tune: GARDEN_TUNE,
    activity: computed(() => ACTIVITIES[race.phase.value]),
    tick() {
      const events = race.tick()
      for (const [lane, { round }] of race.lanes.entries()) {
        for (const event of events[lane] ?? []) {
          scenes[lane]?.react(event, round.state, board.peek())
          // Four worms' every turn would be a din.
          if (['fed', 'soured', 'crashed', 'ended'].includes(event.kind))
            feel(event, round.state, context.play)
        }
      }
    },
    draw(blend, seconds) {
      const moves = race.phase.peek() === 'playing'
      for (const [
        lane,
        {
          round: { state, guide },
        },
      ] of race.lanes.entries())
        scenes[lane]?.draw({
          ...lookOf(lane),
          state,
          guide,
          board: board.peek(),
          blend: moves ? blend : 0,
          seconds,
        })
      stage.render(...views.splice(0))
    },
    state: () => ({
      phase: race.phase.peek(),
      way: race.way,
      turned: board.peek().turned,
      lanes: race.lanes.map(({ round: { state, attempt } }) => ({
        ...state,
        skill: attempt?.skill ?? null,
        prompt: attempt && promptSnapshot(attempt.prompt),
      })),
    }),
  }
}
