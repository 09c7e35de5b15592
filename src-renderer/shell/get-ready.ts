// While a child looks over the shelf, what the books will need is fetched, so that a tap opens one at once.
import type { Game } from '#engine/game.ts'
import { loadLearning } from './learning.ts'

/** Long enough for the shelf to have been painted. */
const AFTER_MS = 150

/** What it returns calls it off. One at a time, so that a tap never waits behind all of it. */
export function getReady(games: readonly Game[]): () => void {
  const loaders = [() => import('#engine/stage.ts'), loadLearning, ...games.map((game) => () => game.load())]
  let isWanted = true
  async function loadAll(): Promise<void> {
    for (const load of loaders) if (isWanted) await load()
  }
  // A failure is met again, and told, when the book is opened.
  const timer = setTimeout(() => void loadAll().catch(() => {}), AFTER_MS)
  return () => {
    isWanted = false
    clearTimeout(timer)
  }
}
