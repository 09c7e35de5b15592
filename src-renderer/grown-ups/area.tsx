// The gate to the grown-ups' area. The station decides who passes; this only asks.
import './area.css'
import { ArrowLeft, LogOut } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import { GATE_OPEN_MS } from '#shared/station/gate.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import type { Desk } from './desk.ts'
import { messages } from './messages.ts'
import { PinPad } from './pin-pad.tsx'
import { PlayerList } from './player-list.tsx'
import { StationSettings } from './station-settings.tsx'

const t = translator(messages)

/** The area closes when the station's gate would, which is when nothing has been changed for a while. */
function useClosingTime(desk: Desk, open: boolean): void {
  const overview = desk.overview.value
  useEffect(() => {
    const timer = setTimeout(desk.close, GATE_OPEN_MS)
    return () => clearTimeout(timer)
  }, [overview, open])
}

export function GrownUpsArea({ desk }: { desk: Desk }) {
  const [open, setOpen] = useState(false)
  const [problem, setProblem] = useState<string | null>(null)
  const [tab, setTab] = useState<'station' | 'players'>('station')
  const { hasPin } = desk.overview.value

  async function unlock(pin: string | null): Promise<void> {
    const gate = await desk.call('unlock', { pin })
    setOpen(gate.open)
    setProblem(gate.waitSeconds > 0 ? t('wait', { seconds: gate.waitSeconds }) : t('wrongPin'))
  }

  useClosingTime(desk, open)
  useEffect(() => {
    if (!hasPin) unlock(null).catch(desk.report)
    return () => void desk.call('lock', null).catch(desk.report)
  }, [])

  if (!open) {
    return (
      <main class="grown-ups">
        {hasPin && (
          <PinPad
            title={t('enterPin')}
            problem={problem}
            onEnter={(pin) => void unlock(pin).catch(desk.report)}
            onCancel={desk.close}
          />
        )}
      </main>
    )
  }

  return (
    <main class="grown-ups">
      <header>
        <Button look="blue" aria-label={t('close')} onPress={desk.close}>
          <ArrowLeft /> <span>{t('close')}</span>
        </Button>
        <h1>{t('title')}</h1>
        {desk.host === 'desktop' && (
          <Button
            look="berry"
            aria-label={t('leave')}
            onPress={() => void desk.call('leave', null).catch(desk.report)}
          >
            <LogOut /> <span>{t('leave')}</span>
          </Button>
        )}
      </header>
      <nav class="choice" role="tablist">
        {(['station', 'players'] as const).map((name) => (
          <Button key={name} role="tab" aria-selected={tab === name} onPress={() => setTab(name)}>
            {t(name)}
          </Button>
        ))}
      </nav>
      {tab === 'station' ? <StationSettings desk={desk} /> : <PlayerList desk={desk} />}
    </main>
  )
}
