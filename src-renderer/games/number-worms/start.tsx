// Joins the rules, the view and the interface into a game that the shell can run.
import { computed, signal, untracked } from '@preact/signals'
import type { RunningGame } from '#engine/game.ts'
import { WormControls } from './controls.ts'
import { GardenDoor, type OpenGarden } from './hud/garden-door.tsx'
import { Hud } from './hud/hud.tsx'
import { PauseMenu } from './hud/options.tsx'
import { ACTIVITIES, Play, type Context } from './play.ts'
import { startRace } from './race/start.tsx'
import type { GameEvent } from './rules/state.ts'
import { Board, type Area } from './view/board.ts'
import { feel } from './view/feel.ts'
import { LawnScene } from './view/scene.ts'
import { GARDEN_TUNE } from './view/tune.ts'
import { promptSnapshot } from '#shared/learning/questions/prompt-text.ts'

const DEMONSTRATION = { level: 4, thinkingTicks: 70 }

export function start(context: Context): RunningGame {
  if (context.seats.length > 0) return startRace(context)
  const play = new Play(context)
  const area = signal<Area>({ left: 0, top: 0, ...context.stage.size.peek() })
  const board = computed(() => new Board(area.value, context.stage.size.value))
  const controls = new WormControls(play, board)
  const scene = new LawnScene(context.stage, context.lifetime)
  const lastMeal = signal<Extract<GameEvent, { kind: 'fed' }> | null>(null)

  context.lifetime.follow(() => {
    const on = play.help.gentle
    untracked(() => play.round.command({ kind: 'gentle', on }))
  })
  const isInGarden = signal(false)
  /** Loaded at the first visit. */
  const garden = signal<OpenGarden | null>(null)
  const shownGarden = computed(() => (isInGarden.value ? garden.value : null))
  context.lifetime.onEnd(shownGarden.subscribe(context.redraw))
  const hat = computed(() => context.save.value.hat)
  for (const shown of [board, hat]) context.lifetime.onEnd(shown.subscribe(context.redraw))

  return {
    Hud: () =>
      isInGarden.value ? (
        <GardenDoor context={context} garden={garden} onLeave={() => (isInGarden.value = false)} />
      ) : (
        <Hud
          play={play}
          controls={controls}
          board={board}
          area={area}
          lastMeal={lastMeal}
          onGarden={() => (isInGarden.value = true)}
        />
      ),
    PauseMenu: () => (isInGarden.value ? null : <PauseMenu play={play} />),
    controls,
    tune: GARDEN_TUNE,
    activity: computed(() => (shownGarden.value ? 'animating' : ACTIVITIES[play.phase.value])),
    isAtStart: computed(() => play.phase.value === 'start'),
    saveArrived: () => play.followSave(),
    demonstrate() {
      let ticks = 0
      play.choose(DEMONSTRATION.level)
      play.playLevel()
      return () => {
        const option = ++ticks % DEMONSTRATION.thinkingTicks === 0 ? play.round.attempt?.pointer() : null
        if (typeof option === 'number') play.round.command({ kind: 'send', option })
      }
    },
    tick() {
      if (isInGarden.peek()) return garden.peek()?.tick()
      controls.tick()
      for (const event of play.tick()) {
        scene.react(event, play.round.state, board.peek())
        feel(event, play.round.state, context.play)
        if (event.kind === 'fed') lastMeal.value = event
      }
    },
    draw(blend, seconds) {
      if (shownGarden.peek()) return garden.peek()?.draw(seconds)
      const { state, guide } = play.round
      scene.draw({
        state,
        guide,
        board: board.peek(),
        season: play.level.season,
        hat: hat.peek(),
        blend,
        seconds,
      })
    },
    state: () => ({
      phase: play.phase.peek(),
      garden: shownGarden.peek()?.state() ?? null,
      lesson: play.lesson,
      teaching: play.teaching?.shown ?? null,
      turned: board.peek().turned,
      prompt: play.round.attempt && promptSnapshot(play.round.attempt.prompt),
      ...play.round.state,
    }),
  }
}
