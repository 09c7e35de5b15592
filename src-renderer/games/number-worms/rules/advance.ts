// One tick of the game. The same state and commands always give the same result.
import { end, feed, feedLetter, feedPart, sour } from './feeding.ts'
import { layFruit } from './fruit.ts'
import { stepFrom } from './lawn.ts'
import { moveSnail } from './snail.ts'
import { headOf, isResting, middleTick, type Command, type GameEvent, type State } from './state.ts'
import { chooseCourse, send, steer } from './steering.ts'
import { ADMIRING_TICKS, DAZED_TICKS, WORM_STEPS_PER_SNAIL_STEP } from './tuning.ts'

const VERDICTS = { solved: feed, part: feedPart, letter: feedLetter, wrong: sour }

/** A turn left waiting would be taken before the one that the child then chooses. */
function hold({ worm }: State): void {
  worm.held = true
  worm.turns = []
}

function obey(state: State, command: Command): GameEvent[] {
  switch (command.kind) {
    case 'steer':
      return state.deafFor > 0 ? [] : steer(state, command.direction)
    case 'send':
      return state.deafFor > 0 ? [] : send(state, command.option)
    case 'ask':
      state.order = {
        options: command.options,
        spots: command.spots ?? null,
        dueAt: state.tick + (state.fed > 0 ? ADMIRING_TICKS - (command.waited ?? 0) : 0),
      }
      return []
    case 'hold':
      hold(state)
      state.deafFor = command.deafFor ?? state.deafFor
      return [{ kind: 'held' }]
    case 'gentle':
      state.gentle = command.on
      return []
    default: {
      const { bite } = state
      state.bite = null
      return bite ? VERDICTS[command.verdict](state, bite) : []
    }
  }
}

function layOrder(state: State): GameEvent[] {
  const { order, worm } = state
  if (!order || state.tick < order.dueAt) return []
  if (layFruit(state, order)) {
    state.order = null
    state.onCourse = false
    if (order.holdsAgain) hold(state)
    return [{ kind: 'laid' }]
  }
  // A held worm would stay boxed in for ever, so it finds its own way out, and is held again there.
  order.dueAt = state.tick + state.ticksPerCell
  order.holdsAgain ||= worm.held
  worm.held = false
  worm.pilot = 'roaming'
  return []
}

function bite(state: State): GameEvent[] {
  const { worm } = state
  const fruit = state.fruit.find(({ cell }) => cell === headOf(worm))
  if (!fruit) return []
  const meant = worm.pilot === 'hand' ? state.onCourse : worm.pilot === fruit.id
  state.bite = { fruit, meant }
  state.fruit = state.fruit.filter((other) => other !== fruit)
  state.onCourse = false
  if (worm.pilot !== 'hand') worm.pilot = 'roaming'
  return [{ kind: 'bit', fruit, meant }]
}

/** It then finds its own way clear, so that one wall is not hit twice. */
function daze(state: State): GameEvent[] {
  state.dazedUntil = state.tick + DAZED_TICKS.crash
  Object.assign(state.worm, { pilot: 'roaming', turns: [], glide: middleTick(state) })
  return [{ kind: 'crashed' }]
}

function step(state: State): GameEvent[] {
  const { lawn, worm } = state
  const from = headOf(worm)
  const { direction, avoided, crash } = chooseCourse(state)
  const cell = stepFrom(lawn, from, direction)
  worm.aim = direction
  if (crash && state.racing) return daze(state)
  if (crash || cell === null) return [end(state, crash ?? 'wall')]

  const events: GameEvent[] = [{ kind: 'stepped' }]
  if (lawn.tiles[from] !== 'pond') worm.turns.shift()
  if (avoided) {
    worm.turns = []
    state.onCourse = false
    if (avoided === 'snail') state.streak = 0
    events.push({ kind: avoided === 'snail' ? 'met-snail' : 'turned-aside' })
  } else if (direction !== worm.heading) events.push({ kind: 'turned' })
  if (lawn.tiles[cell] === 'tunnel') events.push({ kind: 'tunnelled' })
  if (lawn.tiles[cell] === 'pond' && lawn.tiles[from] !== 'pond') events.push({ kind: 'splashed' })

  // Two cells more than the body: one to grow into, and one for that segment to glide from.
  worm.path = [cell, ...worm.path.slice(0, worm.segments + 2)]
  worm.heading = direction
  worm.glide = 0
  if (++state.steps % WORM_STEPS_PER_SNAIL_STEP === 0) moveSnail(state)
  return [...events, ...bite(state)]
}

function crawl(state: State): GameEvent[] {
  const { worm } = state
  if (isResting(state)) return []
  if (++worm.glide === middleTick(state)) worm.aim = chooseCourse(state).direction
  return worm.glide >= state.ticksPerCell ? step(state) : []
}

/** Changes the state in place, and says what happened. */
export function advance(state: State, commands: readonly Command[]): GameEvent[] {
  const events: GameEvent[] = []
  for (const command of commands) if (!state.ending) events.push(...obey(state, command))
  if (state.ending) return events
  if (commands.length > 0) state.worm.aim = chooseCourse(state).direction
  events.push(...layOrder(state), ...crawl(state))
  if (state.deafFor > 0 && --state.deafFor === 0) events.push({ kind: 'listening' })
  state.tick++
  return events
}
