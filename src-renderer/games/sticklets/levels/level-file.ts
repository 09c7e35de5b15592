// Reads a level from its text file. `docs/sticklets.md` describes the format.
import type { Site } from '../rules/jobs.ts'
import { hasFooting, isOffMap, spotsOf, type Land, type Spot } from '../rules/land.ts'
import { machinesIn } from '../rules/machines.ts'
import type { Timing, ToolUse } from '../rules/replay.ts'
import type { Setup } from '../rules/state.ts'
import { MOVES, NO_TOOLS, TOOLS, withMore, type Stock } from '../rules/tools.ts'
import { LONGEST_REPLAY_TICKS } from '../rules/tuning.ts'
import { NAME_ANIMALS, NAME_PLACES, type LevelName } from './names.ts'
import { LEGEND, MARKS, STANDING } from './signs.ts'
import { SCENERIES, type Scenery } from './worlds.ts'

/** All that is written down of a level. */
export interface LevelSheet extends Pick<Setup, 'total' | 'needed' | 'stock'> {
  /** The map's signs, with no marks. */
  rows: readonly string[]
  solution: readonly ToolUse[]
  /** A level of a world has neither. */
  name: LevelName | null
  scenery: Scenery | null
}

export interface LevelFile extends Setup, LevelSheet {
  /** The file's name without its number. Saves and messages know the level by it, so it never changes. */
  id: string
  /** An obvious first attempt that fails. */
  mistake: readonly ToolUse[] | null
  /** Where there is earth behind, and not sky. */
  caves: readonly Spot[]
}

export const MOST = { columns: 64, rows: 32, sticklets: 12, tools: 9, steps: 24 }
const KEYS = ['name', 'scenery', 'sticklets', 'needed', 'tools', 'solution', 'mistake']

interface Line {
  number: number
  text: string
}

class LevelError extends Error {
  constructor(file: string, line: number, cause: string) {
    super(`${file}, line ${line}: ${cause}`)
  }
}

type Refuse = (line: Line, cause: string) => never

function readMap(start: Line, rows: readonly Line[], refuse: Refuse) {
  const width = rows[0]?.text.length ?? refuse(start, 'the map has no rows')
  if (width > MOST.columns || rows.length > MOST.rows)
    refuse(start, `a map is at most ${MOST.columns} by ${MOST.rows}`)
  const tiles = rows.flatMap((row) => {
    if (row.text.length !== width)
      refuse(row, `this row is ${row.text.length} wide, but the first is ${width}`)
    return Array.from(
      row.text,
      (sign) => LEGEND.get(sign) ?? (MARKS.includes(sign) ? 'air' : refuse(row, `"${sign}" is not a tile`)),
    )
  })
  const land: Land = { width, height: rows.length, tiles, built: tiles.map(() => 0) }
  const signAt = ({ x, y }: Spot) => rows[y]?.text[x] ?? ''
  const where = (signs: string) => spotsOf(land).filter((spot) => signs.includes(signAt(spot)))

  if (where('DQ').length === 0) refuse(start, 'the map has no door (D or Q)')
  if (where('O').length !== 1) refuse(start, 'the map needs exactly one portal (O)')
  for (const spot of where(STANDING))
    if (!hasFooting(land, spot))
      refuse(rows[spot.y] ?? start, `the "${signAt(spot)}" in column ${spot.x + 1} has nothing to stand on`)
  for (const [gate] of ['A', 'B'].map(where))
    if (gate && where(signAt(gate).toLowerCase()).length === 0)
      refuse(rows[gate.y] ?? start, `gate ${signAt(gate)} has no switch`)

  const doors = where('DQ').map((spot): Site => ({ ...spot, facing: signAt(spot) === 'D' ? 1 : -1 }))
  const isInCave = ({ x, y }: Spot) =>
    [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
    ].some((next) => signAt(next) === ',')
  return {
    land,
    doors,
    where,
    machines: machinesIn(land),
    rows: rows.map(({ text }, y) =>
      Array.from(text, (sign, x) => (!MARKS.includes(sign) ? sign : isInCave({ x, y }) ? ',' : '.')).join(''),
    ),
    caves: [...where(','), ...where(`${MARKS}${STANDING}ABG_%`).filter(isInCave)],
  }
}

export function readLevel(file: string, text: string): LevelFile {
  const refuse: Refuse = ({ number }, cause) => {
    throw new LevelError(file, number, cause)
  }
  const lines = text
    .split(/\r?\n/)
    .map((line, index): Line => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '' && !line.text.startsWith('//'))
  const start =
    lines.find((line) => line.text === 'map:') ??
    refuse({ number: lines.at(-1)?.number ?? 1, text: '' }, 'there is no "map:" line')
  const { where, ...map } = readMap(start, lines.slice(lines.indexOf(start) + 1), refuse)

  const fields = new Map<string, Line>()
  for (const line of lines.slice(0, lines.indexOf(start))) {
    const [, key = '', value = ''] =
      /^(\w+):\s*(.+)$/.exec(line.text) ?? refuse(line, 'this is not "key: value"')
    if (!KEYS.includes(key) || fields.has(key))
      refuse(line, fields.has(key) ? `"${key}" is given twice` : `"${key}" is not one of ${KEYS.join(', ')}`)
    fields.set(key, { ...line, text: value })
  }
  const field = (key: string) => fields.get(key) ?? refuse(start, `"${key}" must come before the map`)
  const items = (line: Line) =>
    line.text === 'none' ? [] : line.text.split(',').map((item) => item.trim().split(/\s+/))
  const count = (line: Line, word: string | undefined, most: number, least = 1) =>
    /^(0|[1-9]\d*)$/.test(word ?? '') && Number(word) >= least && Number(word) <= most
      ? Number(word)
      : refuse(line, `"${word ?? ''}" is not a number from ${least} to ${most}`)
  const oneOf = <Word extends string>(line: Line, words: readonly Word[], word = ''): Word =>
    words.find((each) => each === word) ?? refuse(line, `"${word}" is not one of ${words.join(', ')}`)

  const stock = items(field('tools')).reduce<Stock>(
    (held, [tool, many]) =>
      withMore(held, oneOf(field('tools'), TOOLS, tool), count(field('tools'), many, MOST.tools)),
    NO_TOOLS,
  )
  function spotNamed(line: Line, mark: string): Spot {
    const [, column, row] = /^([1-9]\d?):([1-9]\d?)$/.exec(mark) ?? []
    const placed = { x: Number(column) - 1, y: Number(row) - 1 }
    if (column) return isOffMap(map.land, placed) ? refuse(line, `"${mark}" is off the map`) : placed
    const [spot, another] = mark.length === 1 && MARKS.includes(mark) ? where(mark) : []
    return spot && !another ? spot : refuse(line, `the mark "${mark}" must be on the map once`)
  }
  const timing = (line: Line, [at, tick, move, sticklet]: readonly string[]): Timing => ({
    tick: at === 'at' ? count(line, tick, LONGEST_REPLAY_TICKS, 0) : refuse(line, `"${at}" is not "at"`),
    move: oneOf(line, MOVES, move),
    sticklet: count(line, sticklet, MOST.sticklets - 1, 0),
  })
  function plan(line: Line): ToolUse[] {
    const steps = items(line).map(([tool, mark = '', way = 'right', ...when]): ToolUse => {
      const spot = spotNamed(line, mark)
      if (way !== 'left' && way !== 'right') refuse(line, `"${way}" is not left or right`)
      return {
        tool: oneOf(line, TOOLS, tool),
        site: { ...spot, facing: way === 'left' ? -1 : 1 },
        ...(when.length > 0 && { when: timing(line, when) }),
      }
    })
    // A timed plan may take a sign back and use it again.
    const short = TOOLS.find(
      (tool) => steps.filter((step) => step.tool === tool && !step.when).length > stock[tool],
    )
    if (short) refuse(line, `this uses more of "${short}" than the level gives`)
    return steps.length > MOST.steps ? refuse(line, `a plan has at most ${MOST.steps} steps`) : steps
  }
  function nameIn(line: Line): LevelName {
    const [animal, place] = line.text.split(/\s+/)
    return { animal: oneOf(line, NAME_ANIMALS, animal), place: oneOf(line, NAME_PLACES, place) }
  }

  const total = count(field('sticklets'), field('sticklets').text, MOST.sticklets)
  return {
    ...map,
    id: file.replace(/^(.*\/)?\d*-?|\.txt$/g, ''),
    name: fields.has('name') ? nameIn(field('name')) : null,
    scenery: fields.has('scenery') ? oneOf(field('scenery'), SCENERIES, field('scenery').text) : null,
    total,
    needed: count(field('needed'), field('needed').text, total),
    stock,
    solution: plan(field('solution')),
    mistake: fields.has('mistake') ? plan(field('mistake')) : null,
  }
}

/** For text that may have come from a newer version, or from anywhere. */
export function readIfWhole(text: string): LevelFile | null {
  try {
    return readLevel('', text)
  } catch (error) {
    if (error instanceof LevelError) return null
    throw error
  }
}
