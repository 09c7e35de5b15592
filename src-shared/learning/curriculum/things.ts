// The things and children in questions, with their plurals and genders.
import type { Phrase } from '../../text/phrase.ts'
import { questionsSection } from '../messages.ts'
import type { CountingPicture } from '../../pictures.ts'
import type { Random } from '../../random.ts'

const KEEPSAKES = ['marble', 'sticker', 'pebble', 'book', 'card', 'pencil', 'button', 'stamp'] as const
type Thing = CountingPicture | (typeof KEEPSAKES)[number]

const nouns = questionsSection('things')

/** In Chinese, a noun's measure word. */
const genders = questionsSection('genders')

/** Not two, which has a form of its own in Arabic. */
const SEVERAL = 3
const NAMES = ['Ana', 'Leo', 'Mia', 'Omar', 'Zoe', 'Ben', 'Luz', 'Kai', 'Nia', 'Sam', 'Eva', 'Ravi']

/** Message values for `{things}` and `{gender}`. Without a count, the noun is plural. */
export function nounValues(thing: Thing, count = SEVERAL): { things: Phrase; gender: Phrase } {
  return { things: nouns.phrase(thing, { count }), gender: genders.phrase(thing) }
}

/** Message values for a story: two children, and things of which there are always several. */
export function cast(random: Random, thing: Thing = random.pick(KEEPSAKES)) {
  const child = random.pick(NAMES)
  return { child, friend: random.pick(NAMES.filter((name) => name !== child)), ...nounValues(thing) }
}
