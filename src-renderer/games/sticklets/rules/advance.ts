// Moves a level on. There is no chance in it: the same commands at the same ticks give the same state.
import { isOffMap, isTrap, tileAt, withSwitchPressed, withTiles } from './land.ts'
import { begin, followBelt, throughTheAir, walkOn } from './moving.ts'
import { meetMachine, runMachines, setMachine } from './operating.ts'
import { stir, type Command, type GameEvent, type Loss, type State, type Sticklet } from './state.ts'
import {
  TICKS,
  TICKS_BEFORE_THE_FIRST,
  TICKS_BETWEEN_STICKLETS,
  TICKS_BETWEEN_STICKLETS_AT_MACHINES,
} from './tuning.ts'
import { finishWork, place, returnIdleTools, takeUpWork } from './working.ts'

type Tell = (event: GameEvent) => void

/** Is told of each Sticklet that is on its feet and about to choose what to do. */
type Watcher = (sticklet: Sticklet) => void

function nextSpawnTick({ machines, spawned, total }: State): number {
  const apart = machines.length > 0 ? TICKS_BETWEEN_STICKLETS_AT_MACHINES : TICKS_BETWEEN_STICKLETS
  return spawned === total ? Infinity : TICKS_BEFORE_THE_FIRST + spawned * apart
}

function spawn(state: State, tell: Tell): void {
  const door = state.doors[state.spawned % state.doors.length]
  if (!door || state.tick < nextSpawnTick(state)) return
  const at = { x: door.x, y: door.y }
  state.sticklets.push({
    ...door,
    id: state.spawned++,
    from: at,
    doing: 'turn',
    ticksLeft: TICKS.turn,
    fallen: 0,
    ledge: null,
    umbrella: false,
    rise: 0,
    glide: 0,
    job: null,
    turns: [],
    circling: false,
    heldAt: null,
    route: null,
  })
  tell({ kind: 'out', at })
}

function leave(state: State, sticklet: Sticklet, cause: Loss | null, tell: Tell): void {
  const at = { x: sticklet.x, y: sticklet.y }
  state.sticklets = state.sticklets.filter((other) => other !== sticklet)
  state[cause ? 'lost' : 'saved']++
  if (cause === 'snapper') {
    state.land = withTiles(state.land, [at], 'fed-snapper')
    stir(state)
  }
  tell(cause ? { kind: 'lost', at, cause } : { kind: 'saved', at })
}

function arrive(state: State, sticklet: Sticklet, tell: Tell, watch?: Watcher): void {
  const at = { x: sticklet.x, y: sticklet.y }
  const tile = tileAt(state.land, at)
  if (sticklet.doing === 'cheer') return leave(state, sticklet, null, tell)
  if (isOffMap(state.land, at)) return leave(state, sticklet, 'off-map', tell)
  if (isTrap(tile)) return leave(state, sticklet, tile, tell)
  if (sticklet.job && finishWork(state, sticklet, sticklet.job, tell)) return

  const flight = throughTheAir(state.land, sticklet, tell)
  if (flight === 'fell-too-far') leave(state, sticklet, 'fall', tell)
  if (flight !== 'landed') return
  if (tile === 'portal') {
    tell({ kind: 'cheered', at })
    return begin(sticklet, 'cheer')
  }
  const switched = withSwitchPressed(state.land, at)
  if (switched) {
    state.land = switched
    stir(state)
    tell({ kind: 'switched', at })
  }
  followBelt(state.land, sticklet)
  watch?.(sticklet)
  if (meetMachine(state, sticklet, tell) || takeUpWork(state, sticklet, tell)) return
  walkOn(state.land, sticklet)
  if (isTrap(tileAt(state.land, sticklet)) || isOffMap(state.land, sticklet)) tell({ kind: 'danger', at })
}

function end(state: State, tell: Tell): void {
  state.ending = state.saved >= state.needed ? 'won' : 'lost'
  tell({ kind: 'ended' })
}

/** Takes no time, so that tools can be placed while the world stands still. */
export function obey(state: State, command: Command): GameEvent[] {
  const events: GameEvent[] = []
  const tell: Tell = (event) => void events.push(event)
  if (state.ending) return events
  if (command.kind === 'finish') end(state, tell)
  else if (command.kind === 'set') setMachine(state, command.machine, command.setting, tell)
  else place(state, command, tell)
  if (events.length > 0) state.obeyed = [...state.obeyed, [state.tick, command]]
  return events
}

export function advance(state: State, watch?: Watcher): GameEvent[] {
  const events: GameEvent[] = []
  const tell: Tell = (event) => void events.push(event)
  if (state.ending) return events
  state.tick++
  spawn(state, tell)
  const arriving = state.sticklets.filter((sticklet) => --sticklet.ticksLeft === 0)
  for (const sticklet of arriving) arrive(state, sticklet, tell, watch)
  if (arriving.length > 0) {
    returnIdleTools(state, tell)
    runMachines(state, tell)
  }
  if (state.saved + state.lost === state.total || state.total - state.lost < state.needed) end(state, tell)
  return events
}

/** Passes over ticks in which nobody arrives or comes out, so that the next `advance` reaches `tick` at the latest. */
export function skipQuietTicks(state: State, tick: number): void {
  let quiet = Math.min(tick, nextSpawnTick(state)) - state.tick - 1
  for (const { ticksLeft } of state.sticklets) quiet = Math.min(quiet, ticksLeft - 1)
  if (quiet <= 0) return
  state.tick += quiet
  for (const sticklet of state.sticklets) sticklet.ticksLeft -= quiet
}
