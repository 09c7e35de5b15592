import './letter-pad.css'
import { Check, Delete, Space } from 'lucide-preact'
import { spellingMessages } from '#shared/coursework/messages.ts'
import type { Spelling } from '#shared/learning/questions/question.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { useFit } from '#ui/use-fit.ts'
import { messages } from '../messages.ts'
import { AgainButton } from './heard-word.tsx'

const t = translator(messages)

interface Props {
  spelling: Spelling
  text: string
  disabled: boolean
  /** Named as on a real keyboard. */
  onKey: (key: string) => void
}

/** In the order of the alphabet, which children learn before a keyboard's. */
export function LetterPad({ spelling, text, disabled, onKey }: Props) {
  const field = useFit(text)
  const words = translator(spellingMessages)
  return (
    <div class="letter-pad" data-quiet role="group" aria-label={words('letters')}>
      <div class="spelled-row">
        <AgainButton spelling={spelling} />
        <div class="spelled" ref={field} role="textbox" aria-readonly="true" aria-label={t('yourAnswer')}>
          <span data-fit lang={spelling.language}>
            {text}
          </span>
        </div>
        <Button look="berry" aria-label={t('erase')} disabled={disabled} onPress={() => onKey('Backspace')}>
          <Delete />
        </Button>
        <Button look="green" aria-label={t('check')} disabled={disabled} onPress={() => onKey('Enter')}>
          <Check />
        </Button>
      </div>
      <div class="letter-keys" lang={spelling.language}>
        {spelling.keys.map((key) => (
          <Button
            key={key}
            look={/[aeiou]/.test(key.normalize('NFD')) ? 'sun' : 'cream'}
            aria-label={key === ' ' ? words('space') : undefined}
            disabled={disabled}
            onPress={() => onKey(key)}
          >
            {key === ' ' ? <Space /> : key}
          </Button>
        ))}
      </div>
    </div>
  )
}
