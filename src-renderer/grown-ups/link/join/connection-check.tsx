// What works between this device and its class, and what to try when something does not.
import './connection-check.css'
import { Check, CircleHelp, Hourglass, KeyRound, RefreshCw, X } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import type { Cause } from '#shared/sync/network.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { useKeys } from '#ui/use-keys.ts'
import type { ShellServices } from '../../shell-services.ts'
import { causeName, remedyFor } from '../causes.ts'
import { linksIn, LinkState, type ShownLink } from './link-state.tsx'
import { connectionMessages } from './messages.ts'

const t = translator(connectionMessages)

const STEPS = ['network', 'answers', 'member'] as const
type Step = (typeof STEPS)[number]

/** The first step that a cause shows to have failed. With any other, the server was reached and nothing more is known. */
const FAILS_AT: Partial<Record<Cause, Step>> = {
  offline: 'network',
  'hub-off': 'answers',
  firewall: 'answers',
  isolated: 'answers',
  permission: 'answers',
  'unknown-name': 'answers',
  certificate: 'answers',
  'not-a-hub': 'answers',
  removed: 'member',
  'code-closed': 'member',
  'class-full': 'member',
  'teacher-away': 'member',
}
const USUAL: readonly Cause[] = ['hub-off', 'firewall', 'isolated', 'permission', 'too-old']
const MARKS = { yes: Check, no: X, unknown: CircleHelp, later: Hourglass }
type Mark = keyof typeof MARKS

function markOf(step: Step, { state, cause }: ShownLink): Mark {
  if (!cause) return state === 'up-to-date' ? 'yes' : 'unknown'
  if (cause === 'failed' || cause === 'mistyped') return 'unknown'
  const failed = FAILS_AT[cause]
  if (STEPS.indexOf(step) < STEPS.indexOf(failed ?? 'member')) return 'yes'
  return step === failed ? 'no' : 'unknown'
}

function Finding({ mark, text, detail }: { mark: Mark; text: string; detail?: string }) {
  const Icon = MARKS[mark]
  return (
    <li data-mark={mark}>
      <span class="mark" role="img" aria-label={t(mark)}>
        <Icon />
      </span>
      <span>
        {text} {detail && <small dir="ltr">{detail}</small>}
      </span>
    </li>
  )
}

function Findings({ link, host }: { link: ShownLink; host: ShellServices['host'] }) {
  const { name, state, cause, address, waiting } = link
  const others = USUAL.filter((usual) => usual !== cause && (usual !== 'permission' || host === 'browser'))
  return (
    <section class="findings">
      <header>
        <h2>{name}</h2>
        <LinkState state={state} />
      </header>
      <ul class="steps">
        {STEPS.map((step) => (
          <Finding
            key={step}
            mark={markOf(step, link)}
            text={t(step)}
            detail={step === 'answers' ? address : ''}
          />
        ))}
        {link.id && (
          <Finding
            mark={waiting > 0 ? 'later' : 'yes'}
            text={waiting > 0 ? t('waiting', { count: waiting }) : t('sent')}
          />
        )}
      </ul>
      {cause && (
        <>
          <p class="likeliest">
            <small>{t('likeliest')}</small> <b>{causeName(cause)}</b> {remedyFor(cause)}
          </p>
          {link.id && cause !== 'removed' && <p>{t('playOn')}</p>}
          {FAILS_AT[cause] !== 'member' && (
            <>
              <h3>{t('others')}</h3>
              <ul class="other-causes">
                {others.map((other) => (
                  <li key={other}>
                    <b>{causeName(other)}</b> {remedyFor(other)}
                  </li>
                ))}
              </ul>
            </>
          )}
        </>
      )}
    </section>
  )
}

interface Props {
  services: ShellServices
  onNewCode: () => void
  onClose: () => void
}

/** It shows what is known at once, since a search for a hub that has moved takes a while. */
export function ConnectionCheck({ services, onNewCode, onClose }: Props) {
  const [isChecking, setChecking] = useState(false)
  function check(): void {
    if (isChecking) return
    setChecking(true)
    services
      .call('checkConnection', null)
      .catch(services.report)
      .finally(() => setChecking(false))
  }
  useEffect(check, [])
  useKeys((key) => key === 'Escape' && (onClose(), true))
  return (
    <Card label={t('title')} class="connection-check for-grown-ups">
      <header>
        <h1>{t('title')}</h1>
        <Button class="round" first aria-label={t('close')} onPress={onClose}>
          <X />
        </Button>
      </header>
      <Scroller label={t('title')}>
        {linksIn(services.linkStatus.value).map((link) => (
          <Findings key={link.id} link={link} host={services.host} />
        ))}
      </Scroller>
      <div class="row">
        <Button onPress={onNewCode}>
          <KeyRound /> {t('newCode')}
        </Button>
        <Button look="blue" aria-busy={isChecking} onPress={check}>
          <RefreshCw /> {t(isChecking ? 'checking' : 'check')}
        </Button>
      </div>
    </Card>
  )
}
