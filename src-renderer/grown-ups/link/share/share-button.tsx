// The ways in to sharing: a class's button, the page of a station with guests alone, and a class that has been deleted.
import './share.css'
import { MonitorSmartphone, Share2 } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { ActionPanel } from '../../area/action-panel.tsx'
import type { AreaState } from '../../area/area-state.ts'
import { Dialog } from '../../area/dialog.tsx'
import { serverCause } from './connection.tsx'
import { useSharing } from './following.ts'
import { showInvitation } from './invitation.tsx'
import { shareMessages } from './messages.ts'
import { askSetUp, SchoolServerField } from './school-server.tsx'
import { askToStop } from './stopping.tsx'

const t = translator(shareMessages)

function share(area: AreaState): void {
  if (!area.sharing.value?.canHost) return askSetUp(area, () => showInvitation(area))
  area.run(async () => {
    const cause = await area.call('shareClass', { classId: area.inHand.value?.id ?? null, setUp: null })
    await area.refresh()
    if (!cause) return showInvitation(area)
    area.open(
      <Dialog area={area} title={t('notShared')} size="small">
        <p class="problem">{serverCause(cause)}</p>
        <SchoolServerField area={area} onShared={() => showInvitation(area)} />
      </Dialog>,
    )
  })
}

/** It does not open a code by itself, since the teacher may only have come to look. */
export function DevicesButton({ area, count }: { area: AreaState; count?: number | undefined }) {
  return (
    <Button
      class="share-tool"
      aria-label={t('devices')}
      onPress={() => area.withPin(() => showInvitation(area, false))}
    >
      <MonitorSmartphone /> <span>{t('devices')}</span> {count !== undefined && <b>{count}</b>}
    </Button>
  )
}

function SharedButton({ area }: { area: AreaState }) {
  useSharing(area)
  return <DevicesButton area={area} count={area.sharedInHand.value?.devices.length} />
}

export function ShareButton({ area }: { area: AreaState }) {
  if (area.sharedInHand.value) return <SharedButton area={area} />
  // The register of a device that has joined is its teacher's.
  if (!area.sharing.value || area.services.overview.value.isLinked) return null
  const name = t(area.inHand.value ? 'shareClass' : 'shareStation')
  return (
    <Button class="share-tool" look="plum" aria-label={name} onPress={() => share(area)}>
      <Share2 /> <span>{name}</span>
    </Button>
  )
}

export function StationsPage({ area }: { area: AreaState }) {
  return (
    <Scroller label={t('stations')} class="action-panels">
      <ActionPanel picture="laptop" title={t('stations')} about={t('stationsAbout')}>
        <ShareButton area={area} />
      </ActionPanel>
      {!area.sharedInHand.value && area.sharing.value?.canHost && (
        <ActionPanel picture="school" title={t('ownServer')} about={t('ownServerAbout')}>
          <Button onPress={() => askSetUp(area, () => showInvitation(area))}>{t('useServer')}</Button>
        </ActionPanel>
      )}
    </Scroller>
  )
}

/** What is still shared, though it can no longer be taken in hand. */
export function Strays({ area }: { area: AreaState }) {
  const classes = area.classes.value
  const hasLoose = classes.length === 0 || area.players.value.some(({ classId }) => classId === null)
  const strays = area.sharing.value?.shared.filter(({ classId }) =>
    classId === null ? !hasLoose : !classes.some(({ id }) => id === classId),
  )
  return (
    <>
      {strays?.map(({ id, classId, devices }) => (
        <div key={id} class="field">
          <span class="field-title">
            {t(classId === null ? 'strayPlayers' : 'strayClass', { count: devices.length })}
          </span>
          <Button look="berry" onPress={() => askToStop(area, id)}>
            {t('stop')}
          </Button>
        </div>
      ))}
    </>
  )
}

/** For a school where no teacher's computer may be a hub. */
export function ShareThroughServer({ area }: { area: AreaState }) {
  if (area.sharedInHand.value || area.services.overview.value.isLinked) return null
  return <SchoolServerField area={area} onShared={() => showInvitation(area)} />
}
