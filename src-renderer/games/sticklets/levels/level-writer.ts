// Writes a level in the format that `level-file.ts` reads.
import { isSame } from '../rules/land.ts'
import type { ToolUse } from '../rules/replay.ts'
import { TOOLS } from '../rules/tools.ts'
import { readIfWhole, readLevel, type LevelFile, type LevelSheet } from './level-file.ts'
import { MARKS } from './signs.ts'

const listed = (items: readonly string[]) => items.join(', ') || 'none'

function written(
  { rows, total, needed, stock, solution, name, scenery }: LevelSheet,
  withMarks: boolean,
): string {
  const marked = solution
    .map(({ site }) => site)
    .filter((site, at, all) => withMarks && all.findIndex((other) => isSame(other, site)) === at)
    .filter(({ x, y }) => ['.', ','].includes(rows[y]?.[x] ?? ''))
    .slice(0, MARKS.length)
  const markAt = (x: number, y: number) => MARKS[marked.findIndex((spot) => isSame(spot, { x, y }))]

  function step({ tool, site: { x, y, facing }, when }: ToolUse): string {
    const words = [tool, markAt(x, y) ?? `${x + 1}:${y + 1}`, facing > 0 ? 'right' : 'left']
    return [...words, ...(when ? ['at', when.tick, when.move, when.sticklet] : [])].join(' ')
  }

  return [
    ...(name ? [`name: ${name.animal} ${name.place}`] : []),
    ...(scenery ? [`scenery: ${scenery}`] : []),
    `sticklets: ${total}`,
    `needed: ${needed}`,
    `tools: ${listed(TOOLS.filter((tool) => stock[tool] > 0).map((tool) => `${tool} ${stock[tool]}`))}`,
    `solution: ${listed(solution.map(step))}`,
    'map:',
    ...rows.map((row, y) => Array.from(row, (sign, x) => markAt(x, y) ?? sign).join('')),
    '',
  ].join('\n')
}

/** It throws, as the reader does, at a level that breaks the format's rules. */
export function writeLevel(sheet: LevelSheet): string {
  const text = written(sheet, true)
  // A mark hides whether there was sky or cave, and now and then the reader would guess wrong.
  return String(readLevel('', text).rows) === String(sheet.rows) ? text : written(sheet, false)
}

export const levelFrom = (sheet: LevelSheet): LevelFile => readLevel('', written(sheet, false))

export const levelIfWhole = (sheet: LevelSheet): LevelFile | null => readIfWhole(written(sheet, false))
