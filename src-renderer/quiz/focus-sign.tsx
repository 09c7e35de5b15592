import './focus-sign.css'
import type { Focus } from '#shared/learning/grades.ts'
import type { PictureName } from '#shared/pictures.ts'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { messages } from './messages.ts'

const SIGNS: Record<Focus, { text: string } | { picture: PictureName }> = {
  mixed: { picture: 'game-die' },
  counting: { text: '123' },
  addition: { text: '+' },
  subtraction: { text: '−' },
  multiplication: { text: '×' },
  division: { text: '÷' },
  fractions: { picture: 'pizza' },
  algebra: { picture: 'balance-scale' },
  geometry: { picture: 'triangular-ruler' },
  measurement: { picture: 'bar-chart' },
}

export const focusName = (focus: Focus) => translator(messages)('focus', { focus })

/** A focus as a sign, for children who cannot read its name. */
export function FocusSign({ focus }: { focus: Focus }) {
  const sign = SIGNS[focus]
  return (
    <strong class="focus-sign" aria-hidden="true">
      {'picture' in sign ? (
        <Picture name={sign.picture} />
      ) : (
        <span data-length={sign.text.length}>{sign.text}</span>
      )}
    </strong>
  )
}
