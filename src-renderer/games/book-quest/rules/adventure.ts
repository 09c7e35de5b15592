// From an adventure to a level in play, and back.
import { createRandom } from '#shared/random.ts'
import { BOUNDS, distance, isClear, withinBounds, type Point } from './ground.ts'
import { type Place } from './place.ts'
import { RING, START } from './plan.ts'
import { bugStar, clueStar, HEARTS } from './prizes.ts'
import { reachableFrom } from './routes.ts'
import { hasKeepsake, hidingPlacesIn, keepsakeIn } from './searching.ts'
import { STILL, type Adventure, type Pose, type State } from './state.ts'
import { BOOK, BUG, JORDAN, REACH } from './tuning.ts'
import { clueSolid } from './walking.ts'

const NEW_CLUE = { fromOld: 8, fromStart: 16, fromRing: 8, fromEdge: 3.5, room: 1.7 }

export const newAdventure = (level: number, trip: number | null): Adventure => ({
  level,
  hearts: HEARTS,
  stars: [],
  pages: [],
  trip,
  spot: null,
})

const hidingPlaces = new WeakMap<Place, readonly Point[]>()

function clueIn(place: Place, trip: number | null): Point {
  if (trip === null || place.errand) return place.clue
  const spots =
    hidingPlaces.get(place) ??
    reachableFrom(place, START).filter(
      (spot) =>
        distance(spot, place.clue) >= NEW_CLUE.fromOld &&
        START.z - spot.z >= NEW_CLUE.fromStart &&
        spot.z - RING.z >= NEW_CLUE.fromRing &&
        Math.abs(spot.x) <= BOUNDS.right - NEW_CLUE.fromEdge &&
        isClear(spot, NEW_CLUE.room, place.solids) &&
        place.pages.every((page) => distance(page, spot) > REACH.clue),
    )
  hidingPlaces.set(place, spots)
  return createRandom(trip + place.level).pick(spots)
}

/** A save may come from a release in which something else stood there. */
const canStandAt = (spot: Pose, state: State) =>
  distance(spot, withinBounds(spot, JORDAN.radius)) < 0.01 &&
  isClear(spot, JORDAN.radius - 1e-6, [...state.place.solids, ...clueSolid(state)])

/** With a `spot` it goes on from there, and what has given its star stays done. Without, the level is whole again. */
export function enterLevel({ spot, ...adventure }: Adventure, place: Place): State {
  const { level, stars } = adventure
  const isDone = (star: string) => spot !== null && stars.includes(star)
  const state: State = {
    ...adventure,
    stars: [...stars],
    pages: [...adventure.pages],
    place,
    tick: 0,
    jordan: { ...START, yaw: 0, pitch: 0, walked: 0 },
    steering: STILL,
    snapTurns: false,
    owedTurn: 0,
    turnedAt: -JORDAN.snapEvery,
    route: [],
    headingFor: null,
    clue: clueIn(place, adventure.trip),
    isRingOpen: isDone(clueStar(level)),
    isAtLockedRing: false,
    searched: hasKeepsake(adventure) ? hidingPlacesIn(place) : [],
    keepsake: keepsakeIn(place, adventure.trip),
    ball: place.ball ? { ...place.ball, yaw: 0, speed: 0, rolled: 0 } : null,
    glide: { x: 0, z: 0 },
    bugs: place.bugs.map((home, bug) => ({
      ...home,
      mood: isDone(bugStar(level, bug)) ? 'gone' : place.bugsHide ? 'hiding' : 'waiting',
      since: -BUG.dizzy,
      hits: 0,
    })),
    books: [],
    thrownAt: -BOOK.every,
    safeUntil: JORDAN.safeAfterContact,
    nearest: { metres: distance(START, RING) * 2, at: 0 },
    isShownTheWay: false,
    ending: null,
  }
  if (spot && canStandAt(spot, state)) Object.assign(state.jordan, spot)
  return state
}

/** Where things stand. Once a level has ended, that is the start of whichever comes next. */
export function adventureOf({
  level,
  hearts,
  stars,
  pages,
  trip,
  jordan: { x, z, yaw },
  ending,
}: State): Adventure {
  return {
    level: ending === 'through-ring' ? level + 1 : level,
    hearts: ending === 'out-of-hearts' ? HEARTS : hearts,
    stars: [...stars],
    pages: [...pages],
    trip,
    spot: ending ? null : { x, z, yaw },
  }
}
