// Warns that the browser may erase the saves, and says how to keep them.
import './saves-at-risk.css'
import { ChevronRight, HardDriveDownload, TriangleAlert } from 'lucide-preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { SavesRisk } from '#shared/bridge.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Dialog } from '../area/dialog.tsx'
import type { AreaState } from '../area/area-state.ts'
import { savesAtRiskMessages } from '../area/messages.ts'

const t = translator(savesAtRiskMessages)

const ADVICE = {
  ios: { cause: 'week', steps: ['backUpFirst', 'ios', 'restoreThere'] },
  'mac-safari': { cause: 'week', steps: ['backUpFirst', 'mac-safari', 'restoreThere'] },
  tab: { cause: 'space', steps: ['install', 'backUpOften'] },
  installed: { cause: 'space', steps: ['backUpOften', 'keepRoom'] },
} as const

interface Props {
  area: AreaState
  /** The area's page on show, or null while it opens. */
  page: string | null
  show: (page: 'backup') => void
}

function Advice({ area, risk, show }: Omit<Props, 'page'> & { risk: SavesRisk }) {
  const { cause, steps } = ADVICE[risk]
  function toBackup(): void {
    area.close()
    show('backup')
  }
  return (
    <Dialog area={area} title={t('title')} size="small">
      <p>{t('why', { risk: cause })}</p>
      <ol class="keeping-steps">
        {steps.map((step) => (
          <li key={step} class="panel">
            {t(step)}
          </li>
        ))}
      </ol>
      <Button look="blue" first onPress={toBackup}>
        <HardDriveDownload /> {t('toBackup')}
      </Button>
    </Dialog>
  )
}

/** It heads the page that the area opens on, and Backup. The other pages keep their room. */
export function SavesAtRisk({ area, page, show }: Props) {
  const [risk, setRisk] = useState<SavesRisk | null>(null)
  useEffect(() => void area.services.savesRisk?.().then(setRisk, area.services.report), [])
  const openedOn = useRef(page)
  openedOn.current ??= page
  // The teacher has a copy of everything that a joined device has sent.
  if (area.hasJoined.value) return null
  if (!risk || !page || (page !== openedOn.current && page !== 'backup')) return null
  return (
    <Button class="saves-at-risk" onPress={() => area.open(<Advice area={area} risk={risk} show={show} />)}>
      <TriangleAlert />
      <span>{t('warning', { risk: ADVICE[risk].cause })}</span>
      <b>{t('whatToDo')}</b>
      <ChevronRight />
    </Button>
  )
}
