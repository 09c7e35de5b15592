// Between visits, a joined device says whether it is up to date, and keeps with its hub.
import './connection.css'
import { effect, type ReadonlySignal } from '@preact/signals'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { ConnectionCheck } from '../../grown-ups/link/join/connection-check.tsx'
import { linksIn, LinkState, worstOf } from '../../grown-ups/link/join/link-state.tsx'
import { connectionMessages } from '../../grown-ups/link/join/messages.ts'
import type { ShellServices } from '../../grown-ups/shell-services.ts'
import { Garden } from '../screens/backdrop.tsx'
import type { LinkStatus } from '../session/link-status.ts'
import { useNavigation, type Shell } from '../shell.ts'

const t = translator(connectionMessages)

export function ConnectionChip({ services }: { services: ShellServices }) {
  const navigation = useNavigation()
  const state = worstOf(linksIn(services.linkStatus.value))
  if (!state) return null
  return (
    <aside class="link-chip" aria-label={t('title')} data-quiet>
      <Button
        look="bare"
        aria-label={t('chip', { state: t(state) })}
        onPress={() => navigation.show({ name: 'connection' })}
      >
        <LinkState state={state} />
      </Button>
    </aside>
  )
}

export function ConnectionScreen({ services }: { services: ShellServices }) {
  return (
    <>
      <Garden />
      <main class="screen">
        <ConnectionCheck services={services} onNewCode={services.openJoin} onClose={services.close} />
      </main>
    </>
  )
}

export function followHub({ station, navigation }: Shell, status: ReadonlySignal<LinkStatus | null>): void {
  const isFree = () =>
    ['who', 'attract'].includes(navigation.screen.value.name) &&
    !navigation.gate.value &&
    !navigation.choosing.value
  effect(() => {
    if (status.value && isFree()) station.host.followHub?.(isFree).catch(station.report)
  })
}
