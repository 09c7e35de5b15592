import { expect, test } from 'vitest'
import { DIRECTIONS } from '#shared/direction.ts'
import { CELLS, cellsAhead, neighbour, readLawn, stepFrom } from '../rules/lawn.ts'
import { LAWNS } from './lawns.ts'
import { LESSONS, LEVELS } from './levels.ts'
import { ENDLESS } from './names.ts'

const COURSES = [...LEVELS.map((level) => [level.name, level]), ...Object.entries(LESSONS)]

test.each(COURSES)('%s has no dead end or slot, and room round its ponds and tunnels', (_, { lawn }) => {
  for (const cell of CELLS.filter((other) => lawn.tiles[other] !== 'hedge')) {
    const blocked = (direction) => stepFrom(lawn, cell, direction) === null
    expect((blocked('up') && blocked('down')) || (blocked('left') && blocked('right')), `cell ${cell}`).toBe(
      false,
    )
    if (lawn.tiles[cell] === 'grass') continue
    for (const direction of DIRECTIONS)
      expect(['grass', 'pond']).toContain(lawn.tiles[neighbour(cell, direction)])
  }
})

test('the levels speed up, and the endless lawn follows them', () => {
  const speeds = LEVELS.slice(0, -1).map(({ ticksPerCell }) => ticksPerCell)
  expect(speeds).toHaveLength(12)
  expect(speeds).toEqual([...new Set(speeds)].sort((a, b) => b - a))
  expect(LEVELS.map(({ target }) => target)).toEqual(LEVELS.map(({ target }) => target).sort((a, b) => b - a))
  expect(LEVELS.filter(({ goal }) => goal === null).map(({ number }) => number)).toEqual([ENDLESS])
  expect(new Set(Object.values(LAWNS)).size).toBe(LEVELS.length)
})

test('every level gives the worm a clear run to start with', () => {
  for (const { lawn } of LEVELS) expect(cellsAhead(lawn, lawn.start, 'right').length).toBeGreaterThan(6)
})

test('each new thing is taught by the level that brings it', () => {
  const known = new Set(['grass', 'plain'])
  for (const { lawn, forms, lesson } of LEVELS) {
    const novelties = [
      ...new Set([...lawn.tiles, ...forms, ...(lawn.snail === null ? [] : ['snail'])]),
    ].filter((thing) => !known.has(thing))
    expect(novelties).toEqual(lesson === null || lesson === 'steer' ? [] : [lesson])
    known.add(lesson)
  }
})

test('a faulty drawing is refused with its row', () => {
  expect(() => readLawn(LAWNS.open.replace('>', '?'))).toThrow('Row 5')
})
