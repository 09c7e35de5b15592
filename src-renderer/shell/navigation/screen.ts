import type { Signal } from '@preact/signals'
import type { Game, RunningGame } from '#engine/game.ts'
import type { PlayerCard } from '#shared/documents/player.ts'
import type { Size } from '#shared/learning/questions/question.ts'
import type { Visit } from '../session/visit.ts'

export interface GameScreen {
  name: 'game'
  visit: Visit
  game: Game
  level: number | null
  /** Something that another child has made, from a link. */
  code?: string
  /** Who is playing side by side. */
  seats?: readonly Visit[]
}

export type Screen =
  | { name: 'set-up' | 'who' | 'new-player' | 'guest' | 'grown-ups' | 'attract' | 'connection' }
  | { name: 'join'; link: string | null }
  | { name: 'troubled'; retryMs: number }
  | { name: 'password'; player: PlayerCard }
  | { name: 'shelf' | 'change-level' | 'stickers' | 'goodbye'; visit: Visit }
  | { name: 'gather'; visit: Visit; game: Game }
  | { name: 'books'; visit: Visit; game: Game; book: string | null }
  | GameScreen

export interface OpenGame {
  running: RunningGame
  paused: Signal<boolean>
  /** Set while the grade and focus are being chosen, to the size of the game's questions. */
  choosingLevel: Signal<Size | null>
  /** Ends it at once, where leaving its screen would end it only after the next paint. */
  close: () => void
}
