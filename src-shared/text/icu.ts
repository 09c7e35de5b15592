import { IntlMessageFormat } from 'intl-messageformat'
import { localeOf, type Language } from './language.ts'

type Elements = ReturnType<IntlMessageFormat['getAst']>

function placeholdersIn(elements: Elements): { name: string; isPlain: boolean; isShown: boolean }[] {
  return elements.flatMap((element) => {
    if ('children' in element) return placeholdersIn(element.children)
    // The library's numbers for literal text, and for a plain `{name}`.
    const type: number = element.type
    if (!('value' in element) || type === 0) return []
    const branches = 'options' in element ? Object.values(element.options) : []
    return [
      {
        name: element.value,
        isPlain: type === 1,
        isShown:
          branches.length === 0 || branches.some(({ value }) => value.some((part) => !('value' in part))),
      },
      ...branches.flatMap(({ value }) => placeholdersIn(value)),
    ]
  })
}

const HAS_SYNTAX = /[{<]|'['}]/
const parsedAhead = new Map<string, Elements>()

/**
 * The build gives these for the first screens' messages, so that the parser can wait until later ones load.
 * @public
 */
export function knowParsed(messages: readonly (readonly [source: string, Elements])[]): void {
  for (const [source, elements] of messages) parsedAhead.set(source, elements)
}

export const needsParsing = (source: string): boolean => HAS_SYNTAX.test(source)

/** Throws on a message that is not ICU. */
export function parseMessage(source: string, language: Language) {
  const elements = needsParsing(source) ? (parsedAhead.get(source) ?? source) : [{ type: 0, value: source }]
  const message = new IntlMessageFormat(elements, localeOf(language))
  const placeholders = placeholdersIn(message.getAst())
  return {
    message,
    names: new Set(placeholders.map(({ name }) => name)),
    /** Those whose value is written out, by name or as a plural's #. */
    shown: new Set(placeholders.filter(({ isShown }) => isShown).map(({ name }) => name)),
    /** Those that choose a plural or a branch, or that the message formats itself. */
    choosers: new Set(placeholders.filter(({ isPlain }) => !isPlain).map(({ name }) => name)),
  }
}
