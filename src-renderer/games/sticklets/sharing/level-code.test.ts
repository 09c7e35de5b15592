import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRandom } from '#shared/random.ts'
import { slot } from '../../../../tests/driver/game-bench.ts'
import { LEVELS } from '../level-list.ts'
import { readLevel } from '../levels/level-file.ts'
import { levelFrom, writeLevel } from '../levels/level-writer.ts'
import { PLOT } from '../levels/plot.ts'
import { replay } from '../rules/replay.ts'
import { LEVEL_LIMITS, madeIn, NEW_SAVE } from '../save.ts'
import { Draft } from '../workshop/draft.ts'
import { brushed, FIRST_ROWS, RUBBER } from '../workshop/painting.ts'
import { BRUSHES } from '../workshop/pieces.ts'
import { BitReader } from './bits.ts'
import { offeredIn } from './creations.tsx'
import { CODE_SIGNS, codeOf, linkTo, readLevelCode } from './level-code.ts'
import { packed, unpacked } from './packing.ts'

const SIGNS = [RUBBER, ...Object.values(BRUSHES).flatMap((brushes) => brushes.map(([, sign]) => sign))]
const PLAN = [{ tool: 'dynamite', site: { x: 8, y: 7, facing: 1 } }]
const touches = fc.array(
  fc.tuple(fc.nat(PLOT.width - 1), fc.nat(PLOT.height - 1), fc.constantFrom(...SIGNS)),
  { maxLength: 120, size: 'max' },
)
const paint = (all) => all.reduce((rows, [x, y, sign]) => brushed(rows, { x, y }, sign, 2), FIRST_ROWS)

function wallLevel(save = slot(NEW_SAVE)) {
  const draft = Draft.begin(save, createRandom(1))
  draft.change({ rows: paint([5, 6, 7].map((y) => [9, y, '%'])) })
  return draft
}

function wonLevel(save) {
  const draft = wallLevel(save)
  expect(draft.won(replay(levelFrom(draft.sheet), PLAN))).toBe(true)
  return draft
}

const CODE = codeOf(wonLevel().sheet)

test('whatever is painted is a level that can be written, packed and read back the same', () => {
  fc.assert(
    fc.property(touches, (all) => {
      const sheet = { ...wallLevel().sheet, rows: paint(all) }
      const text = writeLevel(sheet)
      expect(text.length).toBeLessThanOrEqual(LEVEL_LIMITS.text)
      expect(readLevel('', text)).toMatchObject(sheet)
      expect(unpacked(new BitReader(packed(sheet)))).toEqual(sheet)
    }),
  )
})

test('the writer gives back each level of the worlds', () => {
  for (const { rows, land, doors, stock, solution, machines, ...level } of LEVELS)
    expect(readLevel('', writeLevel({ ...level, rows, stock, solution }))).toMatchObject({
      rows,
      land,
      doors,
      stock,
      solution,
      machines,
    })
})

test('the busiest level that can be built still has a code that is accepted', () => {
  const rows = FIRST_ROWS.map((row, y) =>
    Array.from(row, (_, x) => '#%=~<>AB'[(x * 3 + y * 5 + x * y) % 8]).join(''),
  )
  const solution = Array.from({ length: 24 }, () => ({
    ...PLAN[0],
    when: { tick: 9_000, move: 'give', sticklet: 5 },
  }))
  expect(codeOf({ ...wallLevel().sheet, rows, solution }).length).toBeLessThanOrEqual(LEVEL_LIMITS.code)
})

test('a code that has been written down keeps its meaning', () => {
  expect(CODE).toBe('2D195Q-AJ021X-3G08W4-305B05-2CJ11H-W8G00G')
  expect(readLevelCode(CODE).level).toMatchObject({ rows: wallLevel().sheet.rows, solution: PLAN })
})

test.each([
  ['in lower case, with spaces', CODE.toLowerCase().replaceAll('-', ' ')],
  ['with letters for digits', CODE.replaceAll('0', 'O').replaceAll('1', 'l')],
  ['over several lines', `\ufeff${CODE.replaceAll('-', '\r\n')}\n`],
  ['as a link', `${linkTo('https://games.example/shelf', CODE)}&lang=es#top`],
])('a code is read %s', (_, text) => {
  expect(readLevelCode(text)).toMatchObject({ kind: 'good', code: CODE })
})

test('any one wrong sign is found in its own group, and a code that stops short is unfinished', () => {
  for (const [at, sign] of Array.from(CODE).entries()) {
    if (sign === '-') continue
    for (const other of CODE_SIGNS.replace(sign, ''))
      expect(readLevelCode(CODE.slice(0, at) + other + CODE.slice(at + 1))).toEqual({
        kind: 'mistyped',
        group: Math.floor(at / 7),
      })
    expect(readLevelCode(CODE.slice(0, at))).toEqual({ kind: 'unfinished' })
  }
})

test('a false proof, a giant and nonsense are refused, and nothing throws', () => {
  expect(readLevelCode(codeOf(wallLevel().sheet))).toEqual({ kind: 'not-won' })
  expect(readLevelCode(CODE.repeat(100_000))).toEqual({ kind: 'too-long' })
  const group = (at) =>
    fc
      .string({ unit: fc.constantFrom(...CODE_SIGNS.split('')), minLength: 5, maxLength: 5 })
      .map((signs) => [at, signs])
  // Each group is given the check that fits it, so that the nonsense gets as far as the level.
  const checked = (groups) =>
    groups.reduce(
      (code, [, signs]) =>
        Array.from(CODE_SIGNS, (check) => code + signs + check).find(
          (each) => readLevelCode(each).kind !== 'mistyped',
        ),
      CODE.slice(0, 6),
    )
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.array(group(0), { maxLength: 12 }).map(checked)),
      (text) => readLevelCode(text).kind !== 'good',
    ),
  )
})

test('a level is shared only as it was won: a change takes back the win and the offer, and undo restores them', () => {
  const save = slot(NEW_SAVE)
  const offered = () => offeredIn([{ copy: 'a', data: { format: 3, save: save.value, settings: {} } }])
  const draft = wonLevel(save)
  expect(offered()).toEqual([])
  draft.offer()
  expect(offered()).toEqual([CODE])
  draft.change({ rows: FIRST_ROWS })
  draft.keep()
  expect([draft.now.value.isWon, offered()]).toEqual([false, []])
  draft.undo()
  expect(offered()).toEqual([CODE])
  expect(Draft.reopen(save, madeIn(save.value)[0]).now.value).toMatchObject(draft.now.value)
})
