import { X } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { useKeys } from '#ui/use-keys.ts'
import { areaMessages } from './messages.ts'
import type { AreaState } from './area-state.ts'

const t = translator(areaMessages)

interface Props {
  area: AreaState
  title: string
  /** `full` takes the whole height, and leaves scrolling to what is inside. */
  size?: 'small' | 'wide' | 'full'
  actions?: ComponentChildren
  children: ComponentChildren
}

export function Dialog({ area, title, size = 'wide', actions, children }: Props) {
  useKeys((key) => key === 'Escape' && (area.close(), true))
  return (
    <section class={`area-dialog ${size}`} role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {actions}
        <Button aria-label={t('close')} onPress={area.close}>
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
  area: AreaState,
  title: string,
  about: string,
  ...ways: [string, () => Promise<unknown>][]
): void {
  area.open(
    <Dialog area={area} title={title} size="small">
      <p>{about}</p>
      <div class="tools">
        {ways.map(([name, task]) => (
          <Button
            key={name}
            look="berry"
            onPress={() => {
              area.close()
              area.change(task)
            }}
          >
            {name}
          </Button>
        ))}
        <Button first onPress={area.close}>
          {t('cancel')}
        </Button>
      </div>
    </Dialog>,
  )
}
