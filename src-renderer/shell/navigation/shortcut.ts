import { knownLanguages } from '#shared/text/language.ts'
import type { Game } from '#engine/game.ts'
import type { Terms } from '#shared/contract.ts'
import type { Assignment } from '#shared/documents/player.ts'
import type { Launch, LaunchMistake } from '#shared/launch.ts'
import { CATALOG } from '../../games/catalog.ts'
import type { Notice } from '../messages.ts'

export interface Shortcut {
  game: Game
  level: number | null
  code?: string
}

/** The game and level that the address asks for. What cannot be followed is named, and the rest still is. */
export function readShortcut(
  launch: Launch,
  mistakes: readonly LaunchMistake[],
): { shortcut: Shortcut | null; notices: Notice[] } {
  const notices = mistakes.flatMap(({ key, value }): Notice[] =>
    key === 'code'
      ? []
      : [
          {
            key: `shortcut-${key}`,
            values: { value: value.slice(0, 30), languages: knownLanguages().join(', ') },
          },
        ],
  )
  const maker = CATALOG.find(({ id, creations }) => creations && id === (launch.game ?? id))
  if (maker && launch.code !== undefined)
    return { shortcut: { game: maker, level: null, code: launch.code }, notices }
  if (launch.game === undefined) return { shortcut: null, notices }

  const game = CATALOG.find(({ id }) => id === launch.game)
  if (!game)
    return { shortcut: null, notices: [...notices, { key: 'shortcut-game', values: { value: launch.game } }] }
  if (launch.level === undefined || launch.level <= game.levels)
    return { shortcut: { game, level: launch.level ?? null }, notices }
  return {
    shortcut: { game, level: null },
    notices: [...notices, { key: 'shortcut-level', values: { value: String(launch.level) } }],
  }
}

/** What the address set. It is kept nowhere, so it lasts as long as the page. */
let work: Assignment | null = null

/** Takes up the work that the address carries, and gives what there is to say about it. */
export async function openWork({ work: code }: Launch): Promise<Notice[]> {
  if (code === undefined) return []
  const read = (await import('./read-work.ts')).readWork(code)
  if (read.kind !== 'good') return [{ key: read.kind === 'newer' ? 'work-newer' : 'shortcut-work' }]
  work = read.assignment
  return read.unknownSkills > 0 ? [{ key: 'work-partly', values: { count: read.unknownSkills } }] : []
}

/** Work that a grown-up has set here comes first. */
export const withWork = (terms: Terms): Terms => ({ ...terms, assignment: terms.assignment ?? work })
