// Wrong options for an item that was given none.
import type Fraction from 'fraction.js'
import type { Item, QuestionSet } from '../../documents/coursework.ts'
import { exact, run, written, type Exact } from '../../learning/math/numbers.ts'
import { wrongOptions } from '../../learning/questions/options.ts'
import type { Random } from '../../random.ts'
import type { Language } from '../../text/language.ts'
import { numbersIn, writtenNumber, type WrittenNumber } from '../written-number.ts'

const WANTED = 3
/** Of other items' answers, so many that are most like the right one are drawn from. */
const LIKELIEST = 6
/** Another operation's result is believable only so near. */
const MOST_TIMES_OFF = 6
const OPPOSITES: Readonly<Record<Language, readonly string[]>> = {
  en: ['true false', 'yes no'],
  es: ['verdadero falso', 'sí no'],
  ar: ['صح خطأ', 'نعم لا'],
  zh: ['对 错', '是 否'],
  fr: ['vrai faux', 'oui non'],
  pt: ['verdadeiro falso', 'sim não'],
}

function decimalPlacesOf({ digits, value }: WrittenNumber): number {
  const [, last = ''] = /[.,](\d+)$/.exec(digits) ?? []
  // The last group of 1,200 is no decimal part.
  return value.abs().equals(BigInt(digits.replace(/\D/g, '') || 0)) ? 0 : last.length
}

/** As the teacher wrote the answer: the same places and marks, or pieces of the same size. */
function notationOf(number: WrittenNumber) {
  const { digits, shape } = number
  const places = decimalPlacesOf(number)
  const point = places > 0 ? digits.charAt(digits.length - places - 1) : ''
  const [group = ''] = /(?<=\d)[., ](?=\d{3})/.exec(places > 0 ? digits.slice(0, -places - 1) : digits) ?? []
  const bottom = Number(/\/(\d+)$/.exec(digits)?.[1] ?? number.value.d)
  const minus = digits.startsWith('-') ? '-' : '−'
  return (given: Exact): string => {
    const size = exact(given).abs()
    const sign = exact(given).lt(0) ? minus : ''
    if (shape === 'mixed') return sign + size.toFraction(true)
    if (shape === 'fraction')
      return sign + (size.mul(bottom).d === 1n ? `${size.mul(bottom).n}/${bottom}` : size.toFraction())
    const all = String(size.mul(10n ** BigInt(places)).n).padStart(places + 1, '0')
    const whole = all.slice(0, all.length - places).replace(/\B(?=(\d{3})+$)/g, group)
    return sign + whole + point + all.slice(all.length - places)
  }
}

/** What comes of the wrong operation on the question's last two numbers. */
function otherOperations(question: string, language: Language): Fraction[] {
  const [a, b] = numbersIn(question, language).slice(-2)
  return a && b ? [a.add(b), a.sub(b).abs(), a.mul(b)] : []
}

function nearMissesOf(number: WrittenNumber, others: readonly Fraction[]): Fraction[] {
  const { value, shape, digits } = number
  const around = (gap: Exact, count: number) =>
    run(1, count).flatMap((steps) => [value.add(exact(gap).mul(steps)), value.sub(exact(gap).mul(steps))])
  if (shape !== 'decimal')
    return [
      ...around(exact(1).div(Number(/\/(\d+)$/.exec(digits)?.[1] ?? value.d)), 3),
      ...[value.d + 1n, value.d * 2n].map((bottom) =>
        exact(1)
          .mul(value.s * value.n)
          .div(bottom),
      ),
    ].filter(({ d }) => d > 1n)
  const least = exact(1).div(10n ** BigInt(decimalPlacesOf(number)))
  // Beside 40 or 2.50, only round numbers are believable.
  const [, zeros = ''] = /[1-9](0*)$/.exec(written(value.div(least))) ?? []
  const gap = least.mul(10n ** BigInt(zeros.length))
  const isBelievable = (other: Fraction) =>
    other.div(zeros.length > 1 ? gap : least).d === 1n &&
    other.lte(value.abs().mul(MOST_TIMES_OFF)) &&
    other.mul(MOST_TIMES_OFF).gte(value.abs())
  return [
    ...others.filter(isBelievable),
    ...around(gap, 3),
    ...(value.abs().gt(gap.mul(20)) ? around(gap.mul(10), 1) : []),
    ...(value.lt(0) ? [value.neg()] : []),
  ]
}

export function wrongNumbers(item: Item, language: Language, random: Random): string[] {
  const number = writtenNumber(item.answer, language)
  if (!number) return []
  const draft = {
    answer: number.value,
    nearMisses: nearMissesOf(number, otherOperations(item.question, language)),
    notation: notationOf(number),
    ...(number.value.lte(0) && { least: number.value.lt(0) ? ('any' as const) : 0 }),
    workedSteps: [],
  }
  return wrongOptions(draft, { count: WANTED, below: random.int(0, WANTED) }, random).map(
    ({ label }) => number.before + label + number.after,
  )
}

function oppositeOf(answer: string, language: Language): string | undefined {
  const pairs = [OPPOSITES[language] ?? [], ...Object.values(OPPOSITES)].flat().map((pair) => pair.split(' '))
  const plain = answer.toLowerCase()
  const other = pairs.find((pair) => pair.includes(plain))?.find((word) => word !== plain)
  if (!other || answer === plain) return other
  return answer === answer.toUpperCase()
    ? other.toUpperCase()
    : other.charAt(0).toUpperCase() + other.slice(1)
}

/** Words are borrowed from the list's other answers. A list with no other gives none. */
export function wrongAnswersFor(
  item: Item,
  { items, language }: Pick<QuestionSet, 'items' | 'language'>,
  random: Random,
): string[] {
  if (item.wrong.length > 0) return item.wrong
  if (writtenNumber(item.answer, language)) return wrongNumbers(item, language, random)
  const opposite = oppositeOf(item.answer, language)
  if (opposite) return [opposite]
  const rightOnes = new Set(
    items.filter(({ question }) => question === item.question).map(({ answer }) => answer.toLowerCase()),
  )
  const others = new Set(
    items
      .filter(({ isSpelling, answer }) => !isSpelling && !rightOnes.has(answer.toLowerCase()))
      .map(({ answer }) => answer)
      .filter((answer) => !writtenNumber(answer, language) && !oppositeOf(answer, language)),
  )
  const unlikeness = (other: string) => Math.abs(Math.log(other.length / item.answer.length))
  const likeliest = random.shuffle([...others]).sort((a, b) => unlikeness(a) - unlikeness(b))
  return random.shuffle(likeliest.slice(0, LIKELIEST)).slice(0, WANTED)
}
