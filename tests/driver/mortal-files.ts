// Real files, for a station that is killed at a chosen step. Each way that a kill can leave the disk is a step.
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { createFileStorage, sweepUnfinishedWrites } from '../../src-main/file-storage.ts'

const NEVER = new Promise(() => {})

export function mortalFiles(folder) {
  let [life, doom] = [{ isDead: true }, null]

  /** `leave` does to the disk what a kill at this step would. The dead are never answered. */
  function step(own, where, leave) {
    if (!own.isDead && doom && doom.steps-- <= 0) {
      const { onKill } = doom
      ;[own.isDead, doom] = [true, null]
      leave?.()
      onKill(where)
    }
    return own.isDead ? NEVER : null
  }

  /** For the station's next life. */
  async function open() {
    life.isDead = true
    const own = (life = { isDead: false })
    await sweepUnfinishedWrites(folder)
    const real = createFileStorage(folder)
    const mortal =
      (act) =>
      async (...given) => {
        await step(own, 'between steps')
        const result = await act(...given)
        return own.isDead ? NEVER : result
      }
    return {
      ...real,
      ...Object.fromEntries(['read', 'move', 'remove', 'list'].map((act) => [act, mortal(real[act])])),
      write: mortal(async (name, data) => {
        const file = path.join(folder, `${name}.json`)
        await step(own, 'inside a write', () => {
          mkdirSync(path.dirname(file), { recursive: true })
          writeFileSync(`${file}.tmp-0`, JSON.stringify(data).slice(0, 99))
        })
        await real.write(name, data)
        await step(own, 'after a short write', () => truncateSync(file, 9))
      }),
    }
  }

  return { open, killAfter: (steps, onKill) => (doom = { steps, onKill }) }
}
