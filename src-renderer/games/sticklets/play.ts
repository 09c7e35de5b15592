// The way through the game: start screen, map, workshop, level and end card, and what winning does to the save.
import { batch, signal } from '@preact/signals'
import type { GameContext } from '#engine/game.ts'
import { createRandom } from '#shared/random.ts'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { withMessages } from '#ui/language.ts'
import { dailyPuzzle, type Difficulty } from './generator/difficulties.ts'
import { lessonPointing, nextToolUse, type Pointing } from './hints.ts'
import { levelAt } from './level-list.ts'
import { outsideTheWorlds, type Level } from './level.ts'
import { FIRST_ON_THE_MOUNTAIN, LESSONS } from './levels/worlds.ts'
import { orderPuzzle } from './order-puzzle.ts'
import type { Extension, Parts } from './parts.ts'
import { isStuck, starsFor, type GameEvent } from './rules/state.ts'
import {
  nextLevel,
  starsOn,
  withDailyWon,
  withFriends,
  withPuzzleWon,
  withStars,
  type Save,
  type Settings,
} from './save.ts'
import { Trip } from './trip.ts'

export type Context = GameContext<Save, Settings>

/** `settling` is the moment after a level, before its card covers the confetti. */
export type Phase = 'start' | 'map' | 'building' | 'playing' | 'settling' | 'ended'

export const MAP_PAGES = ['worlds', 'mountain', 'puzzles', 'workshop', 'friends'] as const
export type MapPage = (typeof MAP_PAGES)[number]

const SETTLING_TICKS = 1.5 * TICKS_PER_SECOND
/** These change nothing in the interface, and a busy level has several a second. */
const PASSING: readonly GameEvent['kind'][] = ['bounced', 'landed', 'opened-umbrella', 'danger']

function pageOf({ origin, number }: Level): MapPage {
  if (origin.kind === 'world') return number < FIRST_ON_THE_MOUNTAIN ? 'worlds' : 'mountain'
  return ({ puzzle: 'puzzles', made: 'workshop', friend: 'friends' } as const)[origin.kind]
}

export class Play {
  readonly phase = signal<Phase>('start')
  readonly page = signal<MapPage>('worlds')
  readonly isStuck = signal(false)
  /** A level is being fetched or made. */
  readonly isWaiting = signal(false)
  /** What went wrong there. It is thrown where the shell can see it. */
  readonly fault = signal<{ error: unknown } | null>(null)
  readonly random
  /** The code that a link brought, until it has been looked at. */
  linkedCode: string | null
  /** Wrapped afresh whenever something happens, since the trip itself changes in place. */
  readonly #latest
  #settlingTicks = 0
  #isCounted = false

  constructor(
    readonly context: Context,
    private readonly react: (event: GameEvent) => void,
    private readonly parts: Parts,
  ) {
    this.random = createRandom(context.seed)
    this.linkedCode = context.code
    const trip = this.#newTrip(levelAt(context.level ?? nextLevel(context.save.value)))
    this.#latest = signal<{ trip: Trip; extension: Extension | null }>({ trip, extension: null })
  }

  /** Reading it in a component draws that component again whenever something happens. */
  get trip(): Trip {
    return this.#latest.value.trip
  }

  /** What the mountain or the workshop adds to the level in play. */
  get extension(): Extension | null {
    return this.#latest.value.extension
  }

  get stars(): number {
    return Math.min(starsFor(this.trip.state), this.extension?.mostStars?.() ?? Infinity)
  }

  /** Where the teaching hand is, until the lesson has been won. */
  pointing(hasTarget: boolean): Pointing | null {
    const { level, state, inHand, isGoing } = this.trip
    const isLesson = level.origin.kind === 'world' && level.number <= LESSONS
    if (!isLesson || starsOn(this.context.save.value, level.number) > 0) return null
    return lessonPointing(nextToolUse(level, state), {
      hasTool: inHand !== null,
      hasTarget,
      isGoing,
      isOut: state.sticklets.length > 0,
    })
  }

  /** A shortcut to a level passes the map by. */
  start(): void {
    if (this.linkedCode !== null) this.showMap('friends')
    else if (this.context.level === null) this.showMap('worlds')
    else this.enter(this.context.level)
  }

  showMap(page = pageOf(this.trip.level)): void {
    batch(() => {
      this.page.value = page
      this.phase.value = 'map'
    })
  }

  enter(number: number): void {
    const level = levelAt(number)
    if (level.machines.length === 0) this.enterLevel(level)
    else this.#whenReady(withMessages(this.parts.mountain()), ({ climb }) => climb(this, level))
  }

  enterPuzzle(difficulty: Difficulty | 'daily'): void {
    const day = difficulty === 'daily' ? this.context.today() : null
    const wanted =
      difficulty === 'daily' ? dailyPuzzle(day ?? 0) : { difficulty, seed: this.random.int(0, 2 ** 30) }
    this.#whenReady(orderPuzzle(wanted, this.context.lifetime), (file) =>
      this.enterLevel(outsideTheWorlds(file, { kind: 'puzzle', difficulty: wanted.difficulty, day })),
    )
  }

  enterLevel(
    level: Level,
    extend?: (trip: Trip) => Extension,
    phase: 'playing' | 'building' = 'playing',
  ): void {
    batch(() => {
      const trip = this.#newTrip(level)
      this.#isCounted = false
      this.#latest.value = { trip, extension: extend?.(trip) ?? null }
      this.phase.value = phase
    })
    this.context.redraw()
  }

  /** Goes on with the same trip, so that earned tools stay earned. */
  tryAgain(how: 'rewind' | 'restart'): void {
    batch(() => {
      if (how === 'rewind') this.trip.rewind('to-trouble')
      else this.trip.restart()
      this.phase.value = 'playing'
    })
  }

  tick(): void {
    if (this.phase.peek() === 'settling' && --this.#settlingTicks <= 0) this.phase.value = 'ended'
    if (this.phase.peek() === 'playing') this.trip.tick()
    this.isStuck.value = isStuck(this.trip.state)
  }

  #whenReady<Ready>(coming: Promise<Ready>, use: (ready: Ready) => void): void {
    this.isWaiting.value = true
    coming
      .then((ready) => this.context.lifetime.ended || use(ready))
      .catch((error: unknown) => (this.fault.value = { error }))
      .finally(() => (this.isWaiting.value = false))
  }

  #newTrip(level: Level): Trip {
    const { questions, allowed } = this.context
    // Trying one's own level is free, unless it would be a way round a teacher's work.
    const isFree = level.origin.kind === 'made' && !allowed.isAssigned
    const trip: Trip = new Trip(level, isFree ? null : questions, (events) =>
      batch(() => {
        const { extension } = this.#latest.peek()
        for (const event of events) {
          this.react(event)
          extension?.hear(event)
        }
        if (events.length > 0) {
          if (events.every(({ kind }) => PASSING.includes(kind))) return
          this.#keepProgress(trip)
        }
        this.#latest.value = { trip, extension }
      }),
    )
    return trip
  }

  #withWin(save: Save, { origin, number }: Level, stars: number): Save {
    if (origin.kind === 'world') return stars > starsOn(save, number) ? withStars(save, number, stars) : save
    if (origin.kind === 'friend')
      return stars > (save.friends[origin.code]?.stars ?? 0)
        ? withFriends(save, origin.code, { stars })
        : save
    if (origin.kind === 'made' || this.#isCounted) return save
    this.#isCounted = true
    return origin.day === null ? withPuzzleWon(save, origin.difficulty) : withDailyWon(save, origin.day)
  }

  /** As soon as a star is sure, since a kiosk can be switched off at any moment. */
  #keepProgress({ level, state }: Trip): void {
    const { save } = this.context
    const after = this.stars > 0 ? this.#withWin(save.value, level, this.stars) : save.value
    if (after !== save.value) save.set(after)
    if (!state.ending) return
    this.#settlingTicks = SETTLING_TICKS
    this.phase.value = 'settling'
  }
}
