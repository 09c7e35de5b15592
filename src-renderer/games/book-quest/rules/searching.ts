// A place's keepsake: dug out of the sand, knocked out of the snow, or given once a torch has woken everything.
import { createRandom } from '#shared/random.ts'
import { distance, turnBetween, yawTo } from './ground.ts'
import { HIDING_PLACES } from './pieces.ts'
import type { Place } from './place.ts'
import { keepsakeStar } from './prizes.ts'
import { earn, type GameEvent, type State } from './state.ts'
import { TORCH } from './tuning.ts'

/** The places of the things that are to be searched. */
export const hidingPlacesIn = ({ things }: Place): number[] =>
  things.flatMap(({ kind }, index) => (HIDING_PLACES.includes(kind) ? index : []))

export const hasKeepsake = ({ stars, level }: Pick<State, 'stars' | 'level'>) =>
  stars.includes(keepsakeStar(level))

/** Null where every one must be searched. */
export const keepsakeIn = (place: Place, trip: number | null): number | null =>
  place.search === 'dig' || place.search === 'knock'
    ? createRandom((trip ?? 0) + place.level).pick(hidingPlacesIn(place))
    : null

export function search(state: State, thing: number): GameEvent[] {
  const [all, at] = [hidingPlacesIn(state.place), state.place.things[thing]]
  if (!at || !all.includes(thing) || state.searched.includes(thing)) return []
  state.searched.push(thing)
  const isFound = state.keepsake === null ? state.searched.length === all.length : thing === state.keepsake
  return isFound && earn(state.stars, keepsakeStar(state.level))
    ? [{ kind: 'found-keepsake', at, star: true }]
    : []
}

export function shineTorch(state: State): GameEvent[] {
  const { place, jordan, searched } = state
  if (place.search !== 'light') return []
  return hidingPlacesIn(place).flatMap((index): GameEvent[] => {
    const thing = place.things[index]
    const isLit =
      thing &&
      distance(jordan, thing) < TORCH.metres &&
      Math.abs(turnBetween(jordan.yaw, yawTo(jordan, thing))) < TORCH.angle
    return isLit && !searched.includes(index)
      ? [{ kind: 'used', thing: index, what: thing.kind, byBook: false }]
      : []
  })
}

/** From 0, far off, to 3, right beside it. Null unless there is something to dig for. */
export function warmthOf(state: State): number | null {
  const buried =
    state.place.search === 'dig' && !hasKeepsake(state) && state.place.things[state.keepsake ?? -1]
  return buried ? [22, 12, 5].filter((metres) => distance(state.jordan, buried) < metres).length : null
}
