// Joins the rules, the view and the interface into a game that the shell can run.
import { computed, signal } from '@preact/signals'
import { isScanning } from '#engine/access.ts'
import type { RunningGame } from '#engine/game.ts'
import { withMessages } from '#ui/language.ts'
import { QuestControls } from './controls.ts'
import { strollOn } from './demonstration.ts'
import { Escort } from './escort.ts'
import { Hud } from './hud/hud.tsx'
import { PauseMenu } from './hud/pause-menu.tsx'
import { Play, type Context } from './play.ts'
import { Pointers } from './pointers.ts'
import { feel } from './view/feel.ts'
import { shotAt } from './view/movie.ts'
import { QuestScene } from './view/scene.ts'
import { VACATION_SONG } from './view/tune.ts'

export function start(context: Context): RunningGame {
  const scene = new QuestScene(context.stage, context.lifetime)
  const pointers = new Pointers()
  let now = 0
  let cutAt = 0
  let isDemonstrating = false
  const play: Play = new Play(
    context,
    (event) => {
      scene.react(event, now)
      pointers.hear(event, play.state)
      feel(event, context.play)
    },
    async (random) =>
      (await withMessages(import('./trips/open-trips.tsx'))).openTrips(context, scene.parts, random),
  )
  const controls = new QuestControls(play, (at) => scene.commandAt(at, play.state))
  const escort = new Escort(play)
  const isChoosing = signal(false)
  const movieScene = computed(() => (play.card.value?.name === 'movie' ? play.card.value.scene : null))
  const errand = computed(() => (play.card.value?.name === 'errand' ? play.card.value.errand : null))
  const shown = computed(() => movieScene.value ?? errand.value ?? play.state)

  context.lifetime.onEnd(
    shown.subscribe(() => {
      cutAt = now
      scene.cut()
      pointers.clear()
    }),
  )
  context.lifetime.onEnd(() => play.leave())

  return {
    Hud: () => <Hud play={play} controls={controls} pointers={pointers} isChoosing={isChoosing.value} />,
    PauseMenu: () => <PauseMenu play={play} />,
    controls,
    tune: VACATION_SONG,
    wantsMusic: computed(() => context.settings.value.music),
    isAtStart: computed(() => ['opening', 'trips'].includes(play.card.value?.name ?? '')),
    activity: computed(() =>
      movieScene.value !== null || errand.value ? 'animating' : play.card.value ? 'still' : 'playing',
    ),
    demonstrate() {
      isDemonstrating = true
      play.start('story')
      return () => strollOn(play)
    },
    tick() {
      if (play.card.peek()) return errand.peek()?.tick()
      scene.remember(play.state)
      play.do({ kind: 'snap-turns', on: play.comfort.peek() })
      if (!isDemonstrating) controls.tick()
      const isEscorted = isScanning.peek() && !isDemonstrating
      if (isEscorted) escort.watchForBugs()
      isChoosing.value = isEscorted && !escort.isBusy
      if (!isChoosing.peek()) play.tick()
      pointers.tick(play.state)
    },
    draw(blend, seconds) {
      now += seconds
      const { state } = play
      const movie = movieScene.peek()
      scene.draw(
        {
          state,
          blend,
          now,
          seconds,
          way: pointers.corners,
          shot: movie === null ? (errand.peek()?.shot(now) ?? null) : shotAt(movie, now - cutAt),
        },
        play.trips,
      )
      pointers.draw(state, (thing) => scene.above(thing))
    },
    state() {
      const { place, ...state } = play.state
      const card = play.card.peek()
      return {
        ...state,
        place: place.id,
        card: card?.name ?? null,
        errand: errand.peek()?.shown() ?? null,
        question: card?.name === 'math' ? card.turn.shown : null,
      }
    },
  }
}
