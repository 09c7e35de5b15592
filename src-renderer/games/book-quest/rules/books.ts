import { along, clamp, distance, turnBetween, yawTo } from './ground.ts'
import { FRIENDS, solidsOf } from './pieces.ts'
import { hitBug, isAbout } from './bugs.ts'
import type { Book, GameEvent, State } from './state.ts'
import { BOOK, BOOK_RANGE, TICK } from './tuning.ts'

/** The bug that a book thrown now would curve toward. */
export function bugInSights({ bugs, jordan }: State): number | null {
  const [nearest] = bugs
    .filter((bug) => {
      const metres = distance(jordan, bug)
      const off = Math.abs(turnBetween(jordan.yaw, yawTo(jordan, bug)))
      return isAbout(bug) && metres < BOOK_RANGE && off < BOOK.homesWithin + 0.5 / metres
    })
    .sort((a, b) => distance(jordan, a) - distance(jordan, b))
  return nearest ? bugs.indexOf(nearest) : null
}

export function throwBook(state: State, tapped: number | undefined): GameEvent[] {
  if (state.tick - state.thrownAt < BOOK.every) return []
  const { jordan, tick } = state
  const bug = tapped === undefined ? undefined : state.bugs[tapped]
  state.thrownAt = tick
  state.books.push({
    x: jordan.x,
    z: jordan.z,
    yaw: bug ? yawTo(jordan, bug) : jordan.yaw,
    thrownAt: tick,
    bug: tapped ?? bugInSights(state),
  })
  return [{ kind: 'threw' }]
}

/** What ended its flight, if anything has. */
function fly(state: State, book: Book): GameEvent[] {
  const target = book.bug === null ? undefined : state.bugs[book.bug]
  const isHoming = target !== undefined && isAbout(target)
  if (isHoming)
    book.yaw += clamp(turnBetween(book.yaw, yawTo(book, target)), -BOOK.curving * TICK, BOOK.curving * TICK)
  Object.assign(book, along(book, book.yaw, BOOK.speed * TICK))

  const bug = state.bugs.find((each) => isAbout(each) && distance(each, book) < BOOK.hitsWithin)
  if (bug) return [hitBug(state, bug)]
  const fell: GameEvent = { kind: 'book-fell', at: { x: book.x, z: book.z } }
  const { things, solids } = state.place
  const touches = (solid: (typeof solids)[number]) => distance(solid, book) < solid.radius
  // People are not targets, and a book meant for a bug flies over whatever is low.
  const struck = isHoming
    ? undefined
    : things.find(
        (thing) => !['family', 'ranger', ...FRIENDS].includes(thing.kind) && solidsOf(thing).some(touches),
      )
  if (struck) return [fell, { kind: 'used', thing: things.indexOf(struck), what: struck.kind, byBook: true }]
  const isNearlyThere = isHoming && distance(book, target) < BOOK.slipsPastWithin
  const isStopped = !isNearlyThere && solids.some((solid) => solid.tall && touches(solid))
  return isStopped || state.tick - book.thrownAt >= BOOK.life ? [fell] : []
}

export function moveBooks(state: State): GameEvent[] {
  const events: GameEvent[] = []
  state.books = state.books.filter((book) => {
    const landing = fly(state, book)
    events.push(...landing)
    return landing.length === 0
  })
  return events
}
