// Asks for a name, on the keyboard that children use for theirs.
import { useSignal } from '@preact/signals'
import { MAX_LISTED_NAME_LENGTH } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { Keyboard } from '#ui/typing/keyboard.tsx'
import { translator } from '#ui/language.ts'
import type { AreaState } from './area-state.ts'
import { Dialog } from './dialog.tsx'
import { areaMessages } from './messages.ts'

const t = translator(areaMessages)

export const TypedLine = ({ label, text, onDone }: { label: string; text: string; onDone: () => void }) => (
  <div class="typing">
    <p role="textbox" aria-readonly="true" aria-label={label} dir={text ? 'auto' : undefined}>
      <span>{text}</span>
    </p>
    <Button look="green" onPress={onDone}>
      {t('done')}
    </Button>
  </div>
)

interface Asked {
  title: string
  text?: string
  mayBeEmpty?: boolean
  onDone: (text: string) => void
}

function TextDialog({ area, title, text: first = '', mayBeEmpty, onDone }: Asked & { area: AreaState }) {
  const text = useSignal(first)
  function done(): void {
    if (text.value.trim() === '' && !mayBeEmpty) return
    area.close()
    onDone(text.value.trim())
  }
  return (
    <Dialog area={area} title={title}>
      <TypedLine label={title} text={text.value} onDone={done} />
      <Keyboard
        withDigits
        maxLength={MAX_LISTED_NAME_LENGTH}
        onEdit={(edit) => (text.value = edit(text.value))}
        onDone={done}
      />
    </Dialog>
  )
}

export const askText = (area: AreaState, asked: Asked) => area.open(<TextDialog area={area} {...asked} />)
