import { readLevel } from './levels/level-file.ts'
import { worldOf } from './levels/worlds.ts'
import type { Level } from './level.ts'
import { levelNames, levelNudges } from './messages.ts'

const FILES = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true })

export const LEVELS: readonly Level[] = Object.entries(FILES)
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([file, text], index) => {
    const level = readLevel(file, text)
    const { id } = level
    if (!levelNames.has(id) || !levelNudges.has(id))
      throw new RangeError(`${file} has no name or no nudge in locales/en`)
    return {
      ...level,
      number: index + 1,
      origin: { kind: 'world' },
      world: worldOf(index + 1),
      title: levelNames.phrase(id),
      nudge: levelNudges.phrase(id),
    }
  })

export function levelAt(number: number): Level {
  const level = LEVELS[number - 1]
  if (!level) throw new RangeError(`There is no level ${number}`)
  return level
}
