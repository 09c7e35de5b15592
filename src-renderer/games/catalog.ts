import type { Game } from '#engine/game.ts'
import { bookQuest } from './book-quest/manifest.ts'
import { numberWorms } from './number-worms/manifest.ts'
import { sticklets } from './sticklets/manifest.ts'

/** The books on the shelf, from left to right. */
export const CATALOG: readonly Game[] = [numberWorms, sticklets, bookQuest]
