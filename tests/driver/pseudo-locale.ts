// A language pack that is longer than English and runs right to left, made as the manual says to make one.
import { parseMessage } from '#shared/text/icu.ts'
import { knowPacks } from '#shared/text/language.ts'
import { areaIn, loadLanguage } from '#shared/text/messages.ts'
import { ENGLISH } from '#shared/text/packs/all-english.ts'
import './words.ts'

export const PSEUDO = { code: 'qps', name: 'Pseudo', direction: 'rtl', decimalMark: '.' }

const LONGER_BY = 0.4
const FILLER = 'אבגד הוזח '

const lengthOf = (elements) =>
  elements.reduce((all, { type, value, children, options }) => {
    const branches = Object.values(options ?? {}).map((branch) => lengthOf(branch.value))
    return all + (type === 0 ? value.length : children ? lengthOf(children) : Math.max(0, ...branches))
  }, 0)

/** The filler goes after the message, where it cannot break its syntax. */
function lengthened(source) {
  const more = Math.round(LONGER_BY * lengthOf(parseMessage(source, 'en').message.getAst()))
  return `${source} ${''.padEnd(more, FILLER)}`.trim()
}

/** Gives its file. The tours can then name things in it too. */
export async function pseudoPack() {
  const messages = Object.fromEntries(
    [...ENGLISH].map(([id, source]) => [
      id,
      id.startsWith('languages/about') ? PSEUDO[id.split('/')[2]] : lengthened(source),
    ]),
  )
  knowPacks([PSEUDO])
  await loadLanguage(PSEUDO.code, async (_, area) => areaIn(messages, area))
  return JSON.stringify({ '@@locale': PSEUDO.code, ...messages })
}
