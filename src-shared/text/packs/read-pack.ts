// Reads a pack from an ARB file, which translation tools write: ICU messages by id, and `@@locale`.
import * as v from 'valibot'
import { AboutSchema, LANGUAGES, LanguageSchema } from '../language.ts'
import { ENGLISH } from './all-english.ts'
import { faultIn } from './check-message.ts'
import { PACK_LIMITS, packFault, type Pack, type PackFault } from './pack.ts'

export interface PackReading {
  /** Null if there is any fault. */
  pack: Pack | null
  faults: PackFault[]
  /** English stands in for these. */
  missing: string[]
  /** Another version's. They are left out. */
  unknown: string[]
}

const refused = (fault: PackFault): PackReading => ({ pack: null, faults: [fault], missing: [], unknown: [] })
const ArbSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.check((json) => !Array.isArray(json)),
  v.looseObject({}),
)

/** Translation tools write `pt_PT` and `zh_Hant`. */
const tagOf = (locale: unknown) => (typeof locale === 'string' ? locale.trim().replaceAll('_', '-') : '')

export function readPack(text: string): PackReading {
  if (text.length > PACK_LIMITS.bytes) return refused(packFault('too-large'))
  const { success, output: arb } = v.safeParse(ArbSchema, text)
  if (!success) return refused(packFault('not-json'))
  const code = tagOf(arb['@@locale'])
  if (!v.is(LanguageSchema, code)) return refused(packFault('no-locale'))
  if (LANGUAGES.includes(code)) return refused(packFault('built-in', '', code))

  const [messages, faults]: [Record<string, string>, PackFault[]] = [{}, []]
  for (const [id, english] of ENGLISH) {
    const source = arb[id] ?? ''
    const fault =
      typeof source === 'string' ? source.trim() && faultIn(id, source, english) : packFault('not-text', id)
    if (fault) faults.push(fault)
    else if (fault === null && typeof source === 'string') messages[id] = source
  }
  const told = (key: string) => messages[`languages/about/${key}`]?.trim()
  const about = v.safeParse(AboutSchema, {
    code,
    name: told('name'),
    direction: told('direction') ?? 'ltr',
    decimalMark: told('decimalMark') ?? '.',
  })
  const aboutFaults = (about.issues ?? []).map((issue) =>
    packFault('about', `languages/about/${v.getDotPath(issue)}`),
  )
  return {
    pack: about.success && faults.length === 0 ? { about: about.output, messages } : null,
    faults: [...aboutFaults, ...faults],
    missing: [...ENGLISH.keys()].filter((id) => !arb[id]),
    unknown: Object.keys(arb).filter((id) => !id.startsWith('@') && !ENGLISH.has(id)),
  }
}
