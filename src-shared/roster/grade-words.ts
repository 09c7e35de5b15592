// Grades, as schools write them.
import { GRADES, type Grade } from '../learning/grades.ts'

/** Lower case, with no accents or punctuation. */
export const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()

const ORDINALS = [
  'first one primero primer',
  'second two segundo',
  'third three tercero tercer',
  'fourth four cuarto',
  'fifth five quinto',
  'sixth six sexto',
  'seventh seven septimo',
  'eighth eight octavo',
  'ninth nine noveno freshman',
  'tenth ten decimo sophomore',
  'eleventh eleven undecimo junior',
  'twelfth twelve duodecimo senior',
].map((words) => words.split(' '))

const PRESCHOOL =
  /^(p ?k|pre ?k(g|inder(garten)?)?|t ?k|transitional ?k(indergarten)?|ps|pr|pre ?school|preescolar|nursery|infantil|infant ?toddler|[34]k|k[34]|jk|vpk|u?pk)( ?[34])?$/
const KINDERGARTEN = /^(k|kg|kn|kf|kdg|k5|5k|sk|kinder|kindergar[td]en)$/
const FILLER = /\b(grade|grado|gr|level|nivel|year|ano|curso|de|primaria)(?![a-z])|^g(?=\d)/g
const SECONDARY = /\b(secundaria|eso)\b/

/** From −1 for preschool to 13, or null. */
function numberOf(text: string): number | null {
  if (/^[-−]0?[12](\.0+)?$/.test(text.trim())) return -1
  const words = plain(text.replace(/^(\d+)[.,]0+$/, '$1'))
  const rest = words.replace(FILLER, ' ').replace(SECONDARY, '').replace(/\s+/g, ' ').trim()
  if (PRESCHOOL.test(rest)) return -1
  if (KINDERGARTEN.test(rest)) return 0
  // A letter after the number names a section, as in 3B.
  const [, digits] = /^(\d{1,2}) ?(?:st|nd|rd|th|o|er|ero|ro|do|to|mo|vo|no)?(?: ?[a-h])?$/.exec(rest) ?? []
  const number = digits
    ? Number(digits)
    : ORDINALS.findIndex((names) => names.includes(rest.replace(/ [a-h]$/, ''))) + 1 || null
  if (number === null || number > 13 || /[%-]\s*$|^\s*-/.test(text)) return null
  return SECONDARY.test(words) && number <= 4 ? number + 6 : number
}

export function readGrade(text: string): { grade: Grade; wasAbove: boolean } | null {
  const number = numberOf(text)
  return number === null ? null : { grade: GRADES[number + 1] ?? '8', wasAbove: number > 8 }
}
