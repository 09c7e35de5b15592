// Asks for text that the keyboard for names cannot type: a sentence, a sum or an address.
import '#ui/typing/keyboard.css'
import { useSignal } from '@preact/signals'
import { ArrowBigUp, ClipboardPaste, Delete, Space } from 'lucide-preact'
import { oneLine } from '#shared/decode-text.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '#ui/messages.ts'
import { isPhone } from '#ui/screen-size.ts'
import { withNextAccent, withoutLast } from '#ui/typing/typing.ts'
import { useKeys } from '#ui/use-keys.ts'
import type { AreaState } from './area-state.ts'
import { TypedLine } from './ask-text.tsx'
import { Dialog } from './dialog.tsx'
import { areaMessages } from './messages.ts'
import { usePaste } from './use-paste.ts'

const t = translator(areaMessages)
const key = translator(messages)

const KEYS = {
  wide: '1234567890qwertyuiopasdfghjkl?zxcvbnm./-',
  phone: '1234567890abcdefghijklmnopqrstuvwxyz?./-',
  signs: '1234567890+−×÷=<>%$¢°²³½¼()!¡¿,:;’“”_~&ñ',
}

interface Asked {
  title: string
  about?: string
  text?: string
  most: number
  /** Gives why it cannot be taken, or null. */
  faultIn?: (text: string) => string | null
  onDone: (text: string) => void
}

function FreeTextDialog({
  area,
  title,
  about,
  most,
  faultIn,
  onDone,
  ...first
}: Asked & { area: AreaState }) {
  const text = useSignal(first.text ?? '')
  const page = useSignal<'small' | 'capitals' | 'signs'>('small')
  const fault = useSignal<string | null>(null)

  function show(typed: string): void {
    fault.value = typed.length > most ? t('tooLong', { most }) : null
    if (!fault.value) text.value = typed
    if (page.value === 'capitals') page.value = 'small'
  }
  const type = (more: string) => show(text.value + more)

  function done(): void {
    const typed = oneLine(text.value)
    fault.value = faultIn?.(typed) ?? null
    if (fault.value) return
    area.close()
    onDone(typed)
  }

  useKeys((pressed) => {
    if (pressed === 'Enter') done()
    else if (pressed === 'Backspace') show(withoutLast(text.value))
    else if (/^\P{C}$/u.test(pressed)) type(pressed)
    else return false
    return true
  })
  const paste = usePaste(area, (copied) => type(oneLine(copied)))

  const letters = isPhone.value ? KEYS.phone : KEYS.wide
  const keys = { small: letters, capitals: letters.toUpperCase(), signs: KEYS.signs }[page.value]
  const turnTo = (other: typeof page.value) => ({
    'aria-pressed': page.value === other,
    onPress: () => (page.value = page.value === other ? 'small' : other),
  })
  return (
    <Dialog
      area={area}
      title={title}
      actions={
        <Button onPress={paste}>
          <ClipboardPaste /> {t('paste')}
        </Button>
      }
    >
      {fault.value ? (
        <p class="problem" role="alert">
          {fault.value}
        </p>
      ) : (
        about && <p>{about}</p>
      )}
      <TypedLine label={title} text={text.value} onDone={done} />
      <div class="keyboard free-keys" data-quiet role="group" aria-label={key('keyboard')}>
        {Array.from(keys, (character, at) => (
          <Button key={at} class="key" onPress={() => type(character)}>
            {character}
          </Button>
        ))}
        <Button class="key" look="sun" aria-label={t('capital')} {...turnTo('capitals')}>
          <ArrowBigUp />
        </Button>
        <Button class="key" look="sun" aria-label={t('signs')} {...turnTo('signs')}>
          +=
        </Button>
        <Button
          class="key"
          look="sun"
          aria-label={key('accent')}
          onPress={() => show(withNextAccent(text.value))}
        >
          é
        </Button>
        <Button class="key space" look="blue" aria-label={key('space')} onPress={() => type(' ')}>
          <Space />
        </Button>
        <Button
          class="key erase"
          look="berry"
          aria-label={key('backspace')}
          onPress={() => show(withoutLast(text.value))}
        >
          <Delete />
        </Button>
      </div>
    </Dialog>
  )
}

/** The key makes it a new dialog, even where it follows another at once. */
export const askFreeText = (area: AreaState, asked: Asked) =>
  area.open(<FreeTextDialog key={asked} area={area} {...asked} />)
