import type { Lifetime } from '#engine/lifetime.ts'
import type { Wanted } from './generator/difficulties.ts'
import { readLevel, type LevelFile } from './levels/level-file.ts'

/** A worker lasts for one puzzle, so that none holds memory while a child plays. */
export async function orderPuzzle(wanted: Wanted, lifetime: Lifetime): Promise<LevelFile> {
  const worker = new Worker(new URL('./puzzle-worker.ts', import.meta.url), { type: 'module' })
  const text = await new Promise<unknown>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data))
    worker.addEventListener('error', () => reject(new Error('No puzzle could be made')), lifetime.listening)
    worker.postMessage(wanted)
  }).finally(() => worker.terminate())
  return readLevel('puzzle', String(text))
}
