// What the keys of the join screen make of a code and of an address.
import * as v from 'valibot'
import { AddressSchema } from '#shared/sync/address.ts'

/** Crockford's base 32, which leaves out the letters that look like others. */
export const CODE_KEYS = '1234567890ABCDEFGHJKMNPQRSTVWXYZ'
export const ADDRESS_KEYS = '1234567890abcdefghijklmnopqrstuvwxyz-./:'
export const LONGEST = { code: 48, address: 300 }

/** A child who reads a nought as an O is right too. */
export const codeIn = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
    .replace(/[^\dA-TV-Z]/g, '')

/** With no scheme, a number, a local name or a port that is not for https means plain http. */
export function addressIn(text: string): string | null {
  const typed = text.trim()
  const isPlain = /^(?:[\d.]+|[\w-]+\.local)(?:[:/]|$)|:\d/.test(typed) && !/:(?:443|6984)\b/.test(typed)
  const whole = typed.includes('://') ? typed : `${isPlain ? 'http' : 'https'}://${typed}`
  const read = v.safeParse(AddressSchema, whole)
  return read.success ? read.output : null
}
