import './number-pad.css'
import { Check, Delete, Space } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import type { Typing } from '#shared/learning/questions/typing.ts'
import { aboutLanguage } from '#shared/text/language.ts'
import { Button } from '#ui/button.tsx'
import { language, translator } from '#ui/language.ts'
import { useFit } from '#ui/use-fit.ts'
import { messages } from '../messages.ts'

const t = translator(messages)

interface Props {
  typing: Typing
  text: string
  disabled: boolean
  /** Named as on a real keyboard. */
  onKey: (key: string) => void
  /** Goes beside what has been typed. */
  children: ComponentChildren
}

export function NumberPad({ typing: { keys, unit }, text, disabled, onKey, children }: Props) {
  const { decimalMark } = aboutLanguage(language.value)
  const field = useFit(text)
  const key = (
    name: string,
    place: string,
    face: ComponentChildren,
    label?: string,
    look: 'cream' | 'blue' | 'berry' | 'green' = 'blue',
  ) => (
    <Button
      key={name}
      look={look}
      style={{ gridArea: place }}
      aria-label={label}
      disabled={disabled}
      onPress={() => onKey(name)}
    >
      {face}
    </Button>
  )
  return (
    <div
      class="number-pad"
      data-quiet
      role="group"
      aria-label={t('pad')}
      data-signs={Object.values(keys).filter(Boolean).length}
    >
      <div class="answer-row">
        <div
          class="answer-field"
          ref={field}
          role="textbox"
          aria-readonly="true"
          aria-label={t('yourAnswer')}
        >
          <span data-fit>
            {unit === '$' && <small>$</small>}
            <span class="typed">{text.replaceAll('-', '−')}</span>
            {unit && unit !== '$' && <small>{unit}</small>}
          </span>
        </div>
        {children}
      </div>
      {Array.from('1234567890', (digit) => key(digit, `d${digit}`, digit, undefined, 'cream'))}
      {keys.fraction && key('/', 'bar', <span class="bar-sign" />, t('fractionBar'))}
      {keys.fraction && key(' ', 'space', <Space />, t('space'))}
      {keys.point && key(decimalMark, 'point', decimalMark, t('point'))}
      {keys.minus && key('-', 'minus', '−', t('minus'))}
      {key('Backspace', 'erase', <Delete />, t('erase'), 'berry')}
      {key('Enter', 'check', <Check />, t('check'), 'green')}
    </div>
  )
}
