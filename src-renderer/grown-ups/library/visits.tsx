// A library's visits and minutes, as one month's page, or by day, month and game.
import '../reports/reports.css'
import { useEffect, useState } from 'preact/hooks'
import { locale, say, translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { ChevronLeft, ChevronRight } from 'lucide-preact'
import { monthOf } from '#shared/documents/days.ts'
import { firstVisitIn, usesIn } from '#shared/reports/library-month.ts'
import { Button } from '#ui/button.tsx'
import { NO_USE, totalUse, type Totals, type Use } from '#shared/station/visits/visits-file.ts'
import { dayName, isoDate, today } from '../area/dates.ts'
import { Deliver } from '../paper/deliver.tsx'
import { Chips } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { reportMessages } from '../area/messages.ts'
import { BarChart } from '../reports/bar-chart.tsx'
import { monthMessages } from '../reports/messages.ts'
import { minutesIn, monthName, MonthReport, monthRows } from './month-report.tsx'
import { PlaceFields } from './place-fields.tsx'

const t = translator(reportMessages)
const VIEWS = ['monthReport', 'byDay', 'byMonth', 'byGame'] as const
type View = (typeof VIEWS)[number]
const CHARTED = 14

/** Every day or month that had a visit, and enough recent ones since the first to fill a chart. */
function periodsOf(totals: Totals, isByMonth: boolean) {
  const days = usesIn(totals).filter(({ ages, hours }) => !ages && !hours)
  const first = firstVisitIn(totals) ?? today()
  const keyOf = (day: number) => isoDate(day).slice(0, isByMonth ? 7 : 10)
  const recent = Array.from({ length: isByMonth ? 335 : CHARTED }, (_, ago) => today() - ago).filter(
    (day) => day >= first,
  )
  const periods = new Map(
    [...recent, ...days.map(({ day }) => day)]
      .sort((a, b) => a - b)
      .map((day) => [keyOf(day), { day, uses: days.slice(0, 0) }]),
  )
  for (const use of days) periods.get(keyOf(use.day))?.uses.push(use)
  return Array.from(periods, ([key, { day, uses }]) => ({ key, day, uses }))
}

function tableOf(totals: Totals, view: View, games: AreaState['services']['games']) {
  const periods = periodsOf(totals, view === 'byMonth')
  const ofGame = (uses: (typeof periods)[number]['uses'], id: string) =>
    totalUse(uses.map((use) => use.games[id]))
  if (view === 'byGame') {
    const all = periods.flatMap(({ uses }) => uses)
    return {
      headers: [t('game'), t('visits'), t('minutes')],
      lines: games.map(({ id, title }) => ({ key: say(title), label: say(title), uses: [ofGame(all, id)] })),
    }
  }
  const perGame = games.flatMap(({ title: game }) => [t('gameVisits', { game }), t('gameMinutes', { game })])
  return {
    headers: [t(view === 'byDay' ? 'date' : 'month'), t('visits'), t('minutes'), ...perGame],
    lines: periods.map(({ key, day, uses }) => ({
      key,
      label: view === 'byDay' ? dayName(day) : dayName(day, { month: 'short', year: 'numeric' }),
      uses: [totalUse(uses), ...games.map(({ id }) => ofGame(uses, id))],
    })),
  }
}

export function Visits({ area }: { area: AreaState }) {
  const [totals, setTotals] = useState<Totals>({})
  const [view, setView] = useState<View>('monthReport')
  const [month, setMonth] = useState(monthOf(today()))
  useEffect(
    () => area.run(async () => setTotals(await area.call('visitTotals', null))),
    [area.register.value],
  )
  const { headers, lines } = tableOf(totals, view, area.services.games)
  const figures = (uses: readonly Use[]) => uses.flatMap((use) => [use.visits, minutesIn(use)])
  const charted = lines.slice(-CHARTED)
  const inAll = totalUse(Object.values(totals).flatMap((station) => Object.values(station)))
  const chart = (title: string, valueOf: (use: Use) => number) => (
    <BarChart
      title={title}
      bars={charted.map(({ label, uses: [use = NO_USE] }) => ({ label, value: valueOf(use) }))}
    />
  )
  const words = translator(monthMessages)
  const report = { area, totals, month }
  const title = words('title', { month: monthName(month) })
  const turn = (by: number, isPossible: boolean) => (
    <Button
      aria-label={words(by < 0 ? 'earlier' : 'later')}
      disabled={!isPossible}
      onPress={() => setMonth(monthOf(month, by))}
    >
      {by < 0 ? <ChevronLeft /> : <ChevronRight />}
    </Button>
  )
  const monthPage = (
    <>
      <h1>
        {title} <small>{words('madeOn', { date: dayName(today(), { dateStyle: 'long' }) })}</small>
      </h1>
      <MonthReport {...report} />
    </>
  )
  const isMonth = view === 'monthReport'
  const { branch, stationName } = area.services.overview.value.settings
  return (
    <>
      <div class="tools">
        <Chips title={t('visits')} values={VIEWS} chosen={view} name={t} onChoose={setView} />
        {isMonth ? (
          <Deliver area={area} title={title} pages={() => monthPage} rows={async () => monthRows(report)} />
        ) : (
          <Deliver
            area={area}
            title={`${t('visits')} ${t(view).toLowerCase()}`}
            rows={async () => [headers, ...lines.map(({ key, uses }) => [key, ...figures(uses)])]}
          />
        )}
      </div>
      {isMonth ? (
        <Scroller label={title} class="stack">
          {!(branch && stationName) && (
            <div class="two-columns">
              <PlaceFields area={area} />
            </div>
          )}
          <div class="tools">
            {turn(-1, month > (firstVisitIn(totals) ?? month))}
            {turn(1, month < monthOf(today()))}
            <h2>{monthName(month)}</h2>
          </div>
          <MonthReport {...report} />
        </Scroller>
      ) : (
        <Scroller label={t('visits')} class="stack">
          <p>{t('inAll', { visits: inAll.visits, minutes: minutesIn(inAll) })}</p>
          <div class="two-columns">
            {chart(t('visits'), ({ visits }) => visits)}
            {chart(t('minutes'), minutesIn)}
          </div>
          <table class="listing">
            <thead>
              <tr>
                {headers.map((header) => (
                  <th key={header}>{header}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {(view === 'byGame' ? charted : charted.toReversed()).map(({ key, label, uses }) => (
                <tr key={key}>
                  <th>{label}</th>
                  {figures(uses).map((figure, column) => (
                    <td key={column}>{figure.toLocaleString(locale.value)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </>
  )
}
