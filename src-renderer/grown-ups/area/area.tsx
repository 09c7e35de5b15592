import './area.css'
import './fields.css'
import './dialog.css'
import {
  ArrowLeft,
  ChartColumn,
  ClipboardList,
  HardDriveDownload,
  LogOut,
  Presentation,
  Repeat,
  Settings,
  Users,
} from 'lucide-preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { describeMistake } from '#shared/station/policy/policy-messages.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { isBoard } from '#ui/screen-size.ts'
import { Classes } from '../classes/classes.tsx'
import { Rotation } from '../classes/rotation.tsx'
import { Whiteboard } from '../classes/whiteboard.tsx'
import type { ShellServices } from '../shell-services.ts'
import { Reports } from '../reports/reports.tsx'
import { Visits } from '../reports/visits.tsx'
import { Backup } from '../station/backup.tsx'
import { Damage } from '../station/damage.tsx'
import { SavesAtRisk } from '../station/saves-at-risk.tsx'
import { StationSettings } from '../station/settings.tsx'
import { areaMessages } from './messages.ts'
import { AreaState } from './area-state.ts'
import './paper.css'

const t = translator(areaMessages)

const PAGES = {
  visits: [ChartColumn, Visits],
  reports: [ClipboardList, Reports],
  classes: [Users, Classes],
  players: [Users, Classes],
  rotation: [Repeat, Rotation],
  whiteboard: [Presentation, Whiteboard],
  backup: [HardDriveDownload, Backup],
  settings: [Settings, StationSettings],
} as const
type Tab = keyof typeof PAGES

/** Only those of use on this station. The first is where the area opens. */
function tabsOf(area: AreaState): Tab[] {
  const { services, players, classes } = area
  const { mode, players: whoMayPlay } = services.overview.value.settings
  const hasPlayers = players.value.length > 0
  const isSchool = mode === 'classroom' || classes.value.length > 0
  const offered: (Tab | false)[] = [
    mode === 'library' && 'visits',
    hasPlayers && 'reports',
    area.register.value !== null &&
      (hasPlayers || whoMayPlay !== 'guests') &&
      (isSchool ? 'classes' : 'players'),
    isSchool && hasPlayers && whoMayPlay !== 'guests' && 'rotation',
    isSchool && hasPlayers && isBoard.value && 'whiteboard',
    area.register.value !== null && 'backup',
    'settings',
  ]
  return offered.filter((tab) => tab !== false)
}

export function Area({ services }: { services: ShellServices }) {
  const area = useMemo(() => new AreaState(services), [])
  const [chosen, setChosen] = useState<Tab | null>(null)
  useEffect(() => {
    area.run(async () => {
      // Settings has the diagnostics and updates, which are needed most when the saves cannot be read.
      await area.refresh().catch(services.report)
      setChosen(tabsOf(area)[0] ?? 'settings')
    })
  }, [])
  // Opening a report or a pupil is what finds a player's file damaged.
  const { losses = 0 } = services.trouble.value
  useEffect(() => {
    if (losses > 0) area.run(() => area.refresh())
  }, [losses])
  const Page = chosen && PAGES[chosen][1]
  const [mistake] = services.overview.value.policyMistakes
  const [dialogs, news] = [area.dialogs.value, area.news.value]

  return (
    <>
      <main class="grown-ups" aria-busy={area.tasksRunning.value > 0}>
        <header inert={dialogs.length > 0}>
          <Button look="blue" aria-label={t('toGames')} onPress={services.close}>
            <ArrowLeft /> <span>{t('games')}</span>
          </Button>
          <nav role="tablist" aria-label={t('title')}>
            {Page &&
              tabsOf(area).map((tab) => {
                const [Icon, its] = PAGES[tab]
                return (
                  <Button
                    key={tab}
                    look="bare"
                    role="tab"
                    aria-selected={its === Page}
                    onPress={() => setChosen(tab)}
                  >
                    <Icon /> {t(tab)}
                  </Button>
                )
              })}
          </nav>
          {services.host === 'desktop' && (
            <Button
              look="berry"
              aria-label={t('leave')}
              onPress={() => area.run(() => area.call('leave', null))}
            >
              <LogOut /> <span>{t('leaveShort')}</span>
            </Button>
          )}
        </header>
        <div class="area-page" role="tabpanel" inert={dialogs.length > 0}>
          {mistake && (
            <p class="problem">
              {say(describeMistake(mistake))} {t('lastGoodStays')}
            </p>
          )}
          {Page && <Damage area={area} />}
          <SavesAtRisk area={area} page={chosen} show={setChosen} />
          {Page && <Page area={area} />}
        </div>
        {dialogs.map((dialog, depth) => (
          <div key={depth} class="area-layer" inert={depth < dialogs.length - 1}>
            {dialog}
          </div>
        ))}
        {news && (
          <p key={news} class="news" role={news.isBad ? 'alert' : 'status'}>
            {news.text}
          </p>
        )}
        {area.tasksRunning.value > 0 && <p class="busy-note">{t('working')}</p>}
      </main>
      <div class="paper">{area.paper.value}</div>
    </>
  )
}
