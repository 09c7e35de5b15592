// One page for a library's month, beside the month before.
import './month-report.css'
import { monthOf } from '#shared/documents/days.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { FEWEST_SHOWN, firstVisitIn, isTooFew, monthIn, type Month } from '#shared/reports/library-month.ts'
import { AGE_BANDS, type Totals, type Use } from '#shared/station/visits/visits-file.ts'
import { locale, say, translator } from '#ui/language.ts'
import { inOrder, type AreaState } from '../area/area-state.ts'
import { dayName, isoDate } from '../area/dates.ts'
import { reportMessages } from '../area/messages.ts'
import { monthMessages } from '../reports/messages.ts'

const t = translator(monthMessages)

export const minutesIn = ({ seconds }: Use) => Math.round(seconds / 60)
export const monthName = (month: number, length: 'long' | 'short' = 'long') =>
  dayName(month, { month: length, year: 'numeric' })

interface Line {
  label: string
  /** A station, under its branch. */
  within?: string
  useIn: (month: Month) => Use
}

interface Props {
  area: AreaState
  totals: Totals
  month: number
}

function placesIn(months: readonly Month[]): Line[] {
  const places = months.flatMap((month) => month.places)
  const named = (name: string) => name || t('notNamed')
  const distinct = (names: string[]) => inOrder([...new Set(names)], named)
  return distinct(places.map(({ branch }) => branch)).flatMap((branch) => {
    const stations = distinct(places.flatMap((place) => (place.branch === branch ? place.station : [])))
    return [
      { label: named(branch), useIn: (month: Month) => month.atBranch(branch) },
      ...(stations.some(Boolean) ? stations : []).map((station) => ({
        label: named(station),
        within: named(branch),
        useIn: (month: Month) => month.atStation(branch, station),
      })),
    ]
  })
}

/** The month before is left out if it was before the first visit. */
function reportOf({ area, totals, month }: Props) {
  const first = monthOf(firstVisitIn(totals) ?? month)
  const days = [month, monthOf(month, -1)].filter((day) => day === month || day >= first)
  const months = days.map((day) => monthIn(totals, day))
  const hours = months.flatMap((each) => each.hours)
  const hourName = (hour: number) =>
    new Date(hour * 3_600_000).toLocaleTimeString(locale.value, { hour: 'numeric', timeZone: 'UTC' })
  const parts: { part: 'byBranch' | 'byAge' | 'byGame' | 'byHour'; lines: Line[] }[] = [
    { part: 'byBranch', lines: placesIn(months) },
    {
      part: 'byAge',
      lines: AGE_BANDS.map(([from, to]) => ({
        label: t('ages', { from, to }),
        useIn: (each) => each.ofAge(from),
      })),
    },
    {
      part: 'byGame',
      lines: area.services.games.map(({ id, title }) => ({
        label: say(title),
        useIn: (each) => each.inGame(id),
      })),
    },
    {
      part: 'byHour',
      lines: run(0, 24)
        .filter((hour) => hours.includes(hour))
        .map((hour) => ({ label: hourName(hour), useIn: (each) => each.atHour(hour) })),
    },
  ]
  /** Each month's visits and minutes. */
  const figuresOf = (part: string, { useIn }: Pick<Line, 'useIn'>) =>
    months.flatMap((each): (string | number)[] => {
      const use = useIn(each)
      return (part === 'byAge' || part === 'byHour') && isTooFew(use)
        ? [`<${FEWEST_SHOWN}`, '']
        : [use.visits, minutesIn(use)]
    })
  return { days, months, parts, figuresOf }
}

export function monthRows(props: Props): (string | number)[][] {
  const { days, parts, figuresOf } = reportOf(props)
  const figures = (part: string, line: Pick<Line, 'useIn'>) => [...figuresOf(part, line), '', ''].slice(0, 4)
  const [month = '', before = ''] = days.map((day) => isoDate(day).slice(0, 7))
  const report = translator(reportMessages)
  return [
    [
      report('month'),
      t('before'),
      t('part'),
      t('name'),
      t('station'),
      report('visits'),
      report('minutes'),
      t('visitsBefore'),
      t('minutesBefore'),
    ],
    [month, before, t('inAll'), '', '', ...figures('inAll', { useIn: ({ all }) => all })],
    ...parts.flatMap(({ part, lines }) =>
      lines.map((line) => [
        month,
        before,
        t(part),
        line.within ?? line.label,
        line.within ? line.label : '',
        ...figures(part, line),
      ]),
    ),
  ]
}

export function MonthReport(props: Props) {
  const { days, months, parts, figuresOf } = reportOf(props)
  const report = translator(reportMessages)
  const [now, before] = months.map(({ all }) => all)
  const headline = (title: string, valueOf: (use: Use) => number) =>
    now && (
      <p class="panel">
        <b>{valueOf(now).toLocaleString(locale.value)}</b> {title}
        {before && (
          <small>
            {t('lastMonth', { month: monthName(monthOf(props.month, -1)), count: valueOf(before) })}
          </small>
        )}
      </p>
    )
  return (
    <div class="month-report">
      <div class="month-headlines">
        {headline(report('visits'), ({ visits }) => visits)}
        {headline(report('minutes'), minutesIn)}
        {headline(t('minutesAVisit'), (use) => Math.round(minutesIn(use) / Math.max(1, use.visits)))}
      </div>
      <div class="month-parts">
        {parts.map(({ part, lines }) => {
          const visitsOf = (line: Line) => Number(figuresOf(part, line)[0]) || 0
          const most = Math.max(1, ...lines.map(visitsOf))
          return (
            <div key={part} class="panel">
              <table class="listing">
                <thead>
                  <tr>
                    <th rowSpan={2}>
                      <h3>{t(part)}</h3>
                    </th>
                    {days.map((day) => (
                      <th key={day} colSpan={2}>
                        {monthName(day, 'short')}
                      </th>
                    ))}
                  </tr>
                  <tr>
                    {days.flatMap((day) => [
                      <th key={day}>{report('visits')}</th>,
                      <th key={-day}>{t('min')}</th>,
                    ])}
                  </tr>
                </thead>
                <tbody>
                  {lines.map((line, at) => (
                    <tr key={at} data-within={line.within && true}>
                      <th scope="row" style={{ '--share': visitsOf(line) / most }}>
                        {line.label}
                      </th>
                      {figuresOf(part, line).map((figure, column) => (
                        <td key={column}>{figure.toLocaleString(locale.value)}</td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          )
        })}
      </div>
      <small>{t('method', { fewest: FEWEST_SHOWN })}</small>
    </div>
  )
}
