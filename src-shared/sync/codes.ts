// What is typed, scanned or pasted to join a class, or to teach one on a school's server.
import { base32crockford } from '@scure/base'
import * as v from 'valibot'
import { AddressSchema } from './address.ts'
import { LinkError } from './network.ts'
import { HUB_PORT } from './protocol/rules.ts'
import { derive } from './sealed/sealing.ts'

/** The start of an address that need not be typed, by its place here. The last is for a code with no address. */
const NETWORKS = [[192, 168], [10], [172], [], null] as const
const HAS_PORT = 0b1000
/** With half of the first byte, a short code has 44 secret bits. */
export const SECRET_BYTES = { short: 6, standing: 17 }
const LONGEST_TEXT = 2_000
const MOST_ADDRESSES = 6

const checkOf = (bytes: readonly number[]) => derive(Uint8Array.from(bytes), 'code check', 1)[0]

/** It holds the address too, if that is plain http to a number. */
export function writeCode(address: string, [first = 0, ...secret]: Uint8Array): string {
  const [, host, port = '80'] = /^http:\/\/((?:\d+\.){3}\d+)(?::(\d+))?$/.exec(address) ?? []
  const numbers = host?.split('.').map(Number)
  const kind = NETWORKS.findIndex((start) =>
    numbers ? start?.every((each, at) => each === numbers[at]) : !start,
  )
  const ownPort = numbers && Number(port) !== HUB_PORT ? [Number(port) >> 8, Number(port) & 0xff] : []
  const bytes = [
    (first & 0xf0) | (ownPort.length > 0 ? HAS_PORT : 0) | kind,
    ...(numbers?.slice(NETWORKS[kind]?.length) ?? []),
    ...ownPort,
    ...secret,
  ]
  return base32crockford.encode(Uint8Array.from([...bytes, checkOf(bytes) ?? 0]))
}

export const inGroups = (code: string) => code.replace(/.{4}(?=.)/g, '$&-')

/** How many characters a short code has, which its first two tell. Null until they do. */
export function shortCodeLength(typed: string): number | null {
  const [first] = typed.length < 2 ? [] : bytesOf(typed.slice(0, 2).padEnd(8, '0'))
  const start = first === undefined ? undefined : NETWORKS[first & (HAS_PORT - 1)]
  if (first === undefined || start === undefined) return null
  const address = start ? 4 - start.length + (first & HAS_PORT ? 2 : 0) : 0
  return Math.ceil((8 * (SECRET_BYTES.short + address + 1)) / 5)
}

function bytesOf(typed: string): number[] {
  try {
    return [...base32crockford.decode(typed.normalize('NFKC').replace(/[\s\p{Pd}]/gu, ''))]
  } catch {
    return []
  }
}

function readCode(typed: string): { code: string; addresses: string[] } {
  const bytes = bytesOf(typed)
  const [first = 0, ...rest] = bytes
  const start = NETWORKS[first & (HAS_PORT - 1)]
  if (
    bytes.length <= SECRET_BYTES.short ||
    start === undefined ||
    checkOf(bytes.slice(0, -1)) !== bytes.at(-1)
  )
    throw new LinkError('mistyped')
  const code = base32crockford.encode(Uint8Array.from(bytes))
  if (!start) return { code, addresses: [] }
  const numbers = [...start, ...rest]
  const [high = 0, low = 0] = numbers.slice(4)
  return {
    code,
    addresses: [`http://${numbers.slice(0, 4).join('.')}:${first & HAS_PORT ? (high << 8) | low : HUB_PORT}`],
  }
}

/** After the `#`, which a browser sends to nobody. */
function writeLink(page: string, fields: readonly (readonly [string, string])[]): string {
  const escaped = (value: string) => encodeURIComponent(value).replace(/%3A|%2F/g, decodeURIComponent)
  return `${page}/#${fields.map(([key, value]) => `${key}=${escaped(value)}`).join('&')}`
}

function readLink(text: string) {
  const [page = '', fragment = ''] = text.trim().split('#')
  const fields = fragment.split('&').map((field) => field.split('='))
  try {
    const valuesOf = (key: string) =>
      fields.flatMap(([name, value = '']) => (name === key ? decodeURIComponent(value) : []))
    const named = valuesOf('at')
    return {
      addresses: (named.length > 0 ? named : [page.replace(/(?:index\.html)?(?:\?.*)?$/, '')])
        .slice(0, MOST_ADDRESSES)
        .map((address) => v.parse(AddressSchema, address)),
      fields: Object.fromEntries(
        ['join', 'hub', 'teach', 'seats', 'app'].map((key) => [key, valuesOf(key)[0]]),
      ),
    }
  } catch {
    throw new LinkError('mistyped')
  }
}

export interface Ticket {
  code: string
  addresses: string[]
  /** Lets a hub be found again after it has moved. */
  hubId: string | null
}

/** `app` is where the browser build is, if the server does not serve it. */
export function joinLink({ code, addresses, hubId }: Ticket, app: string | null): string {
  const named = app || addresses.length > 1 ? addresses : []
  return writeLink(app ?? addresses[0] ?? '', [
    ['join', code],
    ...(hubId ? [['hub', hubId] as const] : []),
    ...named.map((address) => ['at', address] as const),
  ])
}

/** A link, or a code. `server` is tried as well, and is needed for a code with no address in it. */
export function readTicket(text: string, server: string | null): Ticket {
  if (text.length > LONGEST_TEXT) throw new LinkError('mistyped')
  const link = text.includes('#') ? readLink(text) : null
  const { code, addresses: own } = readCode(link ? (link.fields['join'] ?? '') : text)
  const given = v.safeParse(AddressSchema, server)
  const addresses = [
    ...new Set([...(link?.addresses ?? []), ...(given.success ? [given.output] : []), ...own]),
  ]
  if (addresses.length === 0) throw new LinkError('needs-address')
  return { code, addresses, hubId: link?.fields['hub']?.slice(0, 64) ?? null }
}

const SetUpSchema = v.object({
  address: AddressSchema,
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  seats: v.pipe(v.string(), v.regex(/^[1-9]\d{0,4}$/), v.transform(Number)),
  app: v.nullish(AddressSchema, null),
})
/** What preparing a server gives the teacher. */
export type SetUp = v.InferOutput<typeof SetUpSchema>

export const setUpLink = ({ address, secret, seats, app }: SetUp) =>
  writeLink(address, [['teach', secret], ['seats', String(seats)], ...(app ? [['app', app] as const] : [])])

export function readSetUp(text: string): SetUp {
  if (text.length > LONGEST_TEXT) throw new LinkError('mistyped')
  const { addresses, fields } = readLink(text)
  const read = v.safeParse(SetUpSchema, { ...fields, address: addresses[0], secret: fields['teach'] })
  if (!read.success) throw new LinkError('mistyped')
  return read.output
}
