// Anki's plain text export: `#key:value` lines, and then notes whose fields may be HTML.
const SEPARATORS = new Map(
  Object.entries({ comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' }),
)
const HEADER =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }))
/** It stops at the next one's start, so that unclosed ones cost no more than their length. */
const CLOZE = /\{\{c\d+::((?:(?!\{\{c|::).)*?)(?:::(?:(?!\{\{c).)*?)?\}\}/g

const withoutHtml = (field: string) =>
  field
    .replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, ' ')
    .replace(/<[a-z/!][^<>]*>/gi, '')
    .replace(/&(\w+|#\d{1,5}|#x[\da-f]{1,4});/gi, (all, name: string) =>
      name.startsWith('#')
        ? String.fromCodePoint(Number(name.replace('#', '0')))
        : (ENTITIES.get(name) ?? all),
    )

/** The first deletion becomes the blank, and any others are filled in. */
function withClozeAsked([text = '', back = '']: readonly string[]): string[] {
  const [first] = text.matchAll(CLOZE)
  return first ? [text.replace(first[0], '____').replace(CLOZE, '$1'), first[1] ?? ''] : [text, back]
}

/** Null unless it begins with Anki's headers. They are left as empty lines, so that rows keep their numbers. */
export function ankiExport(text: string) {
  const lines = text.split('\n')
  const count = lines.findIndex((line) => !line.startsWith('#'))
  const top = lines.slice(0, count < 0 ? undefined : count)
  const headers = new Map(
    top
      .map((line) => HEADER.exec(line))
      .flatMap((found) => (found ? [[found[1]?.toLowerCase(), found[2] ?? ''] as const] : [])),
  )
  if (headers.size === 0) return null
  const separator = headers.get('separator') ?? 'tab'
  const special = [...headers].flatMap(([key, value]) => (key?.endsWith(' column') ? Number(value) - 1 : []))
  const isHtml = headers.get('html')?.trim().toLowerCase() === 'true'
  return {
    text: [...top.map(() => ''), ...lines.slice(top.length)].join('\n'),
    delimiter: SEPARATORS.get(separator.trim().toLowerCase()) ?? (separator.charAt(0) || '\t'),
    frontAndBack: (cells: readonly string[]) =>
      withClozeAsked(
        cells
          .filter((_, at) => !special.includes(at))
          .map((field) => (isHtml ? withoutHtml(field) : field).replace(/\[sound:[^[\]]*\]/g, '')),
      ),
  }
}
