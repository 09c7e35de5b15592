// Joins the rules, the view and the interface into a game that the shell can run.
import { computed, signal, untracked } from '@preact/signals'
import { access, isScanning } from '#engine/access.ts'
import type { RunningGame } from '#engine/game.ts'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { Camera } from './camera.ts'
import { StickletControls } from './controls.ts'
import { Hud } from './hud/hud.tsx'
import { withBubble, type Bubble } from './hud/over-level.tsx'
import { PauseMenu } from './hud/pause-menu.tsx'
import type { Origin } from './level.ts'
import { Play, type Context } from './play.ts'
import { feel } from './view/feel.ts'
import { PaperScene } from './view/scene.ts'
import { SOUNDS } from './view/sounds.ts'
import { THINKING_TUNE } from './view/tune.ts'

const ACTIVITIES = {
  start: 'still',
  map: 'still',
  building: 'animating',
  playing: 'playing',
  settling: 'animating',
  ended: 'still',
} as const
const DEMONSTRATED_LEVEL = 7
const TICKS_BETWEEN_GUSTS = 1.9 * TICKS_PER_SECOND

export function start(context: Context): RunningGame {
  const scene = new PaperScene(context.stage, context.lifetime)
  const bubbles = signal<readonly Bubble[]>([])
  const play: Play = new Play(
    context,
    (event) => {
      scene.react(event, play.trip.state)
      feel(event, play.trip.state, context.play)
      bubbles.value = withBubble(bubbles.peek(), event)
    },
    { mountain: () => import('./mountain/climb.tsx') },
  )
  const camera = new Camera(play.trip.level, { left: 0, top: 0, ...context.stage.size.peek() })
  const controls = new StickletControls(play, camera, (at) => scene.pick(at))
  let ticks = 0
  let shownOrigin: Origin | null = null

  const trip = computed(() => play.trip)
  context.lifetime.follow(() => {
    const { level } = trip.value
    untracked(() => {
      const isSameDraft = level.origin.kind === 'made' && level.origin === shownOrigin
      shownOrigin = level.origin
      bubbles.value = []
      if (!isSameDraft) camera.open(level, play.phase.value === 'playing' && !access.value.lessMotion)
    })
  })
  context.lifetime.follow(() => camera.fit({ pansLow: access.value.lowReach }))
  context.lifetime.onEnd(camera.lens.subscribe(context.redraw))
  // Time stands still while a tool is being carried, or its places are being scanned.
  const isHeld = () =>
    controls.dragging.peek() !== null ||
    (isScanning.peek() && play.trip.inHand !== null && !play.trip.isRewinding)
  const isMoving = () => play.trip.isGoing && !isHeld()

  return {
    Hud: () => <Hud play={play} controls={controls} camera={camera} bubbles={bubbles} />,
    PauseMenu: () => <PauseMenu play={play} />,
    controls,
    tune: THINKING_TUNE,
    activity: computed(() => (play.trip.asking ? 'still' : ACTIVITIES[play.phase.value])),
    isAtStart: computed(() => ['start', 'map'].includes(play.phase.value)),
    demonstrate() {
      play.enter(DEMONSTRATED_LEVEL)
      play.trip.setGoing(true)
      let waiting = play.trip.level.solution
      return () => {
        if (ticks % TICKS_PER_SECOND === 0)
          waiting = waiting.filter((step) => !play.trip.use({ kind: 'sign', ...step }))
      }
    },
    tick() {
      controls.tick()
      if (!isHeld()) play.tick()
      const { inHand, state } = play.trip
      camera.tick(isMoving() && !inHand ? (state.sticklets.find(({ circling }) => !circling) ?? null) : null)
      if (++ticks % TICKS_BETWEEN_GUSTS === 0 && camera.isHighUp) context.play(SOUNDS.wind)
    },
    draw(blend, seconds) {
      const { level, state } = play.trip
      scene.draw({
        level,
        state,
        lens: camera.lens.peek(),
        ringed: controls.aim.peek()?.sticklet ?? null,
        blend: isMoving() && !state.ending ? blend : 0,
        seconds,
      })
    },
    state() {
      const { level, state, inHand, isGoing, asking } = play.trip
      const lens = camera.lens.peek()
      return {
        ...state,
        phase: play.phase.peek(),
        level: level.number,
        origin: level.origin,
        rows: level.rows,
        solution: level.solution,
        extension: play.extension?.shown?.() ?? null,
        inHand,
        isGoing,
        isFlying: camera.isFlying,
        aim: controls.aim.peek(),
        card: asking?.turn.shown ?? null,
        view: { ...lens.onScreen({ x: 0, y: 0 }), scale: lens.scale, room: lens.room },
      }
    },
  }
}
