// A document as the server holds it: its id, which key opens it, and nothing else that can be read.
import * as v from 'valibot'
import { formatNumberOf, readFormat, stamp, type Format, type Reading } from '../../documents/format.ts'
import type { Network } from '../network.ts'
import type { Stored, Writing } from '../protocol/database.ts'
import { isSignedBy, seal, unseal } from './sealing.ts'

const ENVELOPE_FORMAT = 1
const SIGNATURE_LENGTH = 128

const EnvelopeSchema = v.object({ key: v.number(), sealed: v.string() })

/** `locked` is under a key that has not arrived yet. */
export type Opened<Value> = Reading<Value> | { kind: 'locked' }

export interface Keyring {
  database: string
  /** The last seals. */
  keys: readonly string[]
}

/** Every device has the class's key, so what only a teacher may say is signed as well. */
export function enclose<Value extends object>(
  network: Network,
  { database, keys }: Keyring,
  id: string,
  format: Format<Value>,
  value: Value,
  sign?: (text: string) => string,
): Writing {
  const [place, json] = [`${database}/${id}`, JSON.stringify(stamp(format, value))]
  const text = (sign?.(place + json) ?? '') + json
  return {
    _id: id,
    format: ENVELOPE_FORMAT,
    key: keys.length - 1,
    sealed: seal(text, keys.at(-1) ?? '', place, network),
  }
}

export function openEnvelope<Value>(
  { database, keys }: Keyring,
  doc: Stored,
  format: Format<Value>,
  signer?: string,
): Opened<Value> {
  if ((formatNumberOf(doc) ?? 0) > ENVELOPE_FORMAT) return { kind: 'newer-version' }
  if (!v.is(EnvelopeSchema, doc)) return { kind: 'damaged' }
  const [place, key] = [`${database}/${doc._id}`, keys[doc.key]]
  if (key === undefined) return { kind: 'locked' }
  const text = unseal(doc.sealed, key, place) ?? ''
  const json = signer ? text.slice(SIGNATURE_LENGTH) : text
  if (signer && !isSignedBy(signer, place + json, text.slice(0, SIGNATURE_LENGTH))) return { kind: 'damaged' }
  return readFormat(format, v.safeParse(v.pipe(v.string(), v.parseJson()), json).output)
}
