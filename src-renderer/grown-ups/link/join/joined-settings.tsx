// Joining and leaving a class, in the grown-ups' Settings.
import './joined-settings.css'
import { KeyRound } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator, withMessages } from '#ui/language.ts'
import type { AreaState } from '../../area/area-state.ts'
import { confirm } from '../../area/dialog.tsx'
import { Field } from '../../area/fields.tsx'
import { causeName } from '../causes.ts'
import { ConnectionCheck } from './connection-check.tsx'
import { linksIn, LinkState, type ShownLink } from './link-state.tsx'
import { connectionMessages, joinedMessages } from './messages.ts'

const t = translator(joinedMessages)

function openJoin(area: AreaState): void {
  function done(): void {
    area.close()
    area.run(() => area.refresh())
  }
  area.run(async () => {
    const { JoinClass } = await withMessages(import('./join-class.tsx'))
    area.open(<JoinClass services={area.services} onDone={done} />)
  })
}

function openCheck(area: AreaState): void {
  const retype = () => (area.close(), openJoin(area))
  area.open(<ConnectionCheck services={area.services} onNewCode={retype} onClose={area.close} />)
}

function askToLeave(area: AreaState, id: string, { name, waiting }: ShownLink): void {
  const about = waiting > 0 ? `${t('unsent', { count: waiting })} ${t('leaveAbout')}` : t('leaveAbout')
  confirm(area, t('confirmLeave', { name }), about, [t('leave'), () => area.call('leaveClass', { id })])
}

export function JoinOffer({ area }: { area: AreaState }) {
  return (
    <Field title={t('offer')} about={t('offerAbout')}>
      <Button onPress={() => openJoin(area)}>
        <KeyRound /> {t('type')}
      </Button>
    </Field>
  )
}

export function JoinedSettings({ area, onSetPin }: { area: AreaState; onSetPin: () => void }) {
  const { linkStatus, overview } = area.services
  const { hasPin, locked } = overview.value
  return (
    <>
      <h2>{t('heading')}</h2>
      {linksIn(linkStatus.value).map((link) => {
        const { id, name, state, cause } = link
        return (
          <div key={id} class="panel joined-class">
            <Field title={name} about={cause ? causeName(cause) : undefined}>
              <LinkState state={state} />
            </Field>
            <div class="tools">
              <Button onPress={() => openCheck(area)}>{translator(connectionMessages)('title')}</Button>
              {id && !locked.includes('join') && (
                <Button onPress={() => askToLeave(area, id, link)}>{t('leave')}</Button>
              )}
            </div>
          </div>
        )
      })}
      {!hasPin && (
        <div class="panel needs-pin">
          <p>{t('needsPin')}</p>
          <Button look="blue" onPress={onSetPin}>
            {t('setPin')}
          </Button>
        </div>
      )}
    </>
  )
}
