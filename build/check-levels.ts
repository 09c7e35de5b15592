import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import type { Plugin } from 'vite'
import { readLevel, type LevelFile } from '../src-renderer/games/sticklets/levels/level-file.ts'

const FOLDER = path.join('src-renderer', 'games', 'sticklets', 'levels')

export function readLevelFiles(folder = FOLDER): LevelFile[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'))
  return files.sort().map((file) => readLevel(file, readFileSync(path.join(folder, file), 'utf8')))
}

/** Stops the build at a malformed Sticklets level, with its line and the cause. */
export const checkLevels = (folder = FOLDER): Plugin => ({
  name: 'check-levels',
  buildStart: () => void readLevelFiles(folder),
})
