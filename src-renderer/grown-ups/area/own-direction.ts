// A stored question or answer is plain text, in whichever language the child played.
import { leftToRight } from '#shared/text/format.ts'
import { aboutLanguage } from '#shared/text/language.ts'
import { language } from '#ui/language.ts'

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u
const SUM = /[−(√?$]*\d[\d.,²³%)]*(?:[\s/:+−×÷=<>≈^()√?$]+[\d?][\d.,²³%)]*)+|−\d[\d.,]*/g

/** Unseen marks keep it, and any sum in it, from being turned round by words that run the other way. */
export function inOwnDirection(text: string): string {
  if (RIGHT_TO_LEFT.test(text)) return `\u2067${text.replace(SUM, leftToRight)}\u2069`
  return aboutLanguage(language.value).direction === 'rtl' ? leftToRight(text) : text
}
