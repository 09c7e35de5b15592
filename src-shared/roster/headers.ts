// What a column holds, going by its header.
import { plain } from './grade-words.ts'

/** `name` has the given name first, unless there is a comma. `reversed` has the family name first. */
export const CHOOSABLE_ROLES = ['given', 'family', 'name', 'reversed', 'grade', 'class', 'ignore'] as const
export type Role = (typeof CHOOSABLE_ROLES)[number] | 'kind' | 'status'
/** A `private` column is never guessed to be anything else, or shown. */
export type Heading = Role | 'nickname' | 'username' | 'private'

const WHOSE =
  /\b(students?|pupils?|learners?|childs?|scholars?|legal|current|required|user(?= (first|last|type|role))|s|of|the|del|de|la|el|alumn[oa]s?|estudiantes?|nin[oa]s?|a|as)\b/g

const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  [
    'private',
    /pass|contrasena|clave|\bpin\b|birth|\bdob\b|nacimiento|mail|correo|phone|telefono|address|direccion|parent|guardian|mother|father|contact|padre|madre|tutor|acudiente|gender|\bsex|genero/,
  ],
  ['username', /^(user ?name|login|(nombre )?usuario)/],
  [
    'reversed',
    /^((last|family|sur) ?(name)? (and )?(first|given) ?(name)?( middle| mi)?|lastfirst|sortable name|name last first.*|apellidos? (y )?nombres?)$/,
  ],
  [
    'name',
    /^((full|complete|display) ?name|names?|student ?name|name first last|first (name )?(and )?last( name)?|nombres? completos?|nombres? (y )?apellidos?|nom)$/,
  ],
  ['given', /^((first|given|fore|christian) ?(names?)?|f ?name|(primer )?nombres?( pila)?|prenom)$/],
  [
    'family',
    /^((last|family|sur) ?(names?)?|l ?name|last initial|(primer |segundo )?apellidos?( [pm]aterno| [12])?|[pm]aterno)$/,
  ],
  ['nickname', /^(preferred|nick) ?(first )?name$/],
  ['grade', /^(grades?|grade ?(level|lvl)|gr|grd|year( group)?|grado( escolar)?|nivel|curso)$/],
  [
    'class',
    /^(class(room| name)?|home ?room( name| number)?|room|section( name)?|group|clase|grupo|salon|aula|seccion|enrolled in|enrollment enrolled in)$/,
  ],
  ['kind', /^(roles?|type|rol|tipo)( type)?$/],
  ['status', /^((enrollment )?status( read only)?|estado)$/],
  [
    'ignore',
    /\b(id|number|no|num|numero|matricula|middle|teacher|school|date|fecha|score|total|notes?|age|edad)\b|id$/,
  ],
]

export function headingOf(cell: string): Heading | null {
  const whole = plain(cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
  if (whole.length > 60) return null
  if (/^(students?|pupils?|learners?|child(ren)?|alumn[oa]s?( as?)?|estudiantes?)$/.test(whole)) return 'name'
  // Some systems repeat the header in brackets, as in `Full name (FULL_NAME)`.
  const forms = [whole, plain(cell.replace(/[([].*/, ''))].map((form) =>
    form.replace(WHOSE, '').replace(/\s+/g, ' ').trim(),
  )
  return HEADINGS.find(([, pattern]) => forms.some((form) => pattern.test(form)))?.[0] ?? null
}

export const isNaming = (heading: Heading | null) =>
  ['given', 'family', 'name', 'reversed', 'nickname', 'username'].includes(heading ?? '')

const ROWS_SEARCHED = 30

/** The row that looks most like a header, or −1. A title may have a word such as “Students” in it. */
export function headerRowOf(rows: readonly (readonly string[])[]): number {
  const scores = rows.slice(0, ROWS_SEARCHED).map((row) => {
    const headings = row.map(headingOf)
    const isWhole =
      headings.filter(isNaming).length > 1 ||
      headings.includes('grade') ||
      !row.some((cell) => /\d{3}|@/.test(cell))
    return headings.some(isNaming) && isWhole ? headings.filter((heading) => heading !== null).length : 0
  })
  const best = Math.max(0, ...scores)
  return best > 0 ? scores.indexOf(best) : -1
}
