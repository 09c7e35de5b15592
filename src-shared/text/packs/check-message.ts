// Whether a translation can stand in for its English. The build and packs are held to the same rules.
import { parseMessage } from '../icu.ts'
import { PACK_LIMITS, packFault, type PackFault } from './pack.ts'

/** English has no genders to choose between. */
const isGender = (name: string) => /^gender$|Gender$/.test(name)

const marksMath = (source: string) => /<math>[^<]*\{/.test(source)
const listed = (names: Iterable<string>) =>
  [...names]
    .map((name) => `{${name}}`)
    .sort()
    .join(' ') || '—'

export function faultIn(id: string, source: string, english: string): PackFault | null {
  if (source.length > PACK_LIMITS.message) return packFault('too-long', id, String(PACK_LIMITS.message))
  if (/<(?!\/?math>)[/!?]?[a-z]|(?!\n)\p{Cc}/iu.test(source)) return packFault('markup', id)
  try {
    const [theirs, ours] = [parseMessage(source, 'en'), parseMessage(english, 'en')]
    // What only chooses English's wording may be left out.
    const isTrue =
      [...theirs.names].every((name) => ours.names.has(name) || isGender(name)) &&
      [...ours.shown].every((name) => theirs.names.has(name))
    if (!isTrue) return packFault('placeholders', id, listed(ours.names))
  } catch (error) {
    return packFault('syntax', id, error instanceof Error ? error.message.slice(0, 60) : '')
  }
  return marksMath(english) && !marksMath(source) ? packFault('math', id) : null
}
