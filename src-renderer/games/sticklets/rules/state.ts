// One go at a level, as plain data, and what can be asked of it and heard from it.
import type { Job, Site } from './jobs.ts'
import type { Land, Spot, Trap } from './land.ts'
import type { Machine } from './machines.ts'
import type { Stock, Tool } from './tools.ts'
import type { TICKS } from './tuning.ts'

export interface Setup {
  land: Land
  /** Sticklets come out of each in turn. */
  doors: readonly Site[]
  total: number
  needed: number
  stock: Stock
  machines: readonly Machine[]
}

export type Doing = keyof typeof TICKS

/** It stands at, or is on its way to, `x` and `y`. */
export interface Sticklet extends Site {
  id: number
  from: Spot
  doing: Doing
  ticksLeft: number
  /** Below zero while a spring's height is still in hand. */
  fallen: number
  /** Where this fall began. */
  ledge: Spot | null
  umbrella: boolean
  /** What is left of a spring's throw. */
  rise: number
  glide: number
  job: Job | null
  /** Where it has turned since the land last changed. To turn twice in one place is to be going nowhere. */
  turns: readonly number[]
  circling: boolean
  /** The machine that it is waiting for. */
  heldAt: number | null
  /** The last hatch or splitter that sorted it. */
  route: { machine: number; isDown: boolean } | null
}

export interface Sign {
  job: Job
  /** The Sticklet that was tapped, who is bringing the tool. Null if anyone may do the job. */
  carrier: number | null
}

export interface State extends Setup {
  tick: number
  sticklets: Sticklet[]
  signs: readonly Sign[]
  /** Begun or finished. */
  jobs: readonly Job[]
  /** Each command that did something, and its tick. */
  obeyed: readonly (readonly [number, Command])[]
  spawned: number
  saved: number
  lost: number
  ending: 'won' | 'lost' | null
}

export type Command =
  | { kind: 'sign'; tool: Tool; site: Site }
  | { kind: 'give'; tool: Tool; sticklet: number; site: Site }
  | { kind: 'catch'; sticklet: number }
  | { kind: 'lift'; job: Job }
  | { kind: 'set'; machine: number; setting: readonly number[] }
  | { kind: 'finish' }

export type Loss = Trap | 'fall' | 'off-map'

export type GameEvent =
  | {
      kind: 'out' | 'danger' | 'bounced' | 'landed' | 'opened-umbrella' | 'switched' | 'cheered' | 'saved'
      at: Spot
    }
  | { kind: 'lost'; at: Spot; cause: Loss }
  | { kind: 'placed' | 'began' | 'worked' | 'returned'; at: Spot; job: Job }
  | { kind: 'set' | 'sorted' | 'counted' | 'lifted'; at: Spot; machine: number }
  | { kind: 'ended' }

export function newState({ land, doors, total, needed, stock, machines }: Setup): State {
  return {
    land,
    doors,
    total,
    needed,
    stock,
    machines,
    tick: 0,
    sticklets: [],
    signs: [],
    jobs: [],
    obeyed: [],
    spawned: 0,
    saved: 0,
    lost: 0,
    ending: null,
  }
}

/** Only Sticklets change in place, so the rest can be shared. */
export const copyOf = (state: State): State => ({
  ...state,
  sticklets: state.sticklets.map((sticklet) => ({ ...sticklet })),
})

export const isStuck = ({ sticklets, spawned, total, ending }: State) =>
  !ending && spawned === total && sticklets.every(({ circling }) => circling)

/** Nothing more will happen until the player does something. */
export const isSettled = ({ sticklets, spawned, total, ending }: State) =>
  !ending && spawned === total && sticklets.every(({ circling, heldAt }) => circling || heldAt !== null)

/** Halfway from enough to everyone is the second star. */
export function starsFor({ saved, needed, total }: Pick<State, 'saved' | 'needed' | 'total'>): number {
  return [needed, Math.ceil((needed + total) / 2), total].filter((goal) => saved >= goal).length
}

/** Whatever changes the world gives everyone somewhere new to go. */
export function stir(state: State): void {
  for (const sticklet of state.sticklets) Object.assign(sticklet, { turns: [], circling: false })
}
