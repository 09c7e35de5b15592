// Merges data folders and backups in memory, as a restore would, and prints each pupil.
import { existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { MAX_BACKUP_SIZE } from '#shared/contract.ts'
import { classesOf } from '#shared/documents/classes.ts'
import { compare } from '#shared/documents/combine.ts'
import { dayAt } from '#shared/documents/days.ts'
import { readSaves, type SaveCopies, type SaveRules } from '#shared/documents/game-save.ts'
import { mergeDocuments, type Documents } from '#shared/documents/merge.ts'
import { idsOf, playerOf } from '#shared/documents/player-documents.ts'
import { isItem } from '#shared/learning/model/items.ts'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { standingOf, summaryOf } from '#shared/reports/standings.ts'
import { readBackup } from '#shared/station/backup/backup-file.ts'
import { documentsIn } from '#shared/station/storage/player-file.ts'
import { Records } from '#shared/station/storage/records.ts'
import { STATION_FORMAT } from '#shared/station/storage/station-file.ts'
import { RefusedError } from '#shared/station/trouble.ts'
import { decodeText } from '#shared/decode-text.ts'
import { createFileStorage } from '../../src-main/file-storage.ts'
import { secrets } from '../../src-main/secrets.ts'
import { SAVE_RULES as BOOK_QUEST } from '../../src-renderer/games/book-quest/save.ts'
import { SAVE_RULES as NUMBER_WORMS } from '../../src-renderer/games/number-worms/save.ts'
import { SAVE_RULES as STICKLETS } from '../../src-renderer/games/sticklets/save.ts'
import { stop } from '../machine/programs.ts'
import { print } from './flags.ts'

const starsBy =
  <Save, Settings>(rules: SaveRules<Save, Settings>) =>
  (copies: SaveCopies) =>
    rules.stars(readSaves(rules, copies).save)

/** The catalog cannot be loaded without a page. */
export const STARS = {
  'number-worms': starsBy(NUMBER_WORMS),
  sticklets: starsBy(STICKLETS),
  'book-quest': starsBy(BOOK_QUEST),
}

const CAUSES: Readonly<Record<string, string>> = {
  'not-a-backup': 'it is neither a backup nor a data folder',
  'backup-damaged': 'the backup is damaged or cut short',
  'backup-newer': 'it is from a newer version of Playshelf',
  'newer-version': 'it is from a newer version of Playshelf',
  'backup-too-large': `it is over ${MAX_BACKUP_SIZE / 1e6} MB`,
  unreachable: 'its files cannot be read',
}

const NO_STATION = 'its station.json is missing or damaged'

async function readFolder(folder: string): Promise<Documents> {
  const saves = [path.join(folder, 'saves'), folder].find((place) =>
    ['station.json', 'players', 'last-good'].some((name) => existsSync(path.join(place, name))),
  )
  if (!saves) throw new RefusedError('not-a-backup')
  const leaveAlone = async () => {}
  const storage = {
    ...createFileStorage(saves),
    write: () => Promise.reject(new Error('Inspecting writes nothing')),
    move: leaveAlone,
    remove: leaveAlone,
  }
  const records = await Records.open({ storage, now: Date.now, log() {} })
  if (records.standingIn) throw new RefusedError(records.standingIn)
  const ids = records.station.players.map(({ id }) => id)
  const players = await records.fromFiles(ids, documentsIn)
  const { classDocuments: classes, deletions, damagedPlayers } = records.station
  const leftOut = new Set([...ids, ...damagedPlayers.map(({ id }) => id)]).size - players.length
  if (leftOut > 0) console.error(`${folder}: ${leftOut} of its players could not be read, and are left out`)
  if ((await records.files.load('station', STATION_FORMAT)).kind !== 'good') {
    if (players.length === 0) throw new Error(NO_STATION)
    console.error(`${folder}: ${NO_STATION}, so class names and deletions are left out`)
  }
  return { players, classes, deletions }
}

async function read(given: string): Promise<Documents> {
  // npm runs scripts in the project's folder, wherever it was called from.
  const place = path.resolve(process.env['INIT_CWD'] ?? '.', given)
  if (!existsSync(place)) stop(`${given}: there is no such file or folder`)
  try {
    const found = statSync(place)
    if (found.isDirectory()) return await readFolder(place)
    if (found.size > MAX_BACKUP_SIZE) throw new RefusedError('backup-too-large')
    return await readBackup(decodeText(readFileSync(place)), secrets)
  } catch (error) {
    const cause = error instanceof RefusedError ? CAUSES[error.refusal] : undefined
    return stop(`${given}: ${cause ?? (error instanceof Error ? error.message : String(error))}`)
  }
}

export async function printPupils(places: string[]): Promise<void> {
  if (places.length === 0) stop('Usage: npm run -s tool -- inspect PATH…', 2)
  const all: Documents[] = []
  for (const place of places) all.push(await read(place))
  const merged = mergeDocuments(all, { writer: 'inspect-', now: Date.now(), today: dayAt(Date.now(), 0) })
  const { classes, classOf } = classesOf(merged.classes)
  const pupils = merged.players.map((documents) => {
    const player = playerOf(documents, classOf)
    const summary = summaryOf(player)
    const { name, familyName, classId, grade, standings } = summary
    const skills = Object.entries(standings)
      .filter(([id]) => !isItem(id))
      .sort(([a], [b]) => compare([a], [b]))
    return {
      // Of a child who was enrolled twice, the same one whichever comes first.
      id: idsOf(player).sort()[0] ?? player.id,
      name,
      familyName,
      class: classes.find(({ id }) => id === classId)?.name ?? null,
      grade,
      language: player.profile.language,
      skills: Object.fromEntries(
        skills.map(([id, [, asked, right]]) => [
          id,
          { asked, right, status: standingOf(summary, skillById(id) ?? { id, grade }).status },
        ]),
      ),
      games: Object.fromEntries(
        Object.entries(STARS).flatMap(([game, stars]) => {
          const copies = player.games[game]
          return copies ? [[game, { stars: stars(copies) }] as const] : []
        }),
      ),
    }
  })
  const rank = (pupil: (typeof pupils)[number]) => [pupil.class ?? '', pupil.name, pupil.familyName, pupil.id]
  for (const pupil of pupils.sort((a, b) => compare(rank(a), rank(b)))) print(pupil)
}
