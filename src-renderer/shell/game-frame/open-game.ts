// Lends a game what it needs, and runs it until its lifetime ends.
import { signal } from '@preact/signals'
import { access } from '#engine/access.ts'
import { listenForControls } from '#engine/input.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import { Loop } from '#engine/loop.ts'
import { dayAt } from '#shared/documents/days.ts'
import { stickersOf } from '#shared/learning/model/record.ts'
import type { Size } from '#shared/learning/questions/question.ts'
import { withMessages } from '#ui/language.ts'
import { loadLearning } from '../session/learning.ts'
import { sharedStage } from './shared-stage.ts'
import type { GameScreen, OpenGame } from '../navigation/screen.ts'
import { ClassVisit } from '../session/class-visit.ts'
import type { Shell } from '../shell.ts'
import { newSeed } from '../session/visit.ts'

export interface GameRequest extends Omit<GameScreen, 'name'> {
  /** It plays itself in silence, and takes no input. */
  isDemonstration?: boolean
}

/** Null when there is no WebGL, or the child has already left. */
export async function openGame(
  { station, navigation, notices, speakers }: Pick<Shell, 'station' | 'navigation' | 'notices' | 'speakers'>,
  request: GameRequest,
  surface: HTMLElement,
  lifetime: Lifetime,
  failed: (error: unknown) => void,
): Promise<OpenGame | null> {
  const { visit, game, isDemonstration } = request
  const isClass = visit instanceof ClassVisit
  const reopened = visit.reopened[game.id] ?? 1
  // A child with a picture code goes on from where they left off.
  const level = request.level ?? (reopened > game.reached(visit.savesOf(game.id)) ? reopened : null)
  const { settings } = station.overview.peek()
  const [{ ask }, start, stage] = await Promise.all([
    loadLearning(),
    withMessages(game.load()),
    sharedStage(settings.graphics),
  ])
  if (!stage || lifetime.ended) return null

  const paused = signal(false)
  const hidden = signal(document.hidden)
  const loop = new Loop({
    failed,
    running: () => !paused.peek() && !stage.isLost && running.activity.peek() !== 'still',
    speed: () => access.peek().speed,
    tick() {
      playItself?.()
      running.tick()
    },
    draw: (blend, seconds) => running.draw(blend, seconds),
    timed: (frameMs) => stage.timed(frameMs),
  })
  stage.mount(surface, lifetime, loop.wake)
  lifetime.onEnd(() => loop.end())

  const choosingLevel = signal<Size | null>(null)
  const saves = visit.savesOf(game.id)
  if (saves.length > 0 && !game.canRead(saves)) notices.tell({ key: 'game-set-aside' })
  const running = start(
    {
      allowed: {
        openLevels: settings.unlockAll || isClass ? game.levels : reopened,
        tasters: settings.mode === 'library',
        music: settings.music,
        get thinkingTime() {
          return visit.terms.thinkingTime
        },
        get isAssigned() {
          return visit.terms.assignment !== null || isClass
        },
      },
      stage,
      lifetime,
      level,
      code: request.code ?? null,
      webAddress:
        station.host.kind === 'browser' ? location.origin + location.pathname : (settings.webAddress ?? null),
      classShelf: () => visit.terms.shelf?.filter((shelved) => shelved.game === game.id) ?? null,
      stickers: () => stickersOf(visit.record.value),
      today: () => dayAt(Date.now(), new Date().getTimezoneOffset()),
      readBook: (book) => navigation.show({ name: 'books', visit, game, book }),
      seed: newSeed(),
      player: visit.card,
      questions: visit.questions(ask),
      chooseLevel: isClass ? null : (size) => (choosingLevel.value = size),
      seats:
        request.seats?.map((seat) => ({
          player: seat.card,
          questions: seat.questions(ask),
        })) ?? [],
      gather: () => navigation.show({ name: 'gather', visit, game }),
      scores: {
        post: (score) => visit.postScore(game.id, score),
        table: () => station.call('scores', { game: game.id, grade: visit.profile.peek().grade }),
      },
      play: (sound) => isDemonstration || speakers.play(sound),
      redraw: loop.wake,
      resume: () => (paused.value = false),
    },
    () => visit.savesOf(game.id),
    (data, merged) => visit.saveGame(game.id, data, merged),
  )

  const playItself = isDemonstration ? running.demonstrate?.() : null

  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden), lifetime.listening)
  lifetime.follow(() => {
    if (hidden.value && running.activity.value === 'playing' && !isDemonstration) paused.value = true
  })
  lifetime.follow(() => {
    if (!paused.value && running.activity.value !== 'still') loop.wake()
  })
  const open = { running, paused, choosingLevel, close: () => lifetime.end() }
  if (isDemonstration) return open
  listenForControls(
    surface,
    running.controls,
    () => !paused.value && running.activity.value === 'playing',
    lifetime,
  )
  speakers.loop(
    running.tune,
    () => settings.music && !paused.value && !hidden.value && running.wantsMusic?.value !== false,
    lifetime,
  )
  return open
}
