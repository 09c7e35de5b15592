// Setting a machine, and Sticklets meeting one. They wait for the child, so nobody is lost to a wrong number.
import { above, below, beside, isSame, withBuilt, withTiles, type Spot } from './land.ts'
import { beamOf, isSorter, SEESAW, sendsDown, takesPieces, totalOn, type Machine } from './machines.ts'
import { begin } from './moving.ts'
import { stir, type GameEvent, type State, type Sticklet } from './state.ts'
import { CUSHION } from './tuning.ts'

type Tell = (event: GameEvent) => void

/** So many stand in one tile of a queue. */
export const QUEUE_TO_A_TILE = 3

function change(state: State, index: number, changes: Partial<Machine>): void {
  state.machines = state.machines.map((machine, at) => (at === index ? { ...machine, ...changes } : machine))
}

const firstCell = ({ cells }: Machine): Spot => cells[0] ?? { x: 0, y: 0 }

export const waitingAt = ({ sticklets }: State, machine: number) =>
  sticklets.filter(({ heldAt }) => heldAt === machine)

/** Once Sticklets have gone by it, a machine can be changed only by starting again. */
export const isUsed = (machine: Machine) => machine.isDone || machine.count > 0

/** Planks that lie in another gap. */
export const piecesInUse = ({ machines }: Pick<State, 'machines'>, index: number): number[] =>
  machines.flatMap(({ kind, setting, isDone }, at) =>
    at !== index && kind === 'gap' && machines[index]?.kind === 'gap' && isDone ? (setting ?? []) : [],
  )

function isAllowed(state: State, index: number, machine: Machine, setting: readonly number[]): boolean {
  const [down = 0, of = 0] = setting
  if (isSorter(machine)) return down > 0 && down <= of
  const taken = piecesInUse(state, index)
  return (
    takesPieces(machine) &&
    new Set(setting).size === setting.length &&
    setting.every((place) => machine.pieces[place] !== undefined && !taken.includes(place))
  )
}

function release(state: State, index: number): void {
  for (const sticklet of waitingAt(state, index)) sticklet.heldAt = null
  stir(state)
}

export function setMachine(state: State, index: number, setting: readonly number[], tell: Tell): void {
  const machine = state.machines[index]
  if (!machine || isUsed(machine) || !isAllowed(state, index, machine, setting)) return
  const isBridged = machine.kind === 'gap' && totalOn({ ...machine, setting }) === machine.wants
  change(state, index, { setting, isDone: isBridged })
  if (isBridged) state.land = withBuilt(state.land, machine.cells, 'plank')
  if (isBridged || isSorter(machine)) release(state, index)
  tell({ kind: 'set', at: firstCell(machine), machine: index })
}

function sort(state: State, index: number, machine: Machine, sticklet: Sticklet, tell: Tell): boolean {
  const isDown = sendsDown(machine, machine.count)
  change(state, index, { count: machine.count + 1 })
  sticklet.route = { machine: index, isDown }
  if (!isDown) return false
  Object.assign(sticklet, { fallen: CUSHION, ledge: { x: sticklet.x, y: sticklet.y } })
  begin(sticklet, 'fall', below(sticklet))
  tell({ kind: 'sorted', at: firstCell(machine), machine: index })
  return true
}

/** Where a Sticklet must be, to be held up by it. */
function holds(machine: Machine, sticklet: Sticklet): boolean {
  const ahead = beside(sticklet, sticklet.facing)
  const [cell, isWaiting] = {
    hatch: [below(ahead), !machine.setting] as const,
    splitter: [below(ahead), !machine.setting] as const,
    'number-gate': [ahead, !machine.isDone] as const,
    gap: [below(ahead), !machine.isDone] as const,
    seesaw: [sticklet, !machine.isDone] as const,
  }[machine.kind]
  return isWaiting && machine.cells.some((each) => isSame(each, cell))
}

/** Returns whether a machine has decided what the Sticklet does next. */
export function meetMachine(state: State, sticklet: Sticklet, tell: Tell): boolean {
  const { machines, sticklets } = state
  if (machines.length === 0) return false
  sticklet.heldAt = null
  const under = machines.findIndex((each) => isSorter(each) && isSame(firstCell(each), below(sticklet)))
  const sorter = machines[under]
  if (sorter?.setting && sticklet.route?.machine !== under && sort(state, under, sorter, sticklet, tell))
    return true

  const inFront = sticklets.filter(
    (other) =>
      other.heldAt !== null &&
      machines[other.heldAt]?.kind !== 'seesaw' &&
      isSame(other, beside(sticklet, sticklet.facing)),
  )
  const holding = machines.findIndex((each) => holds(each, sticklet))
  sticklet.heldAt = holding >= 0 ? holding : (inFront[QUEUE_TO_A_TILE - 1]?.heldAt ?? null)
  if (sticklet.heldAt !== null) begin(sticklet, 'wait')
  return sticklet.heldAt !== null
}

/** It waits until all who were sent its way have come, or it would open as the count went by. */
function countAtGate(state: State, index: number, gate: Machine, tell: Tell): void {
  const waiting = waitingAt(state, index)
  const route = waiting[0]?.route
  const sorter = route && state.machines[route.machine]
  if (!route || !sorter || sorter.count < sorter.crowd || gate.count > 0) return
  const isOnItsWay = (other: Sticklet) =>
    other.heldAt !== index && other.route?.machine === route.machine && other.route.isDown === route.isDown
  if (state.sticklets.some(isOnItsWay)) return
  const isDone = waiting.length === gate.crowd
  change(state, index, { count: waiting.length, isDone })
  if (isDone) {
    state.land = withTiles(state.land, gate.cells, 'air')
    release(state, index)
  }
  tell({ kind: 'counted', at: firstCell(gate), machine: index })
}

function liftIfEqual(state: State, index: number, seesaw: Machine, tell: Tell): void {
  const riders = waitingAt(state, index)
  if (riders.length !== seesaw.crowd || totalOn(seesaw) !== seesaw.wants) return
  change(state, index, { isDone: true })
  state.land = withBuilt(state.land, beamOf(seesaw), 'plank')
  release(state, index)
  for (const rider of riders) begin(rider, 'lift', above(rider, SEESAW.lift))
  tell({ kind: 'lifted', at: firstCell(seesaw), machine: index })
}

export function runMachines(state: State, tell: Tell): void {
  for (const [index, machine] of state.machines.entries()) {
    if (machine.isDone) continue
    if (machine.kind === 'number-gate') countAtGate(state, index, machine, tell)
    if (machine.kind === 'seesaw') liftIfEqual(state, index, machine, tell)
  }
}
