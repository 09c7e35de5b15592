// Turns written mathematics into words that a voice can read.
import { format, runsOf } from '../../text/format.ts'
import { aboutLanguage, type Language } from '../../text/language.ts'
import type { KeyOf } from '../../text/messages.ts'
import type { MessageValues, Phrase } from '../../text/phrase.ts'
import { questionsSection } from '../messages.ts'
import { piecesOf, type Piece } from './notation.ts'

const messages = questionsSection('spoken')
const word = (language: Language, key: KeyOf<typeof messages>, values?: MessageValues) =>
  format(messages.phrase(key, values), language)

const SIGNS = ['+', '−', '×', '÷', '=', '<', '>', '≈', 'π', '%', '°', '¢', '(', ')'] as const
const NAMED_BOTTOMS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', '12', '100']

function sayFraction(top: string, bottom: string, language: Language): string {
  if (!NAMED_BOTTOMS.includes(bottom) || top === '?') return word(language, 'over', { top, bottom })
  return top === '1'
    ? word(language, 'piece', { bottom })
    : word(language, 'pieces', { top: Number(top), bottom })
}

function sayPiece(piece: Piece, language: Language): string {
  if (piece.kind === 'power')
    return ` ${word(language, 'power', { exponent: piece.exponent.replace('x', word(language, 'letter', { letter: 'x' })) })} `
  if (piece.kind === 'root') return word(language, 'root', { cube: String(piece.cube), of: piece.of })
  if (piece.kind !== 'fraction')
    return piece.kind === 'plain' ? piece.text : ` ${word(language, 'letter', { letter: piece.text })} `
  const fraction = sayFraction(piece.top, piece.bottom, language)
  return piece.whole ? word(language, 'mixed', { whole: piece.whole, fraction }) : fraction
}

function sayMath(text: string, language: Language): string {
  const plainer = text
    .replace(/(?<=\d)\u00a0(?=\d)/g, '')
    .replace(/(?<=\d)(?=\()/g, ' × ')
    // Brackets round one number, or round a point's two, group nothing that can be heard.
    .replace(/\((−?[\d.,/]+(?:[,;] −?\d+)?)\)(?![²³⁴])/g, '$1')
    .replace(/−(?=\S)/g, '‹')
  // A voice would take a point's “2, 9” for a decimal.
  const parted =
    aboutLanguage(language).decimalMark === ',' ? plainer.replace(/(?<=\d), (?=[‹\d])/g, '; ') : plainer
  const words = piecesOf(parted)
    .map((piece) => sayPiece(piece, language))
    .join('')
    .replace(/\|(.+?)\|/g, (_, number: string) => word(language, 'absolute', { number }))
    // A time has no spaces round its colon, and a voice can read it as it stands.
    .replaceAll(' : ', () => ` ${word(language, 'ratio')} `)
    .replace(/\$(\d+)[.,](\d\d)(?!\d)/g, (_, dollars: string, cents: string) =>
      word(language, 'dollarsAndCents', { dollars: Number(dollars), cents: Number(cents) }),
    )
    .replace(/\$(\d+(?:[.,]\d+)*|\?)/g, (_, amount: string) => word(language, 'dollars', { amount }))
    .replace(/([‹−]?\d+(?:[.,]\d+)?)%/g, (_, number: string) => word(language, 'percentOf', { number }))
    .replace('…', () => `, ${word(language, 'onward')}`)
    .replace(/‹|−(?=\d)/g, () => `${word(language, 'negative')} `)
  return SIGNS.reduce((said, sign) => said.replaceAll(sign, () => ` ${word(language, sign)} `), words)
}

/** Saying signs leaves spaces and commas to spare. */
const smoothed = (said: string) =>
  said
    .replace(/ +/g, ' ')
    .replace(/ (?=[.,:]|\?$)|,(?= ?[,.?]| ?$)/g, '')
    .replace(/ (?=[؟،。，？！：、])/g, '')
    .trim()

export const spoken = (text: Phrase, language: Language): string =>
  smoothed(
    runsOf(text, language)
      .map((run) => (run.isMath ? sayMath(run.text, language) : run.text))
      .join(''),
  )

/** A question's line of mathematics. Unless words have `asked` something already, it is put as a question. */
export function spokenMath(line: Phrase, language: Language, asked: boolean): string {
  const math = format(line, language)
  const expression = /^([^?=]+) = \?$/.exec(math)?.[1]
  if (expression && !asked)
    return word(language, 'whatIs', { expression: smoothed(sayMath(expression, language)) })
  const sentence = smoothed(
    sayMath(
      math.replaceAll('\n', '. ').replace(/[,;] \?/g, () => `, ${word(language, 'blank')}`),
      language,
    ),
  )
    .replaceAll('?', () => ` ${word(language, 'blank')} `)
    .replace(/ +/g, ' ')
    .replace(/ (?=[.,]|$)|^ /g, '')
  return asked ? `${sentence}.` : word(language, 'fillIn', { sentence })
}
