// What on a screen is not as its language should be: English that is left over, or mathematics that has been turned round.
import { IntlMessageFormat } from 'intl-messageformat'
import { aboutLanguage, LANGUAGES } from '#shared/text/language.ts'
import { readLocale } from '../../build/check-locales.ts'
import { PROBLEMS, SCIENCE, WORDS } from './coursework.ts'

const textIn = (elements) =>
  elements
    .map(({ type, value, children, options }) =>
      type === 0 ? value : textIn(children ?? Object.values(options ?? {}).flatMap((branch) => branch.value)),
    )
    .join(' ')

const texts = new Map()

/** All that a language's messages can say, without their syntax. */
export function allTextOf(language) {
  if (!texts.has(language))
    texts.set(
      language,
      Array.from(readLocale('locales', language).values(), (source) =>
        textIn(new IntlMessageFormat(source, 'en').getAst()),
      ).join(' '),
    )
  return texts.get(language)
}

const wordsIn = (text) => new Set(text.toLowerCase().match(/\p{Script=Latin}{3,}/gu))
const leftovers = new Map()

/** What the tours themselves have typed or imported, and addresses. */
const GIVEN =
  /English|Room \d+( roster)?|(Last|First) name|^Grade\b|How many stars\?|laptop \d\.json|CART-[\w-]+|Story Corner|Window|Front Desk|^Total$|Spelling|Science|Word problems|What comes next\?|school\.example|https?:\S+|--work/g
const withoutGiven = (line) =>
  [PROBLEMS, SCIENCE, WORDS]
    .flat(2)
    // Or the answer 7 would first be cut out of a question about 27 hens.
    .sort((a, b) => b.length - a.length)
    .reduce((left, given) => left.replace(given, ''), line)
    .replace(GIVEN, '')

/** October is “out.” in Portuguese. */
const monthsIn = (language) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2026, month, 15).toLocaleDateString(language, { month: 'short' }),
  ).join(' ')

function englishOnly(language) {
  if (!leftovers.has(language)) {
    const own = wordsIn(`${allTextOf(language)} ${monthsIn(language)}`)
    leftovers.set(language, new Set([...wordsIn(allTextOf('en'))].filter((word) => !own.has(word))))
  }
  return leftovers.get(language)
}

/** Runs in the page. What is marked as another language is left out. */
function lookAtPage() {
  const isOwn = (element) =>
    element.closest('[lang]').lang === document.documentElement.lang && !element.closest('[inert]')
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const lines = [...document.querySelectorAll('[aria-label]')].filter(isOwn).map(({ ariaLabel }) => ariaLabel)
  const backwards = []
  function boxOf(node, at) {
    const range = new Range()
    range.setStart(node, at)
    range.setEnd(node, at + 1)
    return range.getBoundingClientRect()
  }
  for (let node; (node = walker.nextNode());) {
    if (!isOwn(node.parentElement)) continue
    lines.push(node.data)
    // A sum, a negative number, or a name with an initial.
    for (const { 0: found, index } of node.data.matchAll(/\d ?[+−×÷=] ?[\d?]|−\d|[a-z] [A-Z]\./g)) {
      const [first, last] = [index, index + found.length - 1].map((at) => boxOf(node, at))
      if (first.width > 0 && first.top === last.top && first.left > last.left) backwards.push(node.data)
    }
  }
  const fixed = [
    ...document.querySelectorAll(
      '.logo, .number-pad, .pin-keys, .math, .figure, .model-label, .game-frame, bdi[dir=ltr]',
    ),
  ]
  return {
    lines,
    direction: document.dir,
    turned: fixed
      .filter((element) => getComputedStyle(element).direction !== 'ltr')
      .map(({ className }) => className)
      .concat(backwards),
  }
}

export async function languageFaults(page, language) {
  if (language === 'en') return []
  const { lines, direction, turned } = await page.evaluate(lookAtPage)
  const isLeftOver = (line) =>
    LANGUAGES.includes(language) &&
    [...wordsIn(withoutGiven(line))].some((word) => englishOnly(language).has(word))
  return [
    ...(direction === aboutLanguage(language).direction ? [] : [`the page runs ${direction}`]),
    ...turned.map((name) => `turned round: ${JSON.stringify(name)}`),
    ...new Set(lines.filter(isLeftOver).map((line) => `English: ${line.slice(0, 80)}`)),
  ]
}
