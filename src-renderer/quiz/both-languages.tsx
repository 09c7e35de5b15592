// For a newcomer: a question in the class's language, under their own.
import './both-languages.css'
import { Languages } from 'lucide-preact'
import { format } from '#shared/text/format.ts'
import { aboutLanguage } from '#shared/text/language.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import { language, otherLanguage, showsBoth } from '#ui/language.ts'
import { Typeset } from './typeset.tsx'

/** Null unless it would read differently there. A decimal mark alone is no difference. */
function otherFor(text: Phrase): string | null {
  const other = otherLanguage.value
  const lettersIn = (code: string) => format(text, code).replace(/\P{L}/gu, '')
  return other && lettersIn(other) !== lettersIn(language.value) ? other : null
}

export function InClassLanguage({ text }: { text: Phrase }) {
  const other = showsBoth.value && otherFor(text)
  return other ? (
    <span class="in-class-language" lang={other} dir={aboutLanguage(other).direction}>
      <Typeset text={text} language={other} />
    </span>
  ) : null
}

/** What makes a question answer to a tap, and the sign that it will. */
export function bothLanguages(texts: readonly Phrase[]) {
  const toggle = () => (showsBoth.value = !showsBoth.value)
  return texts.some(otherFor)
    ? { tap: { onPointerUp: toggle, 'data-interface': true }, sign: <Languages class="both-sign" /> }
    : { tap: {}, sign: null }
}
