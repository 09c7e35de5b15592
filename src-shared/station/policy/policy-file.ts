// Reads the machine-wide settings file. Comments and trailing commas are fine, and a key that is not understood never is.
import { getNodeValue, parseTree, type ParseError } from 'jsonc-parser/lib/esm/main.js'
import * as v from 'valibot'
import { decodeText } from '../../decode-text.ts'
import { LANGUAGES } from '../../text/language.ts'
import { POLICY_KEYS, PolicySchema, type PolicyMistake, type PolicyReading } from './policy.ts'

export const MAX_POLICY_BYTES = 64 * 1024
const LONGEST_KEY = 60

export const UNREADABLE: PolicyReading = {
  policy: {},
  mistakes: [{ problem: 'unreadable', key: '', line: 0 }],
}

export function readPolicy(bytes: Uint8Array): PolicyReading {
  if (bytes.length > MAX_POLICY_BYTES) return UNREADABLE
  const text = decodeText(bytes)
  const lineAt = (offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { allowTrailingComma: true })
  const entries = (tree?.type === 'object' ? (tree.children ?? []) : []).map(
    ({ offset, children: [key, value] = [] }) => ({
      offset,
      key: String(key?.value).slice(0, LONGEST_KEY),
      value,
    }),
  )

  const mistakes: PolicyMistake[] = []
  const brokenAt = errors[0]?.offset ?? (tree?.type === 'object' ? null : 0)
  if (brokenAt !== null) {
    const key = entries.findLast(({ offset }) => offset < brokenAt)?.key ?? ''
    mistakes.push({ problem: 'syntax', key, line: lineAt(brokenAt) })
  }
  const policy = {}
  const hasPacks = entries.some(({ key }) => key === 'languagePacks')
  for (const [index, { offset, key, value }] of entries.entries()) {
    const given: unknown = value && getNodeValue(value)
    const read = v.safeParse(PolicySchema, { [key]: given })
    const isRepeated = entries.findIndex((other) => other.key === key) < index
    const problem = !Object.hasOwn(POLICY_KEYS, key)
      ? 'unknown'
      : isRepeated
        ? 'twice'
        : read.success &&
            given !== undefined &&
            (key !== 'language' || hasPacks || v.is(v.picklist(LANGUAGES), given))
          ? null
          : 'invalid'
    if (problem === null) Object.assign(policy, read.output)
    else if (brokenAt === null) mistakes.push({ problem, key, line: lineAt(offset) })
  }
  return { policy, mistakes }
}
