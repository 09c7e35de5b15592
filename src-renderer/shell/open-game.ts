// Lends a game what it needs, and runs it until its lifetime ends.
import { signal, type Signal } from '@preact/signals'
import type { Game, RunningGame } from '#engine/game.ts'
import { listenForControls } from '#engine/input.ts'
import type { Lifetime } from '#engine/lifetime.ts'
import { Loop } from '#engine/loop.ts'
import { createQuestionSource } from '#shared/learning/question-source.ts'
import { createRandom } from '#shared/random.ts'
import type { GameData } from '#shared/station/player.ts'
import { sharedStage } from './shared-stage.ts'
import type { Shell } from './shell.ts'
import type { Visit } from './visit.ts'

export interface OpenGame {
  running: RunningGame
  paused: Signal<boolean>
}

export interface GameRequest {
  shell: Shell
  visit: Visit
  game: Game
  level: number | null
}

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0

/** Progress that the game cannot read is kept under another name, not written over. */
function savedData({ shell, visit, game }: GameRequest): GameData {
  const stored = visit.gameData(game.id)
  const readable = stored && game.read(stored)
  if (stored && !readable) {
    visit.saveGame(`${game.id}-set-aside`, stored)
    visit.saveGame(game.id, game.fresh)
    shell.tell({ key: 'game-set-aside' })
  }
  return readable ?? game.fresh
}

/** Null when there is no WebGL, or the child has already left. */
export async function openGame(
  request: GameRequest,
  surface: HTMLElement,
  lifetime: Lifetime,
): Promise<OpenGame | null> {
  const { shell, visit, game, level } = request
  const [start, stage] = await Promise.all([
    game.load(),
    sharedStage(shell.overview.peek().settings.graphics),
  ])
  if (!stage || lifetime.ended) return null

  const paused = signal(false)
  const hidden = signal(document.hidden)
  const loop = new Loop({
    running: () => !paused.peek() && running.activity.peek() !== 'still',
    tick: () => running.tick(),
    draw: (blend, seconds) => running.draw(blend, seconds),
    timed: (frameMs) => stage.timed(frameMs),
  })
  stage.mount(surface, lifetime, loop.wake)
  lifetime.onEnd(() => loop.end())

  const { grade, focus } = visit.profile.peek()
  const running = start(
    {
      stage,
      lifetime,
      level,
      seed: newSeed(),
      player: { ...visit.card, grade },
      questions: createQuestionSource({ grade, focus }, createRandom(newSeed()), (answer) =>
        visit.recordAnswer(answer),
      ),
      scores: {
        post: (score) => visit.postScore(game.id, score),
        table: () => shell.station.call('scores', { game: game.id, grade }),
      },
      play: (sound) => shell.speakers.play(sound),
      redraw: loop.wake,
      resume: () => (paused.value = false),
    },
    savedData(request),
    (data) => visit.saveGame(game.id, data),
  )

  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden), lifetime.listening)
  lifetime.follow(() => {
    if (hidden.value && running.activity.value === 'playing') paused.value = true
  })
  lifetime.follow(() => {
    if (!paused.value && running.activity.value !== 'still') loop.wake()
  })
  listenForControls(
    surface,
    running.controls,
    () => !paused.peek() && running.activity.peek() === 'playing',
    lifetime,
  )
  shell.speakers.loop(running.tune, () => !paused.value && !hidden.value, lifetime)
  return { running, paused }
}
