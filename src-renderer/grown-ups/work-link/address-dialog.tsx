// Asks for a web address, which the keyboard for names cannot type.
import '#ui/keyboard.css'
import { useSignal } from '@preact/signals'
import { ArrowBigUp, ClipboardPaste, Delete } from 'lucide-preact'
import { useEffect } from 'preact/hooks'
import * as v from 'valibot'
import { AddressSchema } from '#shared/sync/address.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '#ui/messages.ts'
import { isPhone } from '#ui/screen-size.ts'
import { withoutLast } from '#ui/typing.ts'
import { useKeys } from '#ui/use-keys.ts'
import { Dialog } from '../area/dialog.tsx'
import type { AreaState } from '../area/area-state.ts'
import { areaMessages, workLinkMessages } from '../area/messages.ts'

const t = translator(workLinkMessages)

const QWERTY = '1234567890qwertyuiopasdfghjkl-zxcvbnm./:_~'
const ALPHABET = '1234567890abcdefghijklmnopqrstuvwxyz-./:_~'
const LONGEST = 300

/** As people type one, or copy it from a browser that has a game open. */
const tidied = (typed: string) =>
  typed
    .trim()
    .replace(/[?#].*/s, '')
    .replace(/^(?![a-z]+:\/)/i, 'https://')

interface Props {
  area: AreaState
  address: string
  /** With none, to forget it. */
  onDone: (address: string | undefined) => void
}

export function AddressDialog({ area, address, onDone }: Props) {
  const text = useSignal(address)
  const isShifted = useSignal(false)
  const isRefused = useSignal(false)

  function show(typed: string): void {
    text.value = typed.slice(0, LONGEST)
    isShifted.value = isRefused.value = false
  }

  function done(): void {
    const read = v.safeParse(AddressSchema, tidied(text.value))
    isRefused.value = !read.success && text.value.trim() !== ''
    if (isRefused.value) return
    area.close()
    onDone(read.success ? read.output : undefined)
  }

  useKeys((key) => {
    if (key === 'Enter') done()
    else if (key === 'Backspace') show(withoutLast(text.value))
    else if (/^\P{C}$/u.test(key)) show(text.value + key)
    else return false
    return true
  })
  useEffect(() => {
    const pasted = ({ clipboardData }: ClipboardEvent) => show(clipboardData?.getData('text/plain') ?? '')
    addEventListener('paste', pasted)
    return () => removeEventListener('paste', pasted)
  }, [])

  const keys = isPhone.value ? ALPHABET : QWERTY
  return (
    <Dialog
      area={area}
      title={t('address')}
      actions={
        <Button onPress={() => area.run(async () => show(await area.call('readClipboard', null)))}>
          <ClipboardPaste /> {t('paste')}
        </Button>
      }
    >
      {isRefused.value ? (
        <p class="problem" role="alert">
          {t('badAddress')}
        </p>
      ) : (
        <p>{t('addressAbout')}</p>
      )}
      <div class="typing">
        <p role="textbox" aria-readonly="true" aria-label={t('address')} dir="ltr">
          <span>{text.value}</span>
        </p>
        <Button look="green" onPress={done}>
          {translator(areaMessages)('done')}
        </Button>
      </div>
      <div class="keyboard" data-quiet role="group" aria-label={translator(messages)('keyboard')}>
        {Array.from(isShifted.value ? keys.toUpperCase() : keys, (key, at) => (
          <Button key={at} class="key" onPress={() => show(text.value + key)}>
            {key}
          </Button>
        ))}
        <Button
          class="key"
          look="sun"
          aria-label={t('capital')}
          aria-pressed={isShifted.value}
          onPress={() => (isShifted.value = !isShifted.value)}
        >
          <ArrowBigUp />
        </Button>
        <Button
          class="key erase"
          look="berry"
          aria-label={translator(messages)('backspace')}
          onPress={() => show(withoutLast(text.value))}
        >
          <Delete />
        </Button>
      </div>
    </Dialog>
  )
}
