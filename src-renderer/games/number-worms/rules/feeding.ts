// What a verdict does to the worm and the score.
import type { Ending, GameEvent, State } from './state.ts'
import { DAZED_TICKS, MOST_SEGMENTS, POINTS } from './tuning.ts'

type Bite = NonNullable<State['bite']>

export function end(state: State, ending: Ending): GameEvent {
  state.ending = ending
  if (ending === 'won' && !state.practice) state.score += state.hearts * POINTS.perHeartLeft
  return { kind: 'ended', ending }
}

function award(state: State, { meant }: Bite, full: number): number {
  const points = state.practice ? 0 : full * (meant && !state.helped ? 1 : POINTS.steeredShare)
  state.score += points
  return points
}

export function feedPart(state: State, bite: Bite): GameEvent[] {
  return [{ kind: 'fed', fruit: bite.fruit, points: award(state, bite, POINTS.partOfPuzzle), solved: false }]
}

export function feedLetter(state: State, bite: Bite): GameEvent[] {
  state.fruit = []
  return feedPart(state, bite)
}

export function feed(state: State, bite: Bite): GameEvent[] {
  const full =
    POINTS.answer +
    POINTS.perStreak * Math.min(state.streak, POINTS.longestStreakPaid) +
    POINTS.perLevel * (state.level - 1)
  const fed: GameEvent = { kind: 'fed', fruit: bite.fruit, points: award(state, bite, full), solved: true }
  state.streak++
  state.fed++
  state.worm.segments = Math.min(state.worm.segments + 1, MOST_SEGMENTS)
  state.fruit = []
  state.helped = false
  return state.fed === state.goal ? [fed, end(state, 'won')] : [fed]
}

export function sour(state: State, { fruit }: Bite): GameEvent[] {
  const soured: GameEvent = { kind: 'soured', fruit }
  state.streak = 0
  if (state.racing) state.dazedUntil = state.tick + DAZED_TICKS.wrongBite
  if (state.practice || state.racing) return [soured]
  state.hearts--
  state.worm.segments--
  if (state.hearts === 0) return [soured, end(state, 'hearts')]
  return state.worm.segments === 0 ? [soured, end(state, 'segments')] : [soured]
}
