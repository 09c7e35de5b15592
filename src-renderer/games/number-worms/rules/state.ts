// One level in play, as plain data. The rules never learn which fruit is right: verdicts arrive as commands.
import type { Direction } from '#shared/direction.ts'
import { createRandom, type RandomState } from '#shared/random.ts'
import type { Cell, Lawn } from './lawn.ts'
import { FIRST_SEGMENTS, HEARTS, LEAD_IN_TICKS, MIDDLE_OF_CELL } from './tuning.ts'

export interface Fruit {
  id: number
  /** Which of the question's options it carries. */
  option: number
  cell: Cell
  kind: 'apple' | 'leaf'
}

export interface Worm {
  /** The head, then each segment, then a little of where the tail has been. */
  path: Cell[]
  segments: number
  /** The way that it last moved. */
  heading: Direction
  /** The way that it will move next, as things stand. */
  aim: Direction
  turns: Direction[]
  /** Ticks since the head entered its cell. */
  glide: number
  /** The child's hand; the id of a fruit that it was sent to; or nobody, after it got there. */
  pilot: 'hand' | number | 'roaming'
  /** Waiting for the child to steer. */
  held: boolean
}

export interface Setup {
  lawn: Lawn
  level: number
  ticksPerCell: number
  /** Right answers to win, or null to play on for ever. */
  goal: number | null
  /** A lesson: nothing can be lost. */
  practice: boolean
  gentle: boolean
  /** In a race a crash or a wrong bite costs a moment, and nobody is out. */
  racing?: boolean
}

export type Ending = 'won' | 'wall' | 'tail' | 'hearts' | 'segments'

export interface State extends Setup {
  tick: number
  steps: number
  random: RandomState
  worm: Worm
  snail: Cell | null
  fruit: Fruit[]
  fruitLaid: number
  /** Fruit that has been asked for and is not on the lawn yet. */
  order: { options: number; spots: readonly Cell[] | null; dueAt: number; holdsAgain?: boolean } | null
  /** Fruit in the worm's mouth, waiting for its verdict. */
  bite: { fruit: Fruit; meant: boolean } | null
  /** The child set the worm on its present course, after seeing this fruit. */
  onCourse: boolean
  /** The worm has found its own way at some time during this question. */
  helped: boolean
  setsOffAt: number
  dazedUntil: number
  /** Ticks for which the worm takes no orders, while a hint is taken in. */
  deafFor: number
  hearts: number
  fed: number
  streak: number
  score: number
  ending: Ending | null
}

export type Command =
  | { kind: 'steer'; direction: Direction }
  | { kind: 'send'; option: number }
  | { kind: 'ask'; options: number; spots?: readonly Cell[]; waited?: number }
  /** After a `letter` the other fruit goes, since the next letter has fruit of its own. */
  | { kind: 'verdict'; verdict: 'solved' | 'part' | 'letter' | 'wrong' }
  | { kind: 'hold'; deafFor?: number }
  | { kind: 'gentle'; on: boolean }

export type GameEvent =
  | { kind: 'laid' | 'stepped' | 'turned' | 'steered' | 'refused' | 'sent' | 'held' | 'listening' }
  | { kind: 'turned-aside' | 'crashed' | 'met-snail' | 'splashed' | 'tunnelled' }
  | { kind: 'bit'; fruit: Fruit; meant: boolean }
  | { kind: 'fed'; fruit: Fruit; points: number; solved: boolean }
  | { kind: 'soured'; fruit: Fruit }
  | { kind: 'ended'; ending: Ending }

export const headOf = (worm: Worm): Cell => worm.path[0] ?? 0
export const bodyOf = (worm: Worm): Cell[] => worm.path.slice(0, worm.segments + 1)
export const middleTick = ({ ticksPerCell }: Setup) => Math.round(ticksPerCell * MIDDLE_OF_CELL)

/** The worm stands in the middle of its cell, waiting for the child, a verdict or the start. */
export function isResting(state: Readonly<State>): boolean {
  const waiting =
    state.worm.held || state.bite !== null || state.tick < Math.max(state.setsOffAt, state.dazedUntil)
  return waiting && state.worm.glide >= middleTick(state)
}

export function newState(setup: Setup, seed: number, carried = { score: 0, streak: 0 }): State {
  const { start, snail } = setup.lawn
  const body = Array.from({ length: FIRST_SEGMENTS + 1 }, (_, index) => start - index)
  return {
    ...setup,
    ...carried,
    tick: 0,
    steps: 0,
    random: createRandom(seed).state(),
    worm: {
      path: body,
      segments: FIRST_SEGMENTS,
      heading: 'right',
      aim: 'right',
      turns: [],
      glide: middleTick(setup),
      pilot: 'hand',
      held: false,
    },
    snail,
    fruit: [],
    fruitLaid: 0,
    order: null,
    bite: null,
    onCourse: false,
    helped: false,
    setsOffAt: LEAD_IN_TICKS,
    dazedUntil: 0,
    deafFor: 0,
    hearts: HEARTS,
    fed: 0,
    ending: null,
  }
}
