import { expect, test } from 'vitest'
import { newLearner } from '../../../tests/driver/game-bench.ts'
import { nextToolUse } from './hints.ts'
import { levelAt, LEVELS } from './level-list.ts'
import { Trip } from './trip.ts'

function tripTo(number) {
  const targets = []
  const source = newLearner('2', { focus: 'addition' }).questions
  const trip = new Trip(
    levelAt(number),
    { ...source, ask: (request) => (targets.push(request.target), source.ask(request)) },
    () => {},
  )
  return Object.assign(trip, { targets })
}

function answer(trip) {
  trip.asking.turn.pick(trip.asking.turn.attempt.pointer())
  trip.closeQuestion()
}

function pass(trip, ticks) {
  for (let tick = 0; tick < ticks; tick++) trip.tick()
}

test('the world stands still at a question, and then until the tool is used', () => {
  const trip = tripTo(1)
  trip.setGoing(true)
  pass(trip, 100)
  trip.choose('dynamite')
  pass(trip, 50)
  answer(trip)
  pass(trip, 50)
  expect(trip).toMatchObject({ inHand: 'dynamite', state: { tick: 100 } })
  trip.use({ kind: 'sign', ...trip.level.solution[0] })
  pass(trip, 50)
  expect(trip).toMatchObject({ inHand: null, state: { tick: 150 } })
})

test('only a right answer earns a tool', () => {
  const trip = tripTo(1)
  trip.choose('dynamite')
  trip.asking.turn.pick((trip.asking.turn.attempt.pointer() + 1) % 3)
  trip.closeQuestion()
  expect([trip.inHand, trip.isEarned('dynamite')]).toEqual([null, false])
})

test.each([
  ['being put away', (trip) => trip.putAway()],
  [
    'an impossible placement',
    (trip) => trip.use({ kind: 'sign', tool: 'bridge', site: { x: 2, y: 3, facing: 1 } }),
  ],
  [
    'lifting its sign',
    (trip, sign) => trip.use(sign) && trip.use({ kind: 'lift', job: trip.state.signs[0].job }),
  ],
  [
    'a rewind',
    (trip, sign) => (
      trip.use(sign),
      trip.setGoing(true),
      pass(trip, 900),
      trip.rewind('to-trouble'),
      pass(trip, 40)
    ),
  ],
  ['a restart', (trip, sign) => (trip.use(sign), trip.setGoing(true), pass(trip, 900), trip.restart())],
])('a tool stays earned through %s, but the next one must be earned too', (_, act) => {
  const trip = tripTo(18)
  const sign = { kind: 'sign', ...trip.level.solution[0] }
  trip.choose('bridge')
  answer(trip)
  act(trip, sign)
  expect([trip.state.stock.bridge, trip.isEarned('bridge')]).toEqual([2, true])
  trip.choose('bridge', sign)
  expect([trip.asking, trip.state.stock.bridge, trip.isEarned('bridge')]).toEqual([null, 1, false])
})

test('a lost level rewinds to before the first loss', () => {
  const trip = tripTo(3)
  trip.setFast(true)
  pass(trip, 900)
  expect(trip.state.ending).toBe('lost')
  trip.rewind('to-trouble')
  pass(trip, 40)
  expect(trip).toMatchObject({ isGoing: false, state: { ending: null, lost: 0 } })
  expect(trip.state.tick).toBeGreaterThan(0)
})

test('questions aim at 85% in the first world, falling to 75% in the last', () => {
  const trips = [1, 7, 13, 24].map(tripTo)
  for (const trip of trips) trip.choose('dynamite')
  expect(trips.flatMap(({ targets }) => targets)).toEqual([0.85, 0.82, 0.78, 0.75])
})

test.each(LEVELS.filter(({ world }) => world !== 'mountain'))(
  'following the hints wins level $number',
  ({ number }) => {
    const trip = tripTo(number)
    for (let step = nextToolUse(trip.level, trip.state); step; step = nextToolUse(trip.level, trip.state)) {
      trip.choose(step.tool, { kind: 'sign', ...step })
      answer(trip)
      expect(trip.inHand).toBeNull()
    }
    trip.setFast(true)
    pass(trip, 3000)
    expect(trip.state).toMatchObject({ ending: 'won', saved: trip.level.total })
  },
)
