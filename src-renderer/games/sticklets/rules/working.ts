// Placing tools, and Sticklets using them.
import { dropFrom, isSameJob, jobAt, withJobDone, type Job } from './jobs.ts'
import { below, has, isDiggable, isSame } from './land.ts'
import { begin } from './moving.ts'
import { stir, type Command, type GameEvent, type Sign, type State, type Sticklet } from './state.ts'
import { withMore } from './tools.ts'
import { CUSHION } from './tuning.ts'

type Tell = (event: GameEvent) => void

export const isTaken = ({ signs, sticklets }: State, job: Job) =>
  [...signs, ...sticklets].some((other) => other.job && isSameJob(other.job, job))

/** The umbrella that would save this Sticklet from the fall that it is in. */
export function rescueFor({ land }: State, { doing, umbrella, ledge, facing }: Sticklet): Job | null {
  const drop = doing === 'fall' && !umbrella && ledge && dropFrom(land, ledge)
  if (!drop || drop.ending !== 'too-far' || has(land, ledge, 'stand')) return null
  return { tool: 'umbrella', site: { x: ledge.x - facing, y: ledge.y, facing }, cells: drop.cells }
}

function takeBack(state: State, sign: Sign, tell: Tell): void {
  state.signs = state.signs.filter((other) => other !== sign)
  state.stock = withMore(state.stock, sign.job.tool, 1)
  tell({ kind: 'returned', at: sign.job.site, job: sign.job })
}

function finish(state: State, job: Job, tell: Tell): void {
  state.land = withJobDone(state.land, job)
  stir(state)
  // Dynamite hurts nobody, not even those who were standing on the rock.
  for (const sticklet of state.sticklets)
    if (job.tool === 'dynamite' && job.cells.some((cell) => isSame(cell, below(sticklet))))
      sticklet.fallen = CUSHION
  tell({ kind: 'worked', at: job.cells[0] ?? job.site, job })
}

/** A command that cannot be carried out changes nothing, and costs nothing. */
export function place(state: State, command: Exclude<Command, { kind: 'finish' | 'set' }>, tell: Tell): void {
  if (command.kind === 'lift') {
    const sign = state.signs.find(({ job }) => isSameJob(job, command.job))
    return sign && takeBack(state, sign, tell)
  }
  const sticklet =
    command.kind === 'sign' ? undefined : state.sticklets.find(({ id }) => id === command.sticklet)
  const job =
    command.kind === 'catch'
      ? sticklet && rescueFor(state, sticklet)
      : jobAt(state.land, command.tool, command.site)
  if (
    !job ||
    typeof job === 'string' ||
    state.stock[job.tool] === 0 ||
    isTaken(state, job) ||
    (command.kind === 'give' && !sticklet)
  )
    return
  state.stock = withMore(state.stock, job.tool, -1)
  stir(state)
  tell({ kind: 'placed', at: sticklet ? { x: sticklet.x, y: sticklet.y } : job.site, job })
  if (command.kind !== 'catch') {
    state.signs = [...state.signs, { job, carrier: sticklet?.id ?? null }]
    return
  }
  state.jobs = [...state.jobs, job]
  finish(state, job, tell)
  for (const faller of state.sticklets) {
    if (!faller.ledge || faller.umbrella || !has(state.land, faller.ledge, 'stand')) continue
    faller.umbrella = true
    tell({ kind: 'opened-umbrella', at: { x: faller.x, y: faller.y } })
  }
}

/** Returns whether there is more drilling to do. */
export function finishWork(state: State, sticklet: Sticklet, job: Job, tell: Tell): boolean {
  if (job.tool !== 'drill') finish(state, job, tell)
  else if (isDiggable(state.land, below(sticklet))) {
    if (sticklet.doing !== 'drill') begin(sticklet, 'drill')
    else {
      finish(state, { ...job, cells: [below(sticklet)] }, tell)
      sticklet.ledge = job.site
      begin(sticklet, 'fall', below(sticklet))
    }
    return true
  }
  const isInDanger = job.tool === 'drill' && dropFrom(state.land, sticklet).ending !== 'safe'
  if (isInDanger) tell({ kind: 'danger', at: { x: sticklet.x, y: sticklet.y } })
  sticklet.job = null
  return false
}

/** Starts the job of a sign that it has reached, or waits for whoever is on the way to do it. */
export function takeUpWork(state: State, sticklet: Sticklet, tell: Tell): boolean {
  const isHere = (job: Job) =>
    job.site.y === sticklet.y && isSameJob(job, jobAt(state.land, job.tool, sticklet))
  const own = state.signs.find(
    ({ job, carrier }) => (carrier === null || carrier === sticklet.id) && isHere(job),
  )
  const job = own && jobAt(state.land, own.job.tool, sticklet)
  if (job && typeof job !== 'string') {
    state.signs = state.signs.filter((sign) => sign !== own)
    state.jobs = [...state.jobs, job]
    sticklet.job = job
    stir(state)
    begin(sticklet, job.tool)
    tell({ kind: 'began', at: job.site, job })
    return true
  }
  // A carrier waits only for those who were given a tool before it, or two could wait for each other.
  const carried = state.signs.findIndex(({ carrier }) => carrier === sticklet.id)
  const awaited = [...state.signs.slice(0, carried < 0 ? undefined : carried), ...state.sticklets].some(
    (other) => other.job && other.job.tool !== 'drill' && isHere(other.job),
  )
  if (awaited) begin(sticklet, 'wait')
  return awaited
}

/** A tool goes back in the box when its job has gone, or its carrier will never get there. */
export function returnIdleTools(state: State, tell: Tell): void {
  for (const sign of state.signs) {
    const isOnItsWay =
      sign.carrier === null || state.sticklets.some(({ id, circling }) => id === sign.carrier && !circling)
    if (!isOnItsWay || !isSameJob(sign.job, jobAt(state.land, sign.job.tool, sign.job.site)))
      takeBack(state, sign, tell)
  }
}
