// A hub's new address is a new origin with empty storage, so a page takes its place in the class along in the fragment.
import { base64urlnopad, utf8 } from '@scure/base'
import * as v from 'valibot'
import { readFormat, type Format } from '#shared/documents/format.ts'
import { idsOf } from '#shared/documents/player-documents.ts'
import type { Storage } from '#shared/station/ports.ts'
import { Records } from '#shared/station/storage/records.ts'
import { STATION_FORMAT, StationFileSchema } from '#shared/station/storage/station-file.ts'
import { LINK_FILE, LINK_FORMAT } from '#shared/sync/link-file.ts'

const LONGEST = 100_000

/** The PIN goes too, or a move would open the gate. The children come again from the class. */
const ParcelSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    links: LINK_FORMAT.schema,
    own: v.pick(StationFileSchema, ['settings', 'pin', 'recoveryCode', 'pinTries']),
  }),
  v.check(({ links }) => links.taught.length === 0 && links.joined.length > 0),
)

async function read<Value>(storage: Storage, name: string, format: Format<Value>): Promise<Value | null> {
  const stored = await storage.read(name)
  const reading = stored.kind === 'found' ? readFormat(format, stored.data) : null
  return reading?.kind === 'good' ? reading.value : null
}

/** Null while there is anything here that the class could not give back: unsent work, or a player of its own. */
export async function pack(storage: Storage): Promise<string | null> {
  const [links, station] = await Promise.all([
    read(storage, LINK_FILE, LINK_FORMAT),
    read(storage, 'station', STATION_FORMAT),
  ])
  if (!links || !station || links.taught.length > 0 || links.joined.length === 0) return null
  const isInAClass = (id: string) => links.joined.some(({ roster }) => id in roster)
  if (links.joined.some(({ unsent }) => unsent.length > 0)) return null
  if (!station.players.every((listing) => idsOf(listing).some(isInAClass))) return null
  const { settings, pin, recoveryCode, pinTries } = station
  const joined = links.joined.map((link) => ({ ...link, version: 0, roster: {}, leaving: [] }))
  const parcel = { links: { taught: [], joined }, own: { settings, pin, recoveryCode, pinTries } }
  return base64urlnopad.encode(utf8.decode(JSON.stringify(parcel)))
}

function unpack(text: string) {
  try {
    return text.length > LONGEST ? null : v.parse(ParcelSchema, utf8.encode(base64urlnopad.decode(text)))
  } catch {
    return null
  }
}

/** Anyone can write a fragment, so only a station that is not set up takes one. Gives whether it did. */
export async function takeOver(storage: Storage, text: string): Promise<boolean> {
  const parcel = unpack(text)
  if (!parcel) return false
  const records = await Records.open({ storage, now: () => Date.now(), log() {} })
  const { settings, pin, players } = records.station
  const links = await records.files.load(LINK_FILE, LINK_FORMAT)
  const isUnlinked =
    links.kind === 'missing' ||
    (links.kind === 'good' && links.value.joined.length + links.value.taught.length === 0)
  if (records.standingIn || settings.mode || pin || players.length > 0 || !isUnlinked) return false
  records.changeStation(parcel.own)
  records.files.save(LINK_FILE, LINK_FORMAT, parcel.links)
  await records.files.flush()
  return true
}

export const hubIdIn = async (storage: Storage, id: string): Promise<string | null> =>
  (await read(storage, LINK_FILE, LINK_FORMAT))?.joined.find((link) => link.id === id)?.hubId ?? null
