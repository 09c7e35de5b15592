// An assignment as a few letters, for a link or a shortcut: `1f-fractions-…` or `1s-SKILLS[-TABLES]-…`, and a check.
// Teachers print these, so what a code means must never change.
import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { base32crockford } from '@scure/base'
import * as v from 'valibot'
import { AssignmentSchema, type Assignment } from './documents/player.ts'

const FOCUS = '1f'
const SKILLS = '1s'
/** A skill goes by a hash of its id, which is a third as long and does not depend on what other skills there are. */
const TAG_LENGTH = 5
const CHECK_LENGTH = 3
/** So that the 10 times table takes one character too. */
const TABLE_BASE = 36

const hashed = (text: string, length: number) =>
  base32crockford
    .encode(sha256(utf8ToBytes(text)))
    .slice(0, length)
    .toLowerCase()

const tagOf = (skill: string) => hashed(skill, TAG_LENGTH)
const checkOf = (parts: readonly string[]) => hashed(parts.join('-'), CHECK_LENGTH)

/** A teacher's own lists are too long for a code. */
export type CodedWork = Exclude<Assignment, { sets: string[] }>

function partsOf(assignment: CodedWork): string[] {
  if ('focus' in assignment) return [FOCUS, assignment.focus]
  const tables = assignment.tables?.map((table) => table.toString(TABLE_BASE)).sort()
  return [SKILLS, assignment.skills.map(tagOf).sort().join(''), ...(tables ? [tables.join('')] : [])]
}

export function workCode(assignment: CodedWork): string {
  const parts = partsOf(assignment)
  return [...parts, checkOf(parts)].join('-')
}

/** `address` is that of a browser build, with no query. */
export function workLink(address: string, assignment: CodedWork): string {
  return `${address}${/(\/|\.html?)$/i.test(address) ? '' : '/'}?work=${workCode(assignment)}`
}

export type WorkReading =
  | { kind: 'good'; assignment: Assignment; unknownSkills: number }
  | { kind: 'damaged' | 'newer' }

/** `known` has the ids of this version's skills. Any others are left out. */
export function readWorkCode(code: string, known: readonly string[]): WorkReading {
  const parts = code.split('-')
  if (parts.pop() !== checkOf(parts) || parts.length === 0) return { kind: 'damaged' }
  const [kind, what = '', tables] = parts
  const tags = new Set(kind === SKILLS ? what.match(new RegExp(`.{${TAG_LENGTH}}`, 'g')) : [])
  const skills = known.filter((skill) => tags.has(tagOf(skill)))
  const only = tables && { tables: tables.split('').map((table) => parseInt(table, TABLE_BASE)) }
  const read = v.safeParse(AssignmentSchema, kind === FOCUS ? { focus: what } : { skills, ...only })
  // The check held, so what makes no sense here was written by a version that knows more.
  if (!read.success) return { kind: 'newer' }
  return { kind: 'good', assignment: read.output, unknownSkills: tags.size - skills.length }
}
