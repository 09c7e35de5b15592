import './reports.css'
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { fullName, listingOf } from '#shared/documents/player.ts'
import type { Summary } from '#shared/reports/standings.ts'
import { translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { inOrder, type AreaState } from '../area/area-state.ts'
import { ClassPicker } from '../area/class-picker.tsx'
import { dayName, today } from '../area/dates.ts'
import { Chips } from '../area/fields.tsx'
import { reportMessages } from '../area/messages.ts'
import { CheckResults, checkRows } from '../checks/check-results.tsx'
import { Checks, checksInHand, checkTitle } from '../checks/checks.tsx'
import { Deliver } from '../paper/deliver.tsx'
import { PrintAll } from '../paper/family-pages.tsx'
import { openChildPage } from './child-page.tsx'
import { GridOnPaper, GridOnScreen } from './class-grid.tsx'
import { Needs } from './needs.tsx'
import { reportRows } from './spreadsheet.ts'
import { useSummaries } from './use-summaries.ts'
import { WeeklyCards } from './weekly-cards.tsx'
import { WorkProgress, workRows } from './work-progress.tsx'

const t = translator(reportMessages)
const VIEWS = {
  school: ['needs', 'grid', 'work', 'checks'],
  home: ['week', 'work', 'checks'],
} as const
type View = (typeof VIEWS)[keyof typeof VIEWS][number]

interface Report {
  screen: ComponentChildren
  title?: string
  paper?: ComponentChildren
  rows?: () => Promise<(string | number)[][]>
}

export function Reports({ area }: { area: AreaState }) {
  const views: readonly View[] = area.isSchool.value || area.isLibrary.value ? VIEWS.school : VIEWS.home
  const [wanted, setView] = useState<View | null>(null)
  const [checkId, setCheckId] = useState<string | null>(null)
  const view = views.find((each) => each === wanted) ?? views[0] ?? 'needs'
  const { players, isWhole } = useSummaries(area) ?? {}
  const { id: classId = null, name = '' } = area.inHand.value ?? {}
  const onOpen = (id: string) => openChildPage(area, id)

  async function skillRows() {
    const records = await area.call('loadClass', { classId })
    return reportRows(
      inOrder(records, (player) => fullName(listingOf(player))),
      name,
    )
  }

  function reportOn(pupils: readonly Summary[]): Report {
    const scrolling = (page: ComponentChildren) => (
      <Scroller key={view} label={t(view)} class="stack">
        {page}
      </Scroller>
    )
    const both = (Page: typeof Needs) => ({
      screen: scrolling(<Page area={area} players={pupils} onOpen={onOpen} />),
      paper: <Page area={area} players={pupils} onOpen={null} />,
    })
    switch (view) {
      case 'week':
        return { screen: scrolling(<WeeklyCards area={area} />), rows: skillRows }
      case 'needs':
        return { ...both(Needs), rows: skillRows }
      case 'grid':
        return {
          screen: <GridOnScreen players={pupils} onOpen={onOpen} />,
          paper: <GridOnPaper players={pupils} />,
          rows: skillRows,
        }
      case 'work':
        return { ...both(WorkProgress), title: t('work'), rows: async () => workRows(area, pupils) }
      default: {
        const checks = checksInHand(area)
        const check = checks.find(({ id }) => id === checkId) ?? checks[0]
        return {
          screen: <Checks area={area} players={pupils} check={check} onChoose={setCheckId} />,
          ...(check && {
            title: checkTitle(check),
            paper: <CheckResults check={check} players={pupils} onOpen={null} />,
            rows: async () => checkRows(check, pupils),
          }),
        }
      }
    }
  }

  const { screen, title, paper, rows } = players ? reportOn(players) : { screen: null }
  const pages = () => (
    <>
      <h1>
        {[name, title ?? t(view)].filter(Boolean).join(' · ')}{' '}
        <small>{dayName(today(), { dateStyle: 'long' })}</small>
      </h1>
      {paper}
    </>
  )
  return (
    <>
      <div class="tools report-tools">
        <ClassPicker area={area} />
        <Chips title={t('view')} values={views} chosen={view} name={t} onChoose={setView} />
        {isWhole && (
          <Deliver
            area={area}
            title={(title ? `${title} ${name}` : t('reportOf', { name })).trim()}
            pages={paper ? pages : undefined}
            rows={rows}
          >
            {(view === 'needs' || view === 'grid') && <PrintAll area={area} />}
          </Deliver>
        )}
      </div>
      {screen}
    </>
  )
}
