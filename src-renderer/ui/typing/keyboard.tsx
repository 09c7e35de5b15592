import './keyboard.css'
import { Delete, Globe, Space } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '../button.tsx'
import { language, translator } from '../language.ts'
import { languageMessages } from '../language-messages.ts'
import { messages } from '../messages.ts'
import type { OtherKeysProps } from './other-keys.tsx'
import { isPhone } from '../screen-size.ts'
import { withCharacter, withNextAccent, withoutLast } from './typing.ts'
import { useKeys } from '../use-keys.ts'
import { useLoaded } from '../use-loaded.ts'

const t = translator(messages)

const QWERTY = 'qwertyuiopasdfghjklñzxcvbnm-’'
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'
const FIRST_SCRIPTS: Readonly<Record<string, string>> = { ar: 'arabic', zh: 'chinese' }

interface Props {
  maxLength: number
  withDigits?: boolean
  onEdit: (edit: (text: string) => string) => void
  onDone: () => void
}

function LateKeys(props: OtherKeysProps) {
  const code = useLoaded(() => import('./other-keys.tsx'))
  return code ? (
    <code.OtherKeys {...props} />
  ) : (
    <>
      {Array.from({ length: props.room + 1 }, (_, place) => (
        <span key={place} />
      ))}
    </>
  )
}

/** Our own, since a system keyboard stays behind a fullscreen window. A real keyboard works as well. */
export function Keyboard({ maxLength, withDigits, onEdit, onDone }: Props) {
  const [script, setScript] = useState(FIRST_SCRIPTS[language.value] ?? 'latin')
  const [pinyin, setPinyin] = useState('')
  const letters = isPhone.value ? ALPHABET : QWERTY

  function type(character: string): void {
    setPinyin('')
    onEdit((text) => withCharacter(text, character, maxLength))
  }
  function turnTo(other: string): void {
    setPinyin('')
    setScript(other)
  }
  const erase = () => (pinyin ? setPinyin(pinyin.slice(0, -1)) : onEdit(withoutLast))
  const keyFor = (letter: string) => (
    <Button key={letter} class="key" onPress={() => type(letter)}>
      {letter.toUpperCase()}
    </Button>
  )
  useKeys((key) => {
    if (key === 'Enter') onDone()
    else if (key === 'Backspace') erase()
    else if (/^\P{C}$/u.test(key)) type(key)
    else return false
    return true
  })

  return (
    <div class="keyboard" data-quiet data-script={script} role="group" aria-label={t('keyboard')}>
      {withDigits && Array.from('1234567890', keyFor)}
      {script === 'latin' ? (
        <>
          {Array.from(letters, keyFor)}
          <Button class="key" look="sun" aria-label={t('accent')} onPress={() => onEdit(withNextAccent)}>
            é
          </Button>
        </>
      ) : (
        <LateKeys
          script={script}
          room={letters.length}
          pinyin={pinyin}
          onPinyin={setPinyin}
          onScript={turnTo}
          onType={type}
        />
      )}
      <Button
        class="key scripts"
        look="plum"
        aria-label={translator(languageMessages)('otherLetters')}
        onPress={() => turnTo(script === 'list' ? 'latin' : 'list')}
      >
        <Globe />
      </Button>
      <Button
        class="key space"
        look="blue"
        aria-label={pinyin || t('space')}
        onPress={() => pinyin || type(' ')}
      >
        {pinyin || <Space />}
      </Button>
      <Button class="key erase" look="berry" aria-label={t('backspace')} onPress={erase}>
        <Delete />
      </Button>
    </div>
  )
}
