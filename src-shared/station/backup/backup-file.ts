// One file for a station or a class. It holds no PIN, and opens on either host.
import * as v from 'valibot'
import { MAX_BACKUP_SIZE } from '../../contract.ts'
import { ClassDocumentsSchema } from '../../documents/classes.ts'
import { CourseworkSchema } from '../../documents/coursework.ts'
import { readFormat, stamp, type Format, type Reading } from '../../documents/format.ts'
import { DeletionsSchema } from '../../documents/deletions.ts'
import { classesFromFormat1 } from '../../documents/format-1.ts'
import type { Documents } from '../../documents/merge.ts'
import { documentsIn, PLAYER_FORMAT } from '../storage/player-file.ts'
import type { Secrets } from '../auth/secrets.ts'
import { SettingsSchema } from '../settings.ts'
import { HighScoreSchema } from '../storage/station-file.ts'
import { RefusedError } from '../trouble.ts'
import { TotalsSchema } from '../visits/visits-file.ts'

const KIND = 'playshelf-backup'

const ContentsSchema = v.object({
  madeAt: v.number(),
  /** Null in the backup of a class. */
  settings: v.nullable(SettingsSchema),
  classes: ClassDocumentsSchema,
  deletions: DeletionsSchema,
  /** Each carries its own format, and is migrated as a player's file is. */
  players: v.array(v.unknown()),
  highScores: v.array(HighScoreSchema),
  totals: TotalsSchema,
  coursework: v.optional(CourseworkSchema),
})
type Contents = v.InferOutput<typeof ContentsSchema>
export type Backup = Omit<Contents, 'players'> & Documents

const BACKUP_FORMAT: Format<Contents> = {
  migrations: [(older) => ({ ...older, classes: classesFromFormat1(older['classes']), deletions: {} })],
  schema: ContentsSchema,
}
const EnvelopeSchema = v.object({ kind: v.literal(KIND), checksum: v.string(), contents: v.unknown() })

/** Of the contents and not the text, so that a file that an editor has only re-saved still opens. */
const checksumOf = (contents: unknown, secrets: Secrets) =>
  secrets.slowHash(JSON.stringify(contents), KIND, 1)

export async function writeBackup(backup: Backup, secrets: Secrets): Promise<string> {
  const contents = stamp(BACKUP_FORMAT, {
    ...backup,
    players: backup.players.map((player) => stamp(PLAYER_FORMAT, player)),
  })
  const text = JSON.stringify({ kind: KIND, checksum: await checksumOf(contents, secrets), contents })
  // A file's bytes can outnumber its characters, and whatever is written must be able to be read.
  if (text.length > MAX_BACKUP_SIZE * 0.8) throw new RefusedError('backup-too-large')
  return text
}

function whole<Value>(reading: Reading<Value>): Value {
  if (reading.kind === 'good') return reading.value
  throw new RefusedError(reading.kind === 'damaged' ? 'backup-damaged' : 'backup-newer')
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch {
    return null
  }
}

export async function readBackup(text: string, secrets: Secrets): Promise<Backup> {
  if (text.length > MAX_BACKUP_SIZE) throw new RefusedError('backup-too-large')
  const envelope = parsed(text)
  if (!v.is(EnvelopeSchema, envelope))
    throw new RefusedError(text.slice(0, 200).includes(KIND) ? 'backup-damaged' : 'not-a-backup')
  const contents = whole(readFormat(BACKUP_FORMAT, envelope.contents))
  const players = contents.players.map((player) => documentsIn(whole(readFormat(PLAYER_FORMAT, player))))
  if (envelope.checksum !== (await checksumOf(envelope.contents, secrets)))
    throw new RefusedError('backup-damaged')
  return { ...contents, players }
}
