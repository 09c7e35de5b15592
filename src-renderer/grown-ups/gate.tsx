// The gate to the grown-ups' area. The station decides who passes; this only asks.
import { useEffect, useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { GATE_OPEN_MS } from '#shared/station/auth/gate.ts'
import { RECOVERY_LENGTH } from '#shared/station/auth/pin.ts'
import type { ShellServices } from './shell-services.ts'
import { messages } from './messages.ts'
import { NewPin } from './new-pin.tsx'
import { PinLost } from './pin-lost.tsx'
import { PinPad } from './pin-pad.tsx'

const t = translator(messages)
/** A visit's clock stops at the gate, so it does not stay up for long. */
const GIVES_UP_MS = 30_000

interface Props {
  services: ShellServices
  /** It lies over the live view, which locking would end. */
  isOverLesson?: boolean
  onDone: (isOpen: boolean) => void
}

export function Gate({ services, isOverLesson, onDone }: Props) {
  const [asking, setAsking] = useState<'pin' | 'code' | 'new-pin'>('pin')
  const [problem, setProblem] = useState<string | null>(null)
  const { hasPin, isPinLost } = services.overview.value

  function giveUp(): void {
    if (!isOverLesson) services.call('lock', null).catch(services.report)
    onDone(false)
  }

  function ask(next: typeof asking): void {
    setProblem(null)
    setAsking(next)
  }

  async function enter(digits: string | null): Promise<void> {
    const isCode = asking === 'code' && digits !== null
    const { open, waitSeconds } = await (isCode
      ? services.call('recover', { code: digits })
      : services.call('unlock', { pin: digits }))
    if (open) return isCode ? ask('new-pin') : onDone(true)
    setProblem(waitSeconds > 0 ? t('wait', { seconds: waitSeconds }) : t(isCode ? 'wrongCode' : 'wrongPin'))
  }

  useEffect(() => {
    if (hasPin) return
    enter(null).catch((error: unknown) => {
      services.report(error)
      onDone(false)
    })
  }, [])
  useEffect(() => {
    const timer = setTimeout(giveUp, asking === 'pin' && !isPinLost ? GIVES_UP_MS : GATE_OPEN_MS)
    return () => clearTimeout(timer)
  }, [asking, problem])

  if (!hasPin) return null
  if (isPinLost)
    return (
      <div class="gate">
        <PinLost host={services.host} onClose={giveUp} />
      </div>
    )
  const pad = {
    problem,
    onEnter: (digits: string) => void enter(digits).catch(services.report),
    onCancel: giveUp,
  }
  return (
    <div class="gate">
      {asking === 'pin' && (
        <PinPad title={t('enterPin')} {...pad}>
          <Button onPress={() => ask('code')}>{t('forgot')}</Button>
        </PinPad>
      )}
      {asking === 'code' && (
        <PinPad title={t('enterCode')} length={{ min: RECOVERY_LENGTH, max: RECOVERY_LENGTH }} {...pad} />
      )}
      {asking === 'new-pin' && <NewPin services={services} onDone={() => onDone(true)} onCancel={giveUp} />}
    </div>
  )
}
