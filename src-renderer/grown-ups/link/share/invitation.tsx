// How to join, large enough for the back of the room, and the devices as they do.
import { Check, Ellipsis, Hourglass, Plus, RefreshCw, X } from 'lucide-preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { QrCode } from '#ui/qr-code.tsx'
import type { AreaState } from '../../area/area-state.ts'
import { Dialog } from '../../area/dialog.tsx'
import { OutOfReach, type Shared } from './connection.tsx'
import { useSharing } from './following.ts'
import { shareMessages } from './messages.ts'
import { SharingOptions } from './options.tsx'

const t = translator(shareMessages)

interface Props {
  area: AreaState
  shared: Shared
}

/** A browser supplies plain http by itself, and only for an address with a port is that certain. */
const toType = (address: string) => address.replace(/^http:\/\/(?=[^/]+:\d+$)/, '')

function Address({ title, address }: { title: string; address: string }) {
  return (
    <li>
      {title}
      <b class="invitation-address" dir="ltr" style={{ '--letters': address.length }}>
        {address}
      </b>
    </li>
  )
}

function Code({
  area,
  shared: { id },
  invitation,
}: Props & { invitation: NonNullable<Shared['invitation']> }) {
  const { code, link, page, server } = invitation
  // A class takes longer to join than the area stays open. Watching is what lets `sharing` outlast the gate.
  useLayoutEffect(() => {
    area.call('liveView', { id }).catch(area.services.report)
    return area.lock.keepUp()
  }, [])
  return (
    <div class="invitation">
      <div class="panel invitation-qr">
        <QrCode text={link} label={t('scan')} />
      </div>
      <ol class="panel invitation-steps">
        {page ? <Address title={t('openPage')} address={toType(page)} /> : <li>{t('openApp')}</li>}
        <li>
          {t('typeCode')}
          <b class="invitation-code" dir="ltr">
            {code.split(/(?<=-)/).map((group, at) => (
              <span key={at}>{group}</span>
            ))}
          </b>
        </li>
        {server && server !== page && <Address title={t('typeServer')} address={server} />}
      </ol>
    </div>
  )
}

function InvitationDialog({ area, id, isNew }: { area: AreaState; id: string; isNew: boolean }) {
  useSharing(area)
  const shared = area.sharing.value?.shared.find((each) => each.id === id)
  // A code shows only once the server has it.
  const [isAwaited, setAwaited] = useState(isNew)
  const code = shared?.invitation?.code
  useLayoutEffect(() => {
    if (code) setAwaited(false)
  }, [code])
  if (!shared) return null
  const { invitation, devices, classId } = shared
  const invite = (isOpen: boolean) =>
    area.change(async () => {
      setAwaited(isOpen)
      await area.call('invite', { id, kind: 'short', isOpen })
    })
  return (
    <Dialog
      area={area}
      title={classId === null ? t('joinStation') : t('joinClass', { name: area.className(classId) })}
      actions={
        <Button
          onPress={() =>
            area.open(<SharingOptions area={area} id={id} onShared={() => showInvitation(area)} />)
          }
        >
          <Ellipsis /> {t('more')}
        </Button>
      }
    >
      <OutOfReach {...shared} />
      {shared.isFull && <p class="problem">{t(shared.isOwnHub ? 'fullHub' : 'fullServer')}</p>}
      {invitation ? (
        <Code area={area} shared={shared} invitation={invitation} />
      ) : (
        <div class="panel invitation-closed">
          <Picture name="laptop" />
          <p>{t(isAwaited ? 'opening' : 'closed')}</p>
          {!isAwaited && (
            <Button look="green" onPress={() => invite(true)}>
              <Plus /> {t('addDevices')}
            </Button>
          )}
        </div>
      )}
      <div class="tools invitation-tools">
        <h3 aria-live="polite">{t('joined', { count: devices.length })}</h3>
        {invitation && (
          <>
            <p>
              <Hourglass /> {t('minutesLeft', { minutes: invitation.minutesLeft })}
            </p>
            <Button onPress={() => invite(true)}>
              <RefreshCw /> {t('newCode')}
            </Button>
            <Button onPress={() => invite(false)}>
              <X /> {t('stopAdding')}
            </Button>
          </>
        )}
      </div>
      <ul class="invitation-devices">
        {devices.toReversed().map(({ seat, name }) => (
          <li key={seat}>
            <Check /> <b>{seat}</b> <span>{name}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  )
}

/** `isNew` when the class has just been shared, which opens a code. */
export function showInvitation(area: AreaState, isNew = true): void {
  const shared = area.sharedInHand.peek()
  if (shared) area.openLasting(<InvitationDialog area={area} id={shared.id} isNew={isNew} />)
}
