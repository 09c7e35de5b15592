import { Square, SquareCheckBig } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { fullName } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { locale, translator } from '#ui/language.ts'
import type { AreaState } from '../../area/area-state.ts'
import { confirm } from '../../area/dialog.tsx'
import type { Shared } from './connection.tsx'
import { deviceMessages } from './messages.ts'

const t = translator(deviceMessages)

const timeName = (at: number) =>
  new Date(at).toLocaleString(locale.value, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  })

function lastUse(area: AreaState, { isOnline, lastSeenAt, lastChild }: Shared['devices'][number]): string {
  const child = area.players.value.find(({ id }) => id === lastChild)
  const seen = isOnline
    ? t('online')
    : lastSeenAt === null
      ? t('neverSeen')
      : t('lastSeen', { time: timeName(lastSeenAt) })
  return child ? `${seen} · ${t('lastChild', { name: fullName(child) })}` : seen
}

export function DeviceList({ area, shared: { id, devices } }: { area: AreaState; shared: Shared }) {
  const [ticked, setTicked] = useState<readonly number[]>([])
  const seats = devices.map(({ seat }) => seat).filter((seat) => ticked.includes(seat))
  const count = seats.length
  const remove = () =>
    confirm(area, t('confirmRemove', { count }), t('removeAbout', { count }), [
      t('remove', { count }),
      () => area.call('removeDevices', { id, seats }),
    ])
  return (
    <section class="stack device-list">
      <div class="tools">
        <h3>
          {t('title', { count: devices.length })} {devices.length > 0 && <small>{t('tickAbout')}</small>}
        </h3>
        {devices.length > 0 && (
          <Button look="berry" disabled={count === 0} onPress={remove}>
            {t('remove', { count })}
          </Button>
        )}
      </div>
      {devices.map((device) => {
        const { seat, name, isOnline, isNewer } = device
        const isTicked = seats.includes(seat)
        return (
          <Button
            key={seat}
            class="tick"
            role="checkbox"
            aria-checked={isTicked}
            onPress={() => setTicked(isTicked ? seats.filter((other) => other !== seat) : [...seats, seat])}
          >
            {isTicked ? <SquareCheckBig /> : <Square />}
            <span>
              {seat} · {name} <small>{lastUse(area, device)}</small>
              {isNewer && <small class="device-newer">{t('newer')}</small>}
            </span>
            <i class="device-light" data-online={isOnline || undefined} />
          </Button>
        )
      })}
    </section>
  )
}
