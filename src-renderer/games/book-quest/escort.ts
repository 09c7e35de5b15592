// For a child with a switch: the world waits while they choose, and Jordan stops by himself at each new bug.
import type { Play } from './play.ts'
import { isAbout } from './rules/bugs.ts'
import { distance, turnBetween, yawTo, type Point } from './rules/ground.ts'
import type { ThingKind } from './rules/pieces.ts'
import { pageName } from './rules/prizes.ts'
import { hasKeepsake, hidingPlacesIn } from './rules/searching.ts'
import type { Bug, Command, State } from './rules/state.ts'
import { BOOK } from './rules/tuning.ts'

const BUG_METRES = { stopsAt: 5.5, offeredWithin: 10 }
const THINGS_OFFERED = 3

export interface Stop {
  what: 'bug' | 'clue' | 'ring' | 'page' | ThingKind
  command: Command
}

const nearestFirst = <Place extends Point>({ jordan }: State, places: readonly Place[]) =>
  places.toSorted((a, b) => distance(a, jordan) - distance(b, jordan))

const bugsWithin = (state: State, metres: number) =>
  nearestFirst(state, state.bugs).filter((bug) => isAbout(bug) && distance(bug, state.jordan) < metres)

/** The most pressing first. */
export function stopsFrom(state: State): Stop[] {
  const { bugs, place, level, isRingOpen } = state
  const goal = isRingOpen ? 'ring' : 'clue'
  const pages = place.pages.filter((_, index) => !state.pages.includes(pageName(level, index)))
  const unsearched = hidingPlacesIn(place).flatMap((thing) =>
    hasKeepsake(state) || state.searched.includes(thing) ? [] : (place.things[thing] ?? []),
  )
  return [
    ...bugsWithin(state, BUG_METRES.offeredWithin)
      .slice(0, 1)
      .map((bug): Stop => ({ what: 'bug', command: { kind: 'throw', bug: bugs.indexOf(bug) } })),
    { what: goal, command: { kind: 'go-and-use', what: goal } },
    ...nearestFirst(state, pages)
      .slice(0, 1)
      .map((spot): Stop => ({ what: 'page', command: { kind: 'walk-to', spot } })),
    ...nearestFirst(state, unsearched.length > 0 ? unsearched : place.things)
      .slice(0, THINGS_OFFERED)
      .map((thing): Stop => ({
        what: thing.kind,
        command: { kind: 'go-and-use', what: place.things.indexOf(thing) },
      })),
  ]
}

export class Escort {
  readonly #met = new WeakSet<Bug>()

  constructor(private readonly play: Play) {}

  /** Whether anything is under way. If not, it is the child's move. */
  get isBusy(): boolean {
    const { route, headingFor, books, bugs, steering, tick, thrownAt } = this.play.state
    return (
      route.length + books.length > 0 ||
      headingFor !== null ||
      tick - thrownAt < BOOK.every ||
      bugs.some(({ mood }) => mood === 'leaving') ||
      Object.values(steering).some(Boolean)
    )
  }

  watchForBugs(): void {
    const { state } = this.play
    const bug = bugsWithin(state, BUG_METRES.stopsAt).find((each) => !this.#met.has(each))
    if (!bug) return
    this.#met.add(bug)
    this.play.do({ kind: 'look', yaw: turnBetween(state.jordan.yaw, yawTo(state.jordan, bug)), pitch: 0 })
  }
}
