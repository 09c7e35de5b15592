import './area.css'
import './fields.css'
import './dialog.css'
import {
  Activity,
  ArrowLeft,
  ChartColumn,
  ClipboardList,
  HardDriveDownload,
  LogOut,
  MonitorSmartphone,
  Presentation,
  Settings,
  Users,
} from 'lucide-preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { describeMistake } from '#shared/station/policy/policy-messages.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { isBoard } from '#ui/screen-size.ts'
import type { AreaLock } from '../area-lock.ts'
import { Classes } from '../classes/classes.tsx'
import { Together } from '../classes/together.tsx'
import { Gate } from '../gate.tsx'
import { LivePage } from '../link/live/live-page.tsx'
import { useArrivals } from '../link/share/following.ts'
import { StationsPage, Strays } from '../link/share/share-button.tsx'
import type { ShellServices } from '../shell-services.ts'
import { Reports } from '../reports/reports.tsx'
import { Visits } from '../library/visits.tsx'
import { Backup } from '../station/backup.tsx'
import { Damage } from '../station/damage.tsx'
import { SavesAtRisk } from '../station/saves-at-risk.tsx'
import { StationSettings } from '../station/settings.tsx'
import { areaMessages } from './messages.ts'
import { AreaState } from './area-state.ts'
import '../paper/paper.css'

const t = translator(areaMessages)

const PAGES = {
  live: [Activity, LivePage],
  visits: [ChartColumn, Visits],
  reports: [ClipboardList, Reports],
  classes: [Users, Classes],
  players: [Users, Classes],
  stations: [MonitorSmartphone, StationsPage],
  together: [Presentation, Together],
  backup: [HardDriveDownload, Backup],
  settings: [Settings, StationSettings],
} as const
type Tab = keyof typeof PAGES

/** Only those of use on this station. The first is where the area opens. */
function tabsOf(area: AreaState): Tab[] {
  const { services, players } = area
  const { mode, players: whoMayPlay } = services.overview.value.settings
  const hasPlayers = players.value.length > 0
  const isSchool = area.isSchool.value
  const hasRegister = hasPlayers || whoMayPlay !== 'guests'
  const offered: (Tab | false)[] = [
    area.sharedInHand.value !== null && area.pupils.value.length > 0 && 'live',
    mode === 'library' && 'visits',
    hasPlayers && 'reports',
    area.register.value !== null && hasRegister && (isSchool ? 'classes' : 'players'),
    area.register.value !== null && !hasRegister && !services.overview.value.isLinked && 'stations',
    isSchool && hasPlayers && (whoMayPlay !== 'guests' || isBoard.value) && 'together',
    area.register.value !== null && 'backup',
    'settings',
  ]
  return offered.filter((tab) => tab !== false)
}

export function Area({ services, lock }: { services: ShellServices; lock: AreaLock }) {
  const area = useMemo(() => new AreaState(services, lock), [])
  const [wanted, setChosen] = useState<Tab | null>(null)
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
    if (losses > 0 && !lock.isLocked.peek()) area.run(() => area.refresh())
  }, [losses])
  const isLocked = lock.isLocked.value
  useEffect(() => {
    if (!isLocked) return
    area.dialogs.value = area.dialogs.peek().filter(({ isLasting }) => isLasting)
    area.childsView.value = null
  }, [isLocked])
  const tabs = tabsOf(area)
  // Another class may have been taken in hand, or this one's sharing stopped.
  const chosen = wanted === 'live' && !tabs.includes(wanted) ? (tabs[0] ?? null) : wanted
  useEffect(() => {
    if (chosen !== wanted) setChosen(chosen)
  }, [chosen])
  useArrivals(area, chosen !== null && chosen !== 'live')
  const Page = chosen && PAGES[chosen][1]
  const [mistake] = services.overview.value.policyMistakes
  const [dialogs, news, afterPin] = [area.dialogs.value, area.news.value, area.afterPin.value]
  const isProjecting = area.isProjecting.value

  function pinAsked(isOpen: boolean): void {
    area.afterPin.value = null
    if (!isOpen) return
    lock.unlocked()
    afterPin?.()
  }

  return (
    <>
      <main
        class="grown-ups"
        aria-busy={area.tasksRunning.value > 0}
        inert={afterPin !== null || area.childsView.value !== null}
      >
        <header inert={dialogs.length > 0 || isProjecting}>
          <Button look="blue" aria-label={t('toGames')} onPress={services.close}>
            <ArrowLeft /> <span>{t('games')}</span>
          </Button>
          <nav role="tablist" aria-label={t('title')}>
            {Page &&
              tabs.map((tab) => {
                const [Icon, its] = PAGES[tab]
                return (
                  <Button
                    key={tab}
                    look="bare"
                    role="tab"
                    aria-selected={its === Page}
                    onPress={() => its !== Page && area.withPin(() => setChosen(tab))}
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
          {mistake && !isProjecting && (
            <p class="problem">
              {say(describeMistake(mistake))} {t('lastGoodStays')}
            </p>
          )}
          {Page && !isProjecting && <Damage area={area} />}
          {chosen !== 'live' && <SavesAtRisk area={area} page={chosen} show={setChosen} />}
          {chosen !== 'live' && <Strays area={area} />}
          {Page && <Page area={area} />}
        </div>
        {dialogs.map(({ view }, depth) => (
          <div key={depth} class="area-layer" inert={depth < dialogs.length - 1}>
            {view}
          </div>
        ))}
        {news && (
          <p key={news} class="news" role={news.isBad ? 'alert' : 'status'}>
            {news.text}
          </p>
        )}
        {area.tasksRunning.value > 0 && <p class="busy-note">{t('working')}</p>}
      </main>
      {area.childsView.value}
      {afterPin && <Gate services={services} isOverLesson onDone={pinAsked} />}
      <div class="paper">{area.paper.value}</div>
    </>
  )
}
