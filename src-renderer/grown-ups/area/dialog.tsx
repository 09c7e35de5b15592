import { X } from 'lucide-preact'
import { useSignal } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import { MAX_LISTED_NAME_LENGTH } from '#shared/station/player.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { useKeys } from '#ui/use-keys.ts'
import { Keyboard } from '#ui/keyboard.tsx'
import { messages } from './messages.ts'
import type { Office } from './office.ts'

const t = translator(messages)

interface Props {
  office: Office
  title: string
  /** `full` takes the whole height, and leaves scrolling to what is inside. */
  size?: 'small' | 'wide' | 'full'
  actions?: ComponentChildren
  children: ComponentChildren
}

export function Dialog({ office, title, size = 'wide', actions, children }: Props) {
  useKeys((key) => key === 'Escape' && (office.close(), true))
  return (
    <section class={`area-dialog ${size}`} role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {actions}
        <Button aria-label={t('close')} onPress={office.close}>
          <X />
        </Button>
      </header>
      {size === 'full' ? (
        <div class="dialog-body">{children}</div>
      ) : (
        <Scroller label={title} class="dialog-body">
          {children}
        </Scroller>
      )}
    </section>
  )
}

/** Asks before doing one of these things. Each is a button's name, and the change that it makes. */
export function confirm(
  office: Office,
  title: string,
  about: string,
  ...ways: [string, () => Promise<unknown>][]
): void {
  office.open(
    <Dialog office={office} title={title} size="small">
      <p>{about}</p>
      <div class="tools">
        {ways.map(([name, errand]) => (
          <Button
            key={name}
            look="berry"
            onPress={() => {
              office.close()
              office.change(errand)
            }}
          >
            {name}
          </Button>
        ))}
        <Button first onPress={office.close}>
          {t('cancel')}
        </Button>
      </div>
    </Dialog>,
  )
}

interface Asked {
  title: string
  text?: string
  mayBeEmpty?: boolean
  onDone: (text: string) => void
}

function TextDialog({ office, title, text: first = '', mayBeEmpty, onDone }: Asked & { office: Office }) {
  const text = useSignal(first)
  function done(): void {
    if (text.value.trim() === '' && !mayBeEmpty) return
    office.close()
    onDone(text.value.trim())
  }
  return (
    <Dialog office={office} title={title}>
      <div class="typing">
        <p role="textbox" aria-readonly="true" aria-label={title}>
          <span>{text.value}</span>
        </p>
        <Button look="green" onPress={done}>
          {t('done')}
        </Button>
      </div>
      <Keyboard
        withDigits
        maxLength={MAX_LISTED_NAME_LENGTH}
        onEdit={(edit) => (text.value = edit(text.value))}
        onDone={done}
      />
    </Dialog>
  )
}

export const askText = (office: Office, asked: Asked) =>
  office.open(<TextDialog office={office} {...asked} />)
