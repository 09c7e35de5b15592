// What a key does to a name. There is no Shift for a child to find.

const ACCENTS = [
  'aáàâäãåăą',
  'eéèêëę',
  'iíïî',
  'oóôöõøœơ',
  'uúüùûư',
  'nñń',
  'cçčć',
  'sšşś',
  'zžż',
  'lł',
  'dđ',
  'gğ',
  'yýÿ',
  ' -’',
]

export function withCharacter(text: string, character: string, maxLength: number): string {
  const startsWord = /(^|[ \-’'])$/.test(text)
  if (startsWord && character === ' ') return text
  const longer = (text + (startsWord ? character.toUpperCase() : character)).normalize('NFC')
  return longer.length > maxLength ? text : longer
}

export const withoutLast = (text: string): string => Array.from(text).slice(0, -1).join('')

/** Gives the last letter its next accent, and in the end none again. */
export function withNextAccent(text: string): string {
  const last = text.slice(-1)
  const plain = last.toLowerCase()
  const family = ACCENTS.find((letters) => last !== '' && letters.includes(plain))
  if (!family) return text
  const next = family.charAt((family.indexOf(plain) + 1) % family.length)
  return text.slice(0, -1) + (last === plain ? next : next.toUpperCase())
}
