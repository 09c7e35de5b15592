// Backups that wait to be restored together. Each is folded in as it is read, so only one's text is ever held.
import { MAX_BACKUP_SIZE } from '../../contract.ts'
import type { Moment } from '../../documents/activity-changes.ts'
import { byContent, compare, higherBy, larger } from '../../documents/combine.ts'
import { mergeCoursework, NO_COURSEWORK, type Coursework } from '../../documents/coursework.ts'
import { mergeDocuments } from '../../documents/merge.ts'
import { idsOf, type PlayerDocuments } from '../../documents/player-documents.ts'
import { RefusedError } from '../trouble.ts'
import { mergeTotals } from '../visits/visits-file.ts'
import type { Backup } from './backup-file.ts'

export const MAX_BACKUPS = 200
export const MAX_PILE_SIZE = 2 * MAX_BACKUP_SIZE

/** All the copies that share an id, as one. */
interface PiledPlayer {
  documents: PlayerDocuments
  /** The numbers of the backups that they are in. */
  backups: readonly number[]
  /** The earliest place that they have in any of those. */
  place: number
}

export interface Pile extends Omit<Backup, 'players' | 'settings'> {
  players: readonly PiledPlayer[]
  coursework: Coursework
  /** Of the latest backup that has any. */
  settings: Pick<Backup, 'madeAt' | 'settings'>
  count: number
  size: number
}

export const EMPTY_PILE: Pile = {
  players: [],
  classes: {},
  deletions: {},
  highScores: [],
  totals: {},
  coursework: NO_COURSEWORK,
  settings: { madeAt: -Infinity, settings: null },
  madeAt: -Infinity,
  count: 0,
  size: 0,
}

/** Deletions are kept aside until the teacher has seen whom they would take. */
const NOTHING = { players: [], classes: {}, deletions: {} }

const byId = (a: PiledPlayer, b: PiledPlayer) => compare([a.documents.id], [b.documents.id])

function withPlayers(piled: Pile['players'], arriving: Pile['players'], moment: Moment): PiledPlayer[] {
  const found = new Map(piled.flatMap((player) => idsOf(player.documents).map((id) => [id, player] as const)))
  for (const player of arriving) {
    const copies = [...new Set(idsOf(player.documents).flatMap((id) => found.get(id) ?? [])), player]
    const players = copies.sort(byId).map(({ documents }) => documents)
    const [documents = player.documents] =
      copies.length > 1 ? mergeDocuments([{ ...NOTHING, players }], moment).players : []
    const merged = {
      documents,
      backups: copies.flatMap(({ backups }) => backups),
      place: Math.min(...copies.map(({ place }) => place)),
    }
    for (const id of idsOf(documents)) found.set(id, merged)
  }
  return [...new Set(found.values())].sort((a, b) => a.place - b.place || byId(a, b))
}

const laterSettings = higherBy<Pile['settings']>(({ settings, madeAt }) => [
  Number(settings !== null),
  madeAt,
])

/** The same in any order. `size` is the length of the backup's text. */
export function withBackup(pile: Pile, backup: Backup, size: number, moment: Moment): Pile {
  if (pile.count >= MAX_BACKUPS || pile.size + size > MAX_PILE_SIZE) throw new RefusedError('too-large')
  const arriving = backup.players.map((documents, place) => ({ documents, backups: [pile.count], place }))
  return {
    players: withPlayers(pile.players, arriving, moment),
    classes: mergeDocuments(
      [pile, backup].map(({ classes }) => ({ ...NOTHING, classes })),
      moment,
    ).classes,
    deletions: larger(pile.deletions, backup.deletions),
    // Of two equal scores the earlier has the higher place, so no backup may be the earlier.
    highScores:
      pile.count > 0 ? [...pile.highScores, ...backup.highScores].sort(byContent) : backup.highScores,
    totals: mergeTotals(pile.totals, backup.totals),
    coursework: mergeCoursework(pile.coursework, backup.coursework ?? NO_COURSEWORK, {}, moment.now),
    settings: laterSettings(pile.settings, { madeAt: backup.madeAt, settings: backup.settings }),
    madeAt: Math.max(pile.madeAt, backup.madeAt),
    count: pile.count + 1,
    size: pile.size + size,
  }
}
