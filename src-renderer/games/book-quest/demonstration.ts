import type { Play } from './play.ts'
import { isAbout } from './rules/bugs.ts'
import { at, distance } from './rules/ground.ts'
import { pathAt } from './rules/plan.ts'
import { ticks } from './rules/tuning.ts'
import { face } from './rules/walking.ts'

const STOPS_FOR_BUGS_WITHIN = 6.5
const STROLL = 0.6
const THROWS_EVERY = ticks(1.1)

/** Jordan strolls down the path by himself, and sends off the bugs that he meets. */
export function strollOn(play: Play): void {
  const { state } = play
  const { jordan, bugs, place, tick } = state
  const bug = bugs.find((each) => isAbout(each) && distance(each, jordan) < STOPS_FOR_BUGS_WITHIN)
  face(state, bug ?? at(pathAt(place.bend, jordan.z - 6), jordan.z - 6))
  play.do({ kind: 'steer', forward: bug ? 0 : STROLL, left: 0, turn: 0 })
  if (bug && tick % THROWS_EVERY === 0) play.do({ kind: 'throw' })
  if (!state.isRingOpen && jordan.z - state.clue.z < 3) play.do({ kind: 'answered' })
}
