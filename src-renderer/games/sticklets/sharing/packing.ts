// A level from the workshop, as bits. Children keep codes on paper, so what these mean never changes.
import { MOST, type LevelSheet } from '../levels/level-file.ts'
import { NAME_ANIMALS, NAME_PLACES } from '../levels/names.ts'
import { BARE_PLOT, PLOT, withCaves } from '../levels/plot.ts'
import { SCENERIES } from '../levels/worlds.ts'
import type { ToolUse } from '../rules/replay.ts'
import { MOVES, NO_TOOLS, TOOLS, withMore } from '../rules/tools.ts'
import { LONGEST_REPLAY_TICKS } from '../rules/tuning.ts'
import { bitsOf, countBits, type BitReader } from './bits.ts'

const ROOM = { words: 16, sceneries: 8, signs: 16 }
/** A space is a tile that is as the bare plot has it. */
const LAND = Array.from(' .#%=~AB<>')
const THINGS = Array.from('DQOsabcV^')
const BARE = BARE_PLOT.join('')
const CELLS = BARE.length

/** Land comes in blocks, so a tile is likely to go on as the tiles above and before it do. */
function expected(before: readonly string[], cell: number): string {
  const isFirst = cell % PLOT.width === 0
  const [up = ' ', left = ' ', corner = ' '] = [
    before[cell - PLOT.width],
    isFirst ? ' ' : before[cell - 1],
    isFirst ? ' ' : before[cell - PLOT.width - 1],
  ]
  return up === corner ? left : up
}

/** Each surprise is how many cells went by since the last, and its sign. */
function listBits(surprises: readonly (readonly [cell: number, sign: number])[]): string {
  const each = surprises.map(
    ([cell, sign], at) => countBits(cell - (surprises[at - 1]?.[0] ?? -1) - 1) + bitsOf(sign, ROOM.signs),
  )
  return countBits(surprises.length) + each.join('')
}

function readList(reader: BitReader, signs: readonly string[]): Map<number, string> {
  let cell = -1
  return new Map(
    Array.from({ length: reader.count(CELLS) }, () => {
      cell += 1 + reader.count(CELLS - cell - 2)
      return [cell, reader.oneOf(signs, ROOM.signs)]
    }),
  )
}

function mapBits(rows: readonly string[]): string {
  const signs = Array.from(rows.join('').replaceAll(',', '.'))
  const land = signs
    .map((sign) => (THINGS.includes(sign) ? '.' : sign))
    .map((sign, cell) => (sign === BARE[cell] ? ' ' : sign))
  return [
    listBits(
      land.flatMap((sign, cell) =>
        sign === expected(land, cell) ? [] : [[cell, LAND.indexOf(sign)] as const],
      ),
    ),
    listBits(
      signs.flatMap((sign, cell) => (THINGS.includes(sign) ? [[cell, THINGS.indexOf(sign)] as const] : [])),
    ),
  ].join('')
}

function readMap(reader: BitReader): string[] {
  const [surprises, things, land] = [readList(reader, LAND), readList(reader, THINGS), new Array<string>()]
  for (let cell = 0; cell < CELLS; cell++) land.push(surprises.get(cell) ?? expected(land, cell))
  const signs = land.map((sign, cell) => things.get(cell) ?? (sign === ' ' ? BARE[cell] : sign)).join('')
  return withCaves(BARE_PLOT.map((_, y) => signs.slice(y * PLOT.width, (y + 1) * PLOT.width)))
}

const stepBits = ({ tool, site, when }: ToolUse) =>
  [
    bitsOf(TOOLS.indexOf(tool), TOOLS.length),
    bitsOf(site.x, PLOT.width),
    bitsOf(site.y, PLOT.height),
    bitsOf(Number(site.facing > 0), 2),
    bitsOf(Number(when !== undefined), 2),
    ...(when
      ? [
          bitsOf(when.tick, LONGEST_REPLAY_TICKS + 1),
          bitsOf(MOVES.indexOf(when.move), MOVES.length),
          bitsOf(when.sticklet, MOST.sticklets),
        ]
      : []),
  ].join('')

const readStep = (reader: BitReader): ToolUse => ({
  tool: reader.oneOf(TOOLS),
  site: { x: reader.below(PLOT.width), y: reader.below(PLOT.height), facing: reader.oneOf([-1, 1] as const) },
  ...(reader.below(2) === 1 && {
    when: {
      tick: reader.below(LONGEST_REPLAY_TICKS + 1),
      move: reader.oneOf(MOVES),
      sticklet: reader.below(MOST.sticklets),
    },
  }),
})

export const packed = ({ name, scenery, total, needed, stock, rows, solution }: LevelSheet): string =>
  [
    bitsOf(NAME_ANIMALS.indexOf(name?.animal ?? NAME_ANIMALS[0]), ROOM.words),
    bitsOf(NAME_PLACES.indexOf(name?.place ?? NAME_PLACES[0]), ROOM.words),
    bitsOf(SCENERIES.indexOf(scenery ?? SCENERIES[0]), ROOM.sceneries),
    bitsOf(total - 1, MOST.sticklets),
    bitsOf(needed - 1, MOST.sticklets),
    ...TOOLS.map((tool) => bitsOf(stock[tool], PLOT.mostOfATool + 1)),
    mapBits(rows),
    countBits(solution.length),
    ...solution.map(stepBits),
  ].join('')

export const unpacked = (reader: BitReader): LevelSheet => ({
  name: { animal: reader.oneOf(NAME_ANIMALS, ROOM.words), place: reader.oneOf(NAME_PLACES, ROOM.words) },
  scenery: reader.oneOf(SCENERIES, ROOM.sceneries),
  total: reader.below(MOST.sticklets) + 1,
  needed: reader.below(MOST.sticklets) + 1,
  stock: TOOLS.reduce((stock, tool) => withMore(stock, tool, reader.below(PLOT.mostOfATool + 1)), NO_TOOLS),
  rows: readMap(reader),
  solution: Array.from({ length: reader.count(MOST.steps) }, () => readStep(reader)),
})
