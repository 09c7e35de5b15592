import { readLevel, type LevelFile } from './levels/level-file.ts'
import { worldOf, type World } from './levels/worlds.ts'

export interface Level extends LevelFile {
  number: number
  world: World
}

const FILES = import.meta.glob<string>('./levels/*.txt', { query: '?raw', import: 'default', eager: true })

export const LEVELS: readonly Level[] = Object.entries(FILES)
  .sort(([a], [b]) => a.localeCompare(b))
  .map(([file, text], index) => ({ ...readLevel(file, text), number: index + 1, world: worldOf(index + 1) }))

export function levelAt(number: number): Level {
  const level = LEVELS[number - 1]
  if (!level) throw new RangeError(`There is no level ${number}`)
  return level
}
