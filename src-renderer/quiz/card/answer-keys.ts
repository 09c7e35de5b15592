// Answering from a real keyboard: type the number, or an option's first letter.
import { plainSigns } from '#shared/learning/questions/typed-answer.ts'
import { language, say } from '#ui/language.ts'
import type { CardPlay } from './card-play.ts'

/** Says whether it used the key. */
export function answerByKey(card: CardPlay, pressed: string): boolean {
  const key = /^\p{Nd}$/u.test(pressed) ? plainSigns(pressed) : pressed
  const { attempt, stage, built } = card.flow
  const { options, typing, spelling } = attempt.prompt
  const isForAnswer = /^\P{C}$/u.test(key) || (card.isTyping && ['Enter', 'Backspace'].includes(key))
  if (stage === 'explained' || stage === 'planning') return false
  if (built && key === 'Enter') {
    card.check()
    return true
  }
  if (built || !isForAnswer) return false
  if (typing ?? spelling) {
    // Enter must now check the answer, and not press whichever button had the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    card.key(key, language.value)
    return true
  }
  const labels = options.map(({ label, figure }) => (figure ? '' : say(label)))
  const [only, another] = labels.flatMap((label, index) =>
    label.toLowerCase().startsWith(key.toLowerCase()) ? [index] : [],
  )
  if (only === undefined || another !== undefined || (/\d/.test(key) && labels[only] !== key)) return false
  card.pick(only)
  return true
}
