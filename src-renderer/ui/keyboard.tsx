import './keyboard.css'
import { Delete, Space } from 'lucide-preact'
import { Button } from './button.tsx'
import { translator } from './language.ts'
import { messages } from './messages.ts'
import { isPhone } from './screen-size.ts'
import { withCharacter, withNextAccent, withoutLast } from './typing.ts'
import { useKeys } from './use-keys.ts'

const t = translator(messages)

const QWERTY = 'qwertyuiopasdfghjklñzxcvbnm-’'
const ALPHABET = 'abcdefghijklmnñopqrstuvwxyz'

interface Props {
  maxLength: number
  withDigits?: boolean
  onEdit: (edit: (text: string) => string) => void
  onDone: () => void
}

/** Our own, since a system keyboard stays behind a fullscreen window. A real keyboard works as well. */
export function Keyboard({ maxLength, withDigits, onEdit, onDone }: Props) {
  const type = (character: string) => onEdit((text) => withCharacter(text, character, maxLength))
  useKeys((key) => {
    if (key === 'Enter') onDone()
    else if (key === 'Backspace') onEdit(withoutLast)
    else if (/^\P{C}$/u.test(key)) type(key)
    else return false
    return true
  })

  return (
    <div class="keyboard" data-quiet role="group" aria-label={t('keyboard')}>
      {Array.from((withDigits ? '1234567890' : '') + (isPhone.value ? ALPHABET : QWERTY), (letter) => (
        <Button key={letter} class="key" onPress={() => type(letter)}>
          {letter.toUpperCase()}
        </Button>
      ))}
      <Button class="key" look="sun" aria-label={t('accent')} onPress={() => onEdit(withNextAccent)}>
        é
      </Button>
      <Button class="key space" look="blue" aria-label={t('space')} onPress={() => type(' ')}>
        <Space />
      </Button>
      <Button class="key erase" look="berry" aria-label={t('backspace')} onPress={() => onEdit(withoutLast)}>
        <Delete />
      </Button>
    </div>
  )
}
