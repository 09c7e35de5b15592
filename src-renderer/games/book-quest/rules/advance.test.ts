import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FULL, LONG_CASES } from '../../../../tests/driver/amounts.ts'
import { placeAt } from '../levels/places.ts'
import { advance, obey } from './advance.ts'
import { adventureOf, enterLevel, newAdventure } from './adventure.ts'
import { along, at, BOUNDS, distance, isClear, yawTo } from './ground.ts'
import { pathAt, RING, START } from './plan.ts'
import { starsIn } from './prizes.ts'
import { reachableFrom } from './routes.ts'
import { BOOK, JORDAN, REACH, ticks } from './tuning.ts'

const LEVELS = [1, 2, 3, 4]
const enter = (adventure) => enterLevel(adventure, placeAt(adventure.level))
const begin = (level = 1, trip = null) => enter(newAdventure(level, trip))
const kinds = (events) => events.map(({ kind }) => kind)
const pass = (state, count) => Array.from({ length: count }).flatMap(() => advance(state))
const withoutBugs = (state) => Object.assign(state, { bugs: [] })

function until(state, kind, most = ticks(40)) {
  for (let tick = 0; tick < most; tick++) {
    const found = advance(state).find((event) => event.kind === kind)
    if (found) return found
  }
  throw new Error(`Nothing ${kind}`)
}

function standBefore(state, spot, metres, off = 0) {
  const here = at(pathAt(state.place.bend, spot.z + metres), spot.z + metres)
  Object.assign(state.jordan, here, { yaw: yawTo(here, spot) + off })
}

function shoo(state, index) {
  standBefore(state, state.bugs[index], 3)
  pass(state, 1)
  const others = state.bugs.filter((_, other) => other !== index).map((bug) => [bug, bug.mood])
  for (const [bug] of others) bug.mood = 'gone'
  const results = ['bug-hit', 'bug-left'].map((kind) => {
    pass(state, BOOK.every)
    obey(state, { kind: 'throw', bug: index })
    return until(state, kind, BOOK.life)
  })
  for (const [bug, mood] of others) bug.mood = mood
  return results[1]
}

describe('the levels', () => {
  test('have 2, 3, 4 and 3 bugs, three pages, the family, and the three solids', () => {
    expect(LEVELS.map((level) => begin(level).bugs.length)).toEqual([2, 3, 4, 3])
    for (const { pages, things } of LEVELS.map(placeAt)) {
      expect(pages).toHaveLength(3)
      expect(things.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(['car', 'family', 'cube', 'cone', 'sphere']),
      )
    }
  })

  test.each(LEVELS)('level %i has an open path, and its every page and thing can be walked to', (level) => {
    const state = withoutBugs(begin(level))
    const { pages, things, bend, solids } = state.place
    for (let z = START.z; z > RING.z + 2; z--)
      expect(isClear(at(pathAt(bend, z), z), JORDAN.radius, solids), `z ${z}`).toBe(true)
    for (const spot of pages) {
      obey(state, { kind: 'walk-to', spot })
      until(state, 'found-page')
    }
    expect(state).toMatchObject({ pages: { length: 3 }, stars: [] })
    for (const [what, { kind }] of things.entries()) {
      obey(state, { kind: 'go-and-use', what })
      expect(until(state, 'used')).toMatchObject({ what: kind })
      obey(state, { kind: 'walk-to', spot: things[what] })
      pass(state, ticks(1))
    }
  })

  test.each(LEVELS)(
    'in level %i the clue and the ring are walked to, in the story and on New Trips',
    (level) => {
      const clues = new Set()
      const trips = FULL ? 40 : 8
      for (const trip of [null, ...Array.from({ length: trips }, (_, seed) => seed * 7919)]) {
        const state = withoutBugs(begin(level, trip))
        clues.add(JSON.stringify(state.clue))
        if (trip !== null) expect(distance(state.clue, state.place.clue)).toBeGreaterThanOrEqual(8)
        obey(state, { kind: 'go-and-use', what: 'clue' })
        until(state, 'read-clue')
        obey(state, { kind: 'answered' })
        obey(state, { kind: 'go-and-use', what: 'ring' })
        until(state, 'through-ring')
      }
      expect(clues.size).toBeGreaterThan(0.75 * trips)
    },
  )
})

describe('walking', () => {
  const unit = fc.constantFrom(-1, 0, 1)
  const commands = fc.oneof(
    fc.record({ kind: fc.constant('steer'), forward: unit, left: unit, turn: unit }),
    fc.record({ kind: fc.constant('look'), yaw: fc.integer({ min: -3, max: 3 }), pitch: unit }),
    fc.record({
      kind: fc.constant('walk-to'),
      spot: fc.record({ x: fc.integer({ min: -30, max: 30 }), z: fc.integer({ min: -80, max: 20 }) }),
    }),
    fc.record({ kind: fc.constant('snap-turns'), on: fc.boolean() }),
  )

  test('never goes through anything or out of the world, and there is always a way back', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...LEVELS),
        fc.array(fc.tuple(commands, fc.integer({ min: 1, max: 400 })), { minLength: 6, maxLength: 12 }),
        (level, script) => {
          const state = withoutBugs(begin(level))
          for (const [command, count] of script) {
            obey(state, command)
            for (let tick = 0; tick < count; tick++) {
              const before = { ...state.jordan }
              advance(state)
              const { x, z } = state.jordan
              const isInside = x > BOUNDS.left && x < BOUNDS.right && z > BOUNDS.far && z < BOUNDS.near
              if (
                !isInside ||
                distance(before, state.jordan) > 0.12 ||
                !isClear(state.jordan, JORDAN.radius - 1e-4, state.place.solids)
              )
                return false
            }
          }
          obey(state, { kind: 'steer', forward: 0, left: 0, turn: 0 })
          obey(state, { kind: 'go-and-use', what: 'clue' })
          return until(state, 'read-clue').kind === 'read-clue'
        },
      ),
      LONG_CASES,
    )
  })

  test('the stream is crossed only at the bridge', () => {
    const crossings = reachableFrom(placeAt(2), START).filter(({ z }) => z === -26)
    expect(crossings.length).toBeGreaterThan(2)
    expect(crossings.every(({ x }) => Math.abs(x) < 2)).toBe(true)
  })

  test('with snap turns a drag turns only in whole steps', () => {
    const state = begin()
    obey(state, { kind: 'snap-turns', on: true })
    const yaws = [0.3, 0.3, 0.3].map(
      (yaw) => (obey(state, { kind: 'look', yaw, pitch: 0 }), state.jordan.yaw),
    )
    expect(yaws).toEqual([0, expect.closeTo(JORDAN.snap), expect.closeTo(JORDAN.snap)])
  })

  test('one who wanders is shown the way, and one who gets nearer is not', () => {
    expect(until(withoutBugs(begin()), 'shown-the-way', ticks(26))).toBeDefined()
    const slow = withoutBugs(begin())
    for (let step = 0; step < 5; step++) {
      slow.jordan.z -= 2
      expect(kinds(pass(slow, ticks(20)))).not.toContain('shown-the-way')
    }
  })
})

describe('the clue and the ring', () => {
  test('the clue is read only within range', () => {
    const state = begin(3)
    Object.assign(state.jordan, along(state.clue, 0, -REACH.clue - 0.1))
    state.place = { ...state.place, things: [] }
    expect(kinds(obey(state, { kind: 'use' }))).toEqual(['too-far'])
    state.jordan.z -= 0.2
    expect(kinds(obey(state, { kind: 'use' }))).toEqual(['read-clue'])
  })

  test('the locked ring says so once and lets nobody through, and an answer opens it for one star', () => {
    const state = withoutBugs(begin())
    standBefore(state, RING, 4)
    obey(state, { kind: 'steer', forward: 1, left: 0, turn: 0 })
    expect(kinds(pass(state, 120)).filter((kind) => kind.includes('ring'))).toEqual(['ring-locked'])
    expect(obey(state, { kind: 'answered' })).toMatchObject([{ kind: 'unlocked', star: true }])
    expect(obey(state, { kind: 'answered' })).toEqual([])
    until(state, 'through-ring', 2)
    expect(adventureOf(state)).toMatchObject({ level: 2, stars: ['1-clue'], spot: null })
  })
})

describe('Worry Bugs', () => {
  test('chase more slowly than he walks, and take one of three hearts at a time, with a rest between', () => {
    const state = begin(3)
    standBefore(state, state.bugs[0], 3)
    const bumps = [2, 1, 0].map((hearts) => {
      until(state, 'bumped')
      expect(state.hearts).toBe(hearts)
      return state.tick
    })
    expect(Math.min(bumps[1] - bumps[0], bumps[2] - bumps[1])).toBeGreaterThanOrEqual(JORDAN.safeAfterContact)
    expect(enter(adventureOf(state))).toMatchObject({ level: 3, hearts: 3, jordan: START, ending: null })

    const fleeing = begin()
    standBefore(fleeing, fleeing.bugs[0], 3)
    obey(fleeing, { kind: 'walk-to', spot: START })
    expect(kinds(pass(fleeing, ticks(20)))).not.toContain('bumped')
  })

  test.each([-2, -0.7, 1.5, 3])('a bump from %f radians to his left says so', (from) => {
    const state = begin(3)
    Object.assign(state.jordan, at(4, 1))
    state.bugs = [{ ...state.bugs[0], ...along(state.jordan, from, 2.2) }]
    expect(until(state, 'bumped').from).toBeCloseTo(from)
  })

  test('in the forest they keep out of sight until he is near', () => {
    const state = begin(2)
    expect(state.bugs.map(({ mood }) => mood)).toEqual(['hiding', 'hiding', 'hiding'])
    standBefore(state, state.bugs[0], 5)
    expect(kinds(pass(state, 1))).toEqual(['bug-sprang'])
  })

  test('a book flies straight ahead for about a second, and finds a bug that is 15° off', () => {
    const state = withoutBugs(begin(3))
    obey(state, { kind: 'throw' })
    expect(until(state, 'book-fell', ticks(1.2)).at.x).toBe(0)
    expect(state.books).toEqual([])
    for (const metres of [2.5, 5]) {
      const aiming = begin(3)
      standBefore(aiming, aiming.bugs[0], metres, 0.26)
      obey(aiming, { kind: 'throw' })
      expect(until(aiming, 'bug-hit', BOOK.life)).toBeDefined()
    }
  })

  test('two hits send one away, and the adventure has 16 stars, each given once through restarts and loads', () => {
    let adventure = newAdventure(1, null)
    for (const level of LEVELS) {
      for (const star of [true, false]) {
        const state = enter({ ...adventure, level, spot: null })
        for (const bug of state.bugs.keys()) expect(shoo(state, bug)).toMatchObject({ star })
        expect(obey(state, { kind: 'answered' })).toMatchObject([{ star }])
        adventure = adventureOf(state)
      }
      const loaded = enter(JSON.parse(JSON.stringify(adventure)))
      expect(loaded.isRingOpen && loaded.bugs.every(({ mood }) => mood === 'gone')).toBe(true)
    }
    expect(adventure.stars).toHaveLength(16)
    expect(new Set(adventure.stars)).toEqual(new Set(starsIn('story')))
  })
})

test('a save from inside something, or outside the world, starts at the start', () => {
  for (const spot of [placeAt(1).things[0], at(99, 0)])
    expect(enter({ ...newAdventure(1, null), spot: { x: spot.x, z: spot.z, yaw: 0 } }).jordan).toMatchObject(
      START,
    )
})

test('a tree shelters a far bug from a book, but not one that is near enough to bump', () => {
  const throwAt = (metres) => {
    const state = begin()
    const ahead = (by) => along(state.jordan, 0, by)
    state.place = { ...state.place, solids: [{ ...ahead(0.85), radius: 0.35, tall: true }] }
    state.bugs = [{ ...state.bugs[0], ...ahead(metres), mood: 'waiting' }]
    state.jordan.yaw = 0
    obey(state, { kind: 'throw' })
    return kinds(pass(state, BOOK.life)).filter((kind) => kind === 'bug-hit' || kind === 'book-fell')
  }
  expect(throwAt(9)).toEqual(['book-fell'])
  expect(throwAt(2.2)).toEqual(['bug-hit'])
})
