// Puts into words what each key of the settings file may hold, from the key's own schema.
import { LANGUAGES } from '../../text/language.ts'
import type { Phrase } from '../../text/phrase.ts'
import { policySection } from './messages.ts'
import { POLICY_KEYS } from './policy.ts'

const { phrase } = policySection('values')

interface Limit<Type> {
  type: Type
  requirement: number
}

/** The schemas that can be worded. A key of any other kind does not compile. */
type Worded =
  | { type: 'boolean' }
  | { type: 'literal'; literal: boolean }
  | { type: 'picklist'; options: readonly string[] }
  | { type: 'number'; pipe: readonly [unknown, { type: 'integer' }, Limit<'min_value'>, Limit<'max_value'>] }
  | {
      type: 'string'
      pipe: readonly [
        unknown,
        unknown,
        { description: 'pinHash' | 'feed' | 'join' | 'placeName' | 'language' | 'file' },
      ]
    }
  | { type: 'array'; item: Worded; pipe: readonly [unknown, { type: 'non_empty' }] }
  | { type: 'nullable'; wrapped: Worded }
  | { type: 'union'; options: readonly Worded[] }

const SCHEMAS = new Map<string, Worded>(Object.entries(POLICY_KEYS))

/** Values are written as the file must have them. */
function choicesOf(schema: Worded): (string | Phrase)[] {
  switch (schema.type) {
    case 'boolean':
      return ['true', 'false']
    case 'literal':
      return [String(schema.literal)]
    case 'picklist':
      return schema.options.map((option) => JSON.stringify(option))
    case 'number':
      return [phrase('range', { least: schema.pipe[2].requirement, most: schema.pipe[3].requirement })]
    case 'string':
      return schema.pipe[2].description === 'language'
        ? [...LANGUAGES.map((code) => JSON.stringify(code)), phrase('language')]
        : [phrase(schema.pipe[2].description)]
    case 'array':
      return [
        phrase('list', {
          items: { items: choicesOf(schema.item), joinedBy: 'conjunction' },
        }),
      ]
    case 'nullable':
      return [...choicesOf(schema.wrapped), 'null']
    default:
      return schema.options.flatMap((option) => choicesOf(option))
  }
}

/** Null for a key that does not exist. */
export function valuesAllowed(key: string): Phrase | null {
  const schema = SCHEMAS.get(key)
  return schema ? { items: choicesOf(schema), joinedBy: 'disjunction' } : null
}
