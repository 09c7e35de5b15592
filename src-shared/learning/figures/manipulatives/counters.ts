// Counters to count, cross out, slide into ten frames or share out.
import type { CountingPicture } from '../../../pictures.ts'
import { sum } from '../../../sum.ts'

export interface Counters {
  kind: 'counters'
  /** `frames` fills ten frames in order, a colour for each group, up to 20. `plates` keeps each group apart. */
  layout: 'frames' | 'plates'
  /** The last `crossedOut` of a group are taken away. Its last `hidden` are empty places for the child to fill. */
  groups: readonly { count: number; crossedOut?: number; hidden?: number }[]
  /** Loose ones, still to be placed or shared out. */
  pile?: number
  /** So many, from the first, wear their counting number. */
  counted?: number
  /** In place of plain discs. */
  picture?: CountingPicture
  /** Where the child has put each counter, so that the last can be taken back. */
  placed?: readonly { group: number; wasHidden: boolean }[]
}

type Group = Counters['groups'][number]

/** Without a `group`, a counter is placed where one is most needed, and the last one is crossed out. */
export type CountersMove =
  | { kind: 'place' | 'crossOut'; group?: number | undefined }
  | { kind: 'count' | 'takeBack' }

const MOST = { frames: 20, plates: 40 }

export const presentIn = ({ count, crossedOut = 0, hidden = 0 }: Group): number => count - crossedOut - hidden

export const countersLeft = ({ groups }: Counters): number => sum(groups.map(presentIn))

const changing = ({ groups }: Counters, at: number, change: (group: Group) => Partial<Group>): Group[] =>
  groups.map((group, index) => (index === at ? { ...group, ...change(group) } : group))

const withinCount = (state: Counters): Counters =>
  (state.counted ?? 0) > countersLeft(state) ? { ...state, counted: countersLeft(state) } : state

/** An empty place first. Then plates are dealt in turn, and in frames a pile starts a colour of its own. */
export function nextGroup({ layout, groups, pile, placed = [] }: Counters): number {
  const empty = groups.findIndex(({ hidden }) => hidden)
  if (empty >= 0) return empty
  const counts = groups.map(({ count }) => count)
  if (layout === 'plates') return Math.max(0, counts.indexOf(Math.min(...counts)))
  const startsColour = groups.length === 1 && pile !== undefined && placed.length === 0 && sum(counts) > 0
  return startsColour ? 1 : Math.max(0, groups.length - 1)
}

function afterPlacing(state: Counters, chosen: number | undefined): Counters {
  const { layout, groups, pile, placed = [] } = state
  const group = (layout === 'plates' ? chosen : undefined) ?? nextGroup(state)
  const wasHidden = Boolean(groups[group]?.hidden)
  const isFull = pile === undefined && sum(groups.map(({ count }) => count)) >= MOST[layout]
  if (pile === 0 || (isFull && !wasHidden)) return state
  return {
    ...state,
    groups:
      group < groups.length
        ? changing(state, group, ({ count, hidden = 0 }) =>
            wasHidden ? { hidden: hidden - 1 } : { count: count + 1 },
          )
        : [...groups, { count: 1 }],
    ...(pile !== undefined && { pile: pile - 1 }),
    placed: [...placed, { group, wasHidden }],
  }
}

const lastWithAny = ({ groups }: Counters) => groups.findLastIndex((group) => presentIn(group) > 0)
const hasAny = ({ groups }: Counters, at: number) => presentIn(groups[at] ?? { count: 0 }) > 0

function afterTakingBack(state: Counters): Counters {
  const { pile, placed = [] } = state
  const { group, wasHidden } = placed.at(-1) ?? { group: lastWithAny(state), wasHidden: false }
  if (!hasAny(state, group)) return state
  return withinCount({
    ...state,
    groups: changing(state, group, ({ count, hidden = 0 }) =>
      wasHidden ? { hidden: hidden + 1 } : { count: count - 1 },
    ),
    ...(pile !== undefined && { pile: pile + 1 }),
    placed: placed.slice(0, -1),
  })
}

export function afterCountersMove(state: Counters, move: CountersMove): Counters {
  switch (move.kind) {
    case 'place':
      return afterPlacing(state, move.group)
    case 'takeBack':
      return afterTakingBack(state)
    case 'crossOut': {
      const group = move.group ?? lastWithAny(state)
      if (!hasAny(state, group)) return state
      return withinCount({
        ...state,
        groups: changing(state, group, ({ crossedOut = 0 }) => ({ crossedOut: crossedOut + 1 })),
      })
    }
    default: {
      const { counted = 0 } = state
      return counted < countersLeft(state) ? { ...state, counted: counted + 1 } : state
    }
  }
}
