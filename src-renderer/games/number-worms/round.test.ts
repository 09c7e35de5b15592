// Whole rounds with real questions, played by a seeded child who mixes swipes, taps and dawdling.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DIRECTIONS, OPPOSITE } from '#shared/direction.ts'
import { GRADES } from '#shared/learning/grades.ts'
import { createQuestionSource } from '#shared/learning/model/question-source.ts'
import { emptyRecord } from '#shared/learning/model/record.ts'
import { createRandom } from '#shared/random.ts'
import { TickClock } from '#shared/ticks.ts'
import { LONG_CASES } from '../../../tests/driver/amounts.ts'
import { LESSONS, LEVELS } from './levels/levels.ts'
import { Round } from './round.ts'
import { neighbour, otherEnd, stepFrom } from './rules/lawn.ts'
import { routeTo } from './rules/routes.ts'
import { bodyOf, headOf, newState } from './rules/state.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'

function newRound(
  { lawn, forms, goal },
  seed,
  { grade = '3', thinkingTime = 'never', assigned, ...setup } = {},
) {
  const recorded = []
  const state = newState(
    { lawn, goal, level: 1, ticksPerCell: 5, practice: false, gentle: true, ...setup },
    seed,
  )
  const questions = createQuestionSource({
    curriculum: MATH,
    learner: () => ({ grade, focus: 'mixed', assigned, record: emptyRecord() }),
    record: (answer) => recorded.push(answer),
    now: () => 0,
    random: createRandom(seed),
  })
  return Object.assign(
    new Round(state, { questions, forms, target: 0.8, thinkingTime: () => thinkingTime }),
    {
      recorded,
    },
  )
}

function fidget(round, random) {
  if (random.chance(0.015)) round.command({ kind: 'steer', direction: random.pick(DIRECTIONS) })
  if (random.chance(0.05) && round.attempt) round.command({ kind: 'send', option: round.attempt.pointer() })
}

const turnsAt = (lawn, cell, heading) =>
  lawn.tiles[cell] === 'pond' ? [heading] : DIRECTIONS.filter((way) => way !== OPPOSITE[heading])

/** A flood over the lawn, written apart from the game's own route finding. `clear` says where it may go. */
function canReach({ lawn, worm }, target, clear) {
  const seen = new Set()
  const places = [[headOf(worm), worm.heading]]
  for (const [cell, heading] of places)
    for (const direction of turnsAt(lawn, cell, heading)) {
      const next = stepFrom(lawn, cell, direction)
      if (next === target) return true
      if (next === null || !clear(next) || seen.has(`${next} ${direction}`)) continue
      seen.add(`${next} ${direction}`)
      places.push([next, direction])
    }
  return false
}

/** Crawls the game's route with the whole body. A flood could miss a way that waits for the tail to move on. */
function expectToCrawlTo(state, target) {
  let [body, heading] = [bodyOf(state.worm), state.worm.heading]
  for (const { direction } of routeTo(state, target) ?? []) {
    expect(turnsAt(state.lawn, body[0], heading)).toContain(direction)
    const next = stepFrom(state.lawn, body[0], direction)
    const otherFruit = state.fruit.map(({ cell }) => cell).filter((cell) => cell !== target)
    expect([null, ...body.slice(0, -1), ...otherFruit]).not.toContain(next)
    ;[body, heading] = [[next, ...body.slice(0, -1)], direction]
  }
  expect(body[0]).toBe(target)
}

function expectFairLaying(state, heading, body) {
  const cells = state.fruit.map(({ cell }) => cell)
  expect([3, 4]).toContain(new Set(cells).size)
  let ahead = body[0]
  for (let distance = 0; distance < 3 && ahead !== null; distance++) {
    ahead = neighbour(ahead, heading)
    if (ahead === null || state.lawn.tiles[ahead] === 'hedge') break
    ahead = otherEnd(state.lawn, ahead)
    expect(cells).not.toContain(ahead)
  }
  for (const cell of cells) {
    expect(body).not.toContain(cell)
    expect(state.lawn.tiles[cell]).toBe('grass')
  }
  expect(new Set(state.fruit.map(({ kind }) => kind)).size).toBe(2)
}

describe.each(LEVELS)('level $number', (level) => {
  test('lays its fruit fairly, and the right one stays in reach', () => {
    let layings = 0
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...GRADES), (seed, grade) => {
        const round = newRound(level, seed, { grade })
        const { state } = round
        const random = createRandom(seed + 1)
        while (!state.ending && state.tick < (level.goal ? 1500 : 4000)) {
          fidget(round, random)
          const [heading, body] = [state.worm.heading, bodyOf(state.worm)]
          const happened = round.tick().map(({ kind }) => kind)
          const right = state.fruit.find(({ option }) => option === round.attempt.pointer())
          const noFruit = (cell) => state.fruit.every((fruit) => fruit.cell !== cell)
          if (happened.includes('laid')) {
            layings++
            expectFairLaying(state, heading, body)
          }
          if (happened.includes('laid') && !happened.includes('stepped')) expectToCrawlTo(state, right.cell)
          if (right && happened.includes('stepped') && !canReach(state, right.cell, noFruit))
            throw new Error('The right fruit is shut in')
        }
      }),
      LONG_CASES,
    )
    expect(layings).toBeGreaterThan(2.5 * LONG_CASES.numRuns)
  })

  test('is won by tapping alone, with no bump and no stray bite, even without Gentle', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const round = newRound({ ...level, goal: level.goal ?? 25 }, seed, {
          gentle: false,
          thinkingTime: 'always',
        })
        while (!round.state.ending && round.state.tick < 20_000) {
          if (round.state.worm.held && round.state.fruit.length > 0)
            round.command({ kind: 'send', option: round.attempt.pointer() })
          round.tick()
        }
        expect(round.state).toMatchObject({ ending: 'won', hearts: 3 })
        expect(round.recorded.map(({ right }) => right)).toEqual(Array(round.state.goal).fill(true))
      }),
      LONG_CASES,
    )
  })

  test('reaches the same state at 15, 60 and 144 frames a second', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const [slow, ...faster] = [15, 60, 144].map((rate) => {
          const round = newRound(level, seed, { ticksPerCell: level.ticksPerCell })
          const [clock, random] = [new TickClock(), createRandom(seed)]
          for (let frame = 0; frame < rate * 12; frame++) {
            for (let ticks = clock.ticksFor(1000 / rate); ticks > 0; ticks--) {
              fidget(round, random)
              round.tick()
            }
          }
          return round.state
        })
        expect(slow.steps).toBeGreaterThan(3)
        expect(faster).toEqual([slow, slow])
        expect(JSON.parse(JSON.stringify(slow))).toEqual(slow)
      }),
      LONG_CASES,
    )
  })
})

test('neither kind of fruit is right more often', () => {
  const kinds = Array.from({ length: 600 }, (_, seed) => {
    const round = newRound(LEVELS[0], seed, { grade: '1' })
    round.tick()
    const { fruit } = round.state
    const right = fruit.find(({ option }) => option === round.attempt.pointer())
    return fruit.filter(({ kind }) => kind === right.kind).length
  })
  // Of three fruit one is the odd one out, and it should be right a third of the time.
  expect(kinds.filter((alike) => alike === 1).length / kinds.length).toBeCloseTo(1 / 3, 1)
})

test('fruit that the worm runs into by itself counts in the game, but not as an answer', () => {
  const round = newRound(LEVELS[0], 1)
  round.tick()
  const wrong = round.state.fruit.find(({ option }) => option !== round.attempt.pointer())
  wrong.cell = headOf(round.state.worm) + 4
  for (let tick = 0; tick < 120; tick++) round.tick()
  expect(round).toMatchObject({ recorded: [], state: { hearts: 2 } })
})

test('after a wrong answer the question stays, with a hint', () => {
  const round = newRound(LEVELS[0], 1, { thinkingTime: 'always' })
  round.tick()
  const { attempt } = round
  round.command({ kind: 'send', option: (attempt.pointer() + 1) % 4 })
  for (let tick = 0; tick < 400; tick++) round.tick()
  expect(round).toMatchObject({
    hint: [{ kind: 'text' }],
    missed: [attempt],
    recorded: [{ right: false }],
    state: { hearts: 2 },
  })
  expect(round.attempt).toBe(attempt)
})

test.each([
  ['always', 'plain', true],
  ['reading', 'plain', false],
  ['reading', 'order', true],
  ['never', 'order', false],
])('thinking time "%s" on a %s question holds: %s', (thinkingTime, form, held) => {
  const round = newRound({ ...LEVELS[0], forms: [form] }, 1, {
    thinkingTime,
    grade: '1',
    assigned: form === 'plain' ? ['add-within-20'] : [],
  })
  round.tick()
  expect(round.state.worm.held).toBe(held)
})

const MET_ON_THE_WAY = { pond: 'splashed', tunnel: 'tunnelled' }

test.each(Object.entries(LESSONS))(
  'the %s lesson is won by following its hand, and records nothing',
  (name, lesson) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const round = newRound(lesson, seed, { practice: true, gentle: false })
        const happened = new Set()
        while (!round.state.ending && round.state.tick < 3000) {
          if (round.state.worm.held && round.guide.length > 0)
            round.command({ kind: 'steer', direction: round.guide[0].direction })
          for (const { kind } of round.tick()) happened.add(kind)
        }
        expect(round).toMatchObject({ recorded: [], missed: [], state: { ending: 'won', score: 0 } })
        expect(happened).toContain(MET_ON_THE_WAY[name] ?? 'fed')
      }),
      LONG_CASES,
    )
  },
)
