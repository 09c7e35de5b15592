// A level and its proof as groups of letters and digits. Each group ends in a check, so a slip is found where it was made.
import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { LevelFile, LevelSheet } from '../levels/level-file.ts'
import { levelIfWhole } from '../levels/level-writer.ts'
import { wins } from '../rules/replay.ts'
import { LEVEL_LIMITS } from '../save.ts'
import { BitReader, bitsOf, BitsError } from './bits.ts'
import { packed, unpacked } from './packing.ts'

/** Crockford's, which leaves out letters that look like digits. */
export const CODE_SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
export const GROUP_LENGTH = 6
const BASE = CODE_SIGNS.length
const SIGN_BITS = Math.log2(BASE)
const GROUP_BITS = SIGN_BITS * (GROUP_LENGTH - 1)
const VERSIONS = { now: 0, room: 4 }
const HASH_LIMIT = 256

/** Odd weights, so that any one wrong sign changes it. Its place is in it, so that a skipped group does too. */
const checkOf = (values: readonly number[], group: number) =>
  CODE_SIGNS.charAt(values.reduce((sum, value, at) => sum + value * (2 * at + 3), group * 7 + 1) % BASE)

const hashOf = (bits: string) => sha256(utf8ToBytes(bits))[0] ?? 0

export const groupsOf = (signs: string): string[] =>
  signs.match(new RegExp(`.{1,${GROUP_LENGTH}}`, 'g')) ?? []

export function codeOf(sheet: LevelSheet): string {
  const body = bitsOf(VERSIONS.now, VERSIONS.room) + packed(sheet)
  const bits = body + bitsOf(hashOf(body), HASH_LIMIT)
  return Array.from({ length: Math.ceil(bits.length / GROUP_BITS) }, (_, group) => {
    const reader = new BitReader(bits.slice(group * GROUP_BITS).padEnd(GROUP_BITS, '0'))
    const values = Array.from({ length: GROUP_LENGTH - 1 }, () => reader.below(BASE))
    return values.map((value) => CODE_SIGNS.charAt(value)).join('') + checkOf(values, group)
  }).join('-')
}

export const linkTo = (address: string, code: string) =>
  `${address}${/(\/|\.html?)$/i.test(address) ? '' : '/'}?game=sticklets&code=${code}`

/** As people type or paste one: in any case, with spaces, an O for a 0, or the whole link. */
export const signsIn = (text: string) =>
  text
    .replace(/^.*code=([^&#]*).*$/is, '$1')
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')

export type CodeReading =
  | { kind: 'good'; level: LevelFile; code: string }
  /** `group` counts from 0. */
  | { kind: 'mistyped'; group: number }
  | { kind: 'unfinished' | 'too-long' | 'damaged' | 'newer' | 'not-won' }

function levelIn(bits: string): CodeReading {
  const reader = new BitReader(bits)
  if (reader.below(VERSIONS.room) !== VERSIONS.now) return { kind: 'newer' }
  const sheet = unpacked(reader)
  const hash = hashOf(reader.used)
  if (reader.below(HASH_LIMIT) !== hash || reader.rest.length >= GROUP_BITS) return { kind: 'damaged' }
  const level = levelIfWhole(sheet)
  if (!level) return { kind: 'damaged' }
  return wins(level, level.solution) ? { kind: 'good', level, code: codeOf(level) } : { kind: 'not-won' }
}

export function readLevelCode(text: string): CodeReading {
  if (text.length > 2 * LEVEL_LIMITS.code) return { kind: 'too-long' }
  const groups = groupsOf(signsIn(text))
  if (groups.join('-').length > LEVEL_LIMITS.code) return { kind: 'too-long' }
  const whole = groups.filter(({ length }) => length === GROUP_LENGTH)
  const values = whole.map((group) => Array.from(group.slice(0, -1), (sign) => CODE_SIGNS.indexOf(sign)))
  const group = values.findIndex((own, at) => own.includes(-1) || checkOf(own, at) !== whole[at]?.at(-1))
  if (group >= 0) return { kind: 'mistyped', group }
  try {
    return levelIn(
      values
        .flat()
        .map((value) => bitsOf(value, BASE))
        .join(''),
    )
  } catch (error) {
    if (error instanceof BitsError) return { kind: error.isShort ? 'unfinished' : 'damaged' }
    throw error
  }
}
