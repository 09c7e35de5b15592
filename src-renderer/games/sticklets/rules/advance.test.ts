import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRandom } from '#shared/random.ts'
import { LONG_CASES } from '../../../../tests/driver/amounts.ts'
import { readLevel } from '../levels/level-file.ts'
import { advance, obey } from './advance.ts'
import { aimAtPlace } from './aiming.ts'
import { targetsFor } from './forecast.ts'
import { jobAt, jobsFor } from './jobs.ts'
import { has, isSolid } from './land.ts'
import { replay, replayOn } from './replay.ts'
import { copyOf, isStuck, newState, starsFor } from './state.ts'
import { Timeline } from './timeline.ts'
import { TOOLS } from './tools.ts'

const EVERY_TOOL = TOOLS.map((tool) => `${tool} 3`).join(', ')

const level = (solution, ...rows) =>
  readLevel(
    'test',
    `sticklets: 4\nneeded: 2\ntools: ${EVERY_TOOL}\nsolution: ${solution}\nmap:\n${rows.join('\n')}`,
  )

function runUntil(state, wanted) {
  const events = []
  while (!wanted(state, events)) {
    expect(state.ending ?? state.tick > 20_000).toBe(false)
    events.push(...advance(state))
  }
  return events
}

const cliff = (height) =>
  level(
    'umbrella 1',
    '=D.1...=',
    '####...=',
    ...Array.from({ length: height - 2 }, () => '####...='),
    '####..O=',
    '########',
  )

describe('Sticklets are lost', () => {
  test.each([
    ['fall', cliff(4)],
    ['off-map', level('drill 1', '=.O=D1.', '#######')],
    ['water', level('bridge 1', '=D1..O=', '###~###')],
    ['cactus', level('drill 1', '=D1^.O=', '#######')],
    ['snapper', level('drill 1', '=D1V.O=', '#######')],
  ])('by %s, after an "Oh-no!"', (cause, setup) => {
    const events = runUntil(newState(setup), ({ lost }) => lost > 0)
    expect(events.filter(({ kind }) => kind === 'danger' || kind === 'lost')).toMatchObject([
      { kind: 'danger' },
      { kind: 'lost', cause },
    ])
  })

  test('but not by a fall of three, or to a plant that has fed', () => {
    expect(replay(cliff(3), []).saved).toBe(4)
    expect(replay(level('drill 1', '=D1V.O=', '#######'), []).saved).toBe(3)
  })
})

test('a level is lost as soon as too many are gone, or by finishing short', () => {
  const state = newState(cliff(6))
  runUntil(state, ({ ending }) => ending)
  expect(state).toMatchObject({ ending: 'lost', lost: 3 })
  const unfinished = newState(cliff(3))
  obey(unfinished, { kind: 'finish' })
  expect(unfinished.ending).toBe('lost')
  expect([4, 5, 7, 8, 9, 10].map((saved) => starsFor({ saved, needed: 5, total: 10 }))).toEqual([
    0, 1, 1, 2, 2, 3,
  ])
})

test('an umbrella given to one who is already falling saves it, and leaves a stand for the rest', () => {
  const state = newState(cliff(7))
  runUntil(state, ({ sticklets }) => sticklets[0]?.fallen === 5)
  const [{ command }] = targetsFor(state, 'umbrella')
  expect(command.kind).toBe('catch')
  obey(state, command)
  expect(has(state.land, { x: 4, y: 0 }, 'stand')).toBe(true)
  expect(replayOn(state, []).saved).toBe(4)
})

test('those in front wait at the edge for whoever is bringing the bridge', () => {
  const state = newState(level('bridge 1', '=D.........1...O=', '############~~###'))
  runUntil(state, ({ spawned }) => spawned === 2)
  obey(state, targetsFor(state, 'bridge').find(({ sticklet }) => sticklet === 1).command)
  expect(replayOn(state, []).saved).toBe(4)
})

test('dynamite hurts nobody, even one standing on the rock over a pit', () => {
  const state = newState(
    level(
      'dynamite 1',
      '=.......=',
      '=...%...=',
      '=D.1%...=',
      '####.####',
      '####.####',
      '####O####',
      '#########',
    ),
  )
  obey(state, { kind: 'sign', tool: 'dynamite', site: { x: 3, y: 2, facing: 1 } })
  runUntil(state, ({ sticklets }) => sticklets[0]?.doing === 'dynamite')
  state.sticklets.push({ ...state.sticklets[0], id: 9, x: 4, y: 0, job: null, doing: 'wait', ticksLeft: 101 })
  runUntil(state, ({ saved, lost }) => saved + lost === 2)
  expect(state.lost).toBe(0)
})

test.each([
  ['dynamite', 'steel', ['=D1=.O=', '#######']],
  ['ladder', 'steel', ['.......', '...=...', '=D1=.O=', '#######']],
  ['drill', 'steel', ['=D1..O=', '=======']],
  ['dynamite', 'no-rock', ['=D1#.O=', '#######']],
  ['ladder', 'roof', ['..#....', '...#...', '=D1#.O=', '#######']],
  ['ladder', 'too-high', ['.......', ...Array.from({ length: 6 }, () => '...#...'), '=D1#.O=', '#######']],
  ['bridge', 'too-wide', ['=D1.......O', '###......##']],
  ['umbrella', 'no-landing', ['=D1..O=', '###.###']],
  ['drill', 'no-landing', ['=D1..O=', '#######']],
])('a %s is refused for "%s", and is kept', (tool, refusal, rows) => {
  const setup = level(`${tool} 1`, ...rows)
  const state = newState(setup)
  const [{ site }] = setup.solution
  expect(jobAt(state.land, tool, site)).toBe(refusal)
  expect(obey(state, { kind: 'sign', tool, site })).toEqual([])
  expect(state).toEqual(newState(setup))
})

test('a bridge dropped on the far bank still serves those who come from the near one', () => {
  const state = newState(level('bridge 1', '=D1....O=', '###~~~###'))
  const { command } = aimAtPlace(state, 'bridge', { x: 6.7, y: 0.2 })
  expect(command.site).toEqual({ x: 6, y: 0, facing: -1 })
  obey(state, command)
  expect(replayOn(state, []).saved).toBe(4)
})

test('a crowd that can go nowhere is noticed, and a new sign stirs it', () => {
  const setup = level('dynamite 1', '=...%..=', '=D.1%.O=', '########')
  const state = newState(setup)
  runUntil(state, isStuck)
  obey(state, { kind: 'sign', ...setup.solution[0] })
  expect(isStuck(state)).toBe(false)
})

describe('on any land, with any commands', () => {
  const GROUND = [
    ...Array.from({ length: 14 }, () => 'air'),
    'dirt',
    'dirt',
    'dirt',
    'dirt',
    'rock',
    'rock',
    'steel',
    'water',
    'cactus',
    'snapper',
    'spring',
    'belt-left',
    'belt-right',
    'gate-a',
    'switch-a',
    'lever',
    'portal',
  ]

  function anySetup(random) {
    const [width, height] = [14, 12]
    const tiles = Array.from({ length: width * height }, (_, index) => {
      const isFloor = Math.floor(index / width) % 4 === 3
      return index % width === 0 || (isFloor && random.chance(0.75))
        ? 'dirt'
        : random.chance(0.5)
          ? 'air'
          : random.pick(GROUND)
    })
    const doors = [0, 1].map((door) => ({
      x: random.int(1, width - 2),
      y: 2 + 4 * door,
      facing: random.pick([1, -1]),
    }))
    for (const { x, y } of doors)
      Object.assign(tiles, { [y * width + x]: 'door', [(y + 1) * width + x]: 'steel' })
    return {
      land: { width, height, tiles, built: tiles.map(() => 0) },
      doors,
      machines: [],
      total: 8,
      needed: 0,
      stock: Object.fromEntries(TOOLS.map((tool) => [tool, 3])),
    }
  }

  function anyCommand(state, random) {
    const tool = random.pick(TOOLS)
    const commands = [
      { kind: 'sign', tool, site: { x: random.int(-1, 14), y: random.int(-1, 12), facing: 1 } },
      { kind: 'catch', sticklet: random.int(0, 8) },
      ...jobsFor(state.land, tool)
        .slice(0, 4)
        .map(({ site }) => ({ kind: 'sign', tool, site })),
      ...targetsFor(state, tool).map(({ command }) => command),
      ...state.signs.map(({ job }) => ({ kind: 'lift', job })),
    ]
    return random.pick(commands)
  }

  /** Gives the commands that it made, each with its tick. */
  function play(timeline, random, check = () => {}) {
    const commands = []
    while (timeline.state.tick < 2400 && !timeline.state.ending) {
      if (random.chance(0.012)) {
        commands.push({ tick: timeline.state.tick, command: anyCommand(timeline.state, random) })
        timeline.obey(commands.at(-1).command)
      }
      timeline.advance()
      check(timeline.state)
    }
    return commands
  }

  test('nobody is inside a solid tile, and heads and tools always add up', () => {
    let jobs = 0
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const random = createRandom(seed)
        const timeline = new Timeline(anySetup(random))
        const faults = []
        play(timeline, random, (state) => {
          if (
            state.sticklets.some(
              (sticklet) => isSolid(state.land, sticklet) || isSolid(state.land, sticklet.from),
            )
          )
            faults.push(`in a tile at ${state.tick}`)
          if (state.sticklets.length + state.saved + state.lost !== state.spawned)
            faults.push(`heads at ${state.tick}`)
          if (
            TOOLS.reduce((sum, tool) => sum + state.stock[tool], state.jobs.length + state.signs.length) !==
            15
          )
            faults.push(`tools at ${state.tick}`)
        })
        expect(faults).toEqual([])
        jobs += timeline.state.jobs.length
      }),
    )
    expect(jobs).toBeGreaterThan(40)
  })

  test('rewinding and then replaying gives the same state', () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer({ min: 1, max: 150 }), (seed, steps) => {
        const random = createRandom(seed)
        const timeline = new Timeline(anySetup(random))
        const commands = play(timeline, random)
        const ending = copyOf(timeline.state)
        for (let step = 0; step < steps; step++) timeline.stepBack()
        // A tick with a command can have a snapshot from each side of it.
        while (timeline.canRewind && commands.some(({ tick }) => tick === timeline.state.tick))
          timeline.stepBack()
        expect(timeline.state.tick).toBeLessThan(ending.tick)
        while (timeline.state.tick < ending.tick) {
          for (const { command } of commands.filter(({ tick }) => tick === timeline.state.tick))
            timeline.obey(command)
          timeline.advance()
        }
        expect(timeline.state).toEqual(ending)
      }),
      LONG_CASES,
    )
  })
})
