import { plain } from './grade-words.ts'

export interface Name {
  name: string
  familyName: string
}

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i
const TITLE =
  /^(mr|mrs|ms|mx|miss|dr|dra|sr|sra|srta|prof|profe|profesora?|maestr[oa]|teacher|coach|docente)(\.| |:|$)|\((teacher|coach|maestr[oa]|docente)\)/i
const TALLY =
  /^(((grand|sub|class|group) ?)?(totals?|totale?s|averages?|avg|mean|median|count|sum|promedio|suma)( (of |de )?(students|pupils|alumnos|estudiantes|class|general|grupo|enrolled|enrollment|boys|girls|rows))?( \d+)*|(points|puntos) pos+ibles?|max(imum)? (points|score)|due date|test student|student test|\d+ (students|pupils|records|rows|alumnos|estudiantes)( total)?|(page|pagina) \d.*|(printed|generated|exported|created|source|note|impreso|generado|fuente|nota) .*|end of .*)$/
const HEADING =
  /\b(roster|class ?list|student list|attendance|lista|homeroom|(school|elementary|academy|escuela|colegio|class|clase|grade|grado)( |$).*|(room|period|salon|grupo|aula) \w{1,4}$)/

/** A teacher, a total or a title. */
export const isNotAPupil = (name: string) =>
  TITLE.test(name) ||
  TALLY.test(plain(name)) ||
  (HEADING.test(plain(name)) && /\d|\s.*\s|list|roster|school|[’']s /i.test(name))

export function splitName(text: string, order: 'name' | 'reversed'): Name {
  // A typed list may be numbered or bulleted.
  const whole = text.replace(/^(\d{1,3}[.)]? +|\d{1,3}[.)]|[•·*–-] +)(?=\p{L})/u, '')
  const parts = whole
    .split(/[,，]/)
    .map((part) => part.trim())
    .filter(Boolean)
  const suffixes = parts.slice(1).filter((part) => SUFFIX.test(part))
  const [first = '', ...rest] = parts.filter((part) => !suffixes.includes(part))
  const words = first.split(' ')
  // With two family names and no comma, the given name starts at the third word.
  const cut = order === 'name' ? 1 : Math.min(2, words.length - 1)
  const [before, after] =
    rest.length > 0 ? [first, rest.join(' ')] : [words.slice(0, cut).join(' '), words.slice(cut).join(' ')]
  const [name, family] = rest.length > 0 || order === 'reversed' ? [after, before] : [before, after]
  return { name, familyName: [family, ...suffixes].join(' ').trim() }
}
