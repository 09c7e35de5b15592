// What few teachers need: the devices one by one, IT's links, help with the network, and the end of sharing.
import { Copy } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import type { AreaState } from '../../area/area-state.ts'
import { copyText } from '#ui/copy-text.ts'
import { Dialog } from '../../area/dialog.tsx'
import { Field, Opener } from '../../area/fields.tsx'
import { workLinkMessages } from '../../area/messages.ts'
import { OutOfReach, type Shared } from './connection.tsx'
import { DeviceList } from './device-list.tsx'
import { shareMessages } from './messages.ts'
import { SchoolServerField } from './school-server.tsx'
import { askToStop } from './stopping.tsx'

const t = translator(shareMessages)
const HELP = {
  hub: ['firewall', 'network', 'isolation', 'fallback'],
  server: ['address', 'awake', 'fallback'],
} as const

function Help({ area, isOwnHub }: { area: AreaState; isOwnHub: boolean }) {
  return (
    <Dialog area={area} title={t('help')}>
      {HELP[isOwnHub ? 'hub' : 'server'].map((topic) => (
        <section key={topic} class="panel stack">
          <h3>{t(`${topic}Help`)}</h3>
          <p>{t(`${topic}About`)}</p>
        </section>
      ))}
    </Dialog>
  )
}

/** It lets any device in, and this screen may be projected, so it is copied and never shown. */
function StandingLink({ area, shared: { id, standingLink } }: { area: AreaState; shared: Shared }) {
  const invite = (isOpen: boolean) => area.change(() => area.call('invite', { id, kind: 'standing', isOpen }))
  async function copy(link: string): Promise<void> {
    const isCopied = await copyText(link)
    area.tell(translator(workLinkMessages)(isCopied ? 'copied' : 'notCopied'), !isCopied)
  }
  return (
    <Field title={t('standing')} about={t(standingLink ? 'standingOpen' : 'standingAbout')}>
      {standingLink ? (
        <div class="tools">
          <Button onPress={() => area.run(() => copy(standingLink))}>
            <Copy /> {t('copyLink')}
          </Button>
          <Button onPress={() => invite(false)}>{t('closeLink')}</Button>
        </div>
      ) : (
        <Button onPress={() => invite(true)}>{t('makeLink')}</Button>
      )}
    </Field>
  )
}

export function SharingOptions({
  area,
  id,
  onShared,
}: {
  area: AreaState
  id: string
  onShared: () => void
}) {
  const shared = area.sharing.value?.shared.find((each) => each.id === id)
  if (!shared) return null
  const { isOwnHub, address, state } = shared
  return (
    <Dialog area={area} title={t('options')}>
      <OutOfReach {...shared} />
      <div class="two-columns">
        <div class="stack">
          <Field title={t(isOwnHub ? 'ownHub' : 'server')} about={address}>
            <span class="field-value">{t(state)}</span>
          </Field>
          <Opener
            title={t('help')}
            value=""
            onPress={() => area.open(<Help area={area} isOwnHub={isOwnHub} />)}
          />
          <StandingLink area={area} shared={shared} />
          <SchoolServerField area={area} onShared={onShared} />
          <Field title={t('stop')} about={t('stopShort')}>
            <Button look="berry" onPress={() => askToStop(area, id)}>
              {t('stop')}
            </Button>
          </Field>
        </div>
        <DeviceList area={area} shared={shared} />
      </div>
    </Dialog>
  )
}
