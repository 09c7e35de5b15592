// A child's growth, on their page, and as a dated record for a file.
import { Minus, Plus } from 'lucide-preact'
import { scoreOf, type Goal } from '#shared/documents/check-result.ts'
import { fullName, listingOf, type Player } from '#shared/documents/player.ts'
import { gainsByWeek, goalLineOn, seriesOf, type Series } from '#shared/reports/growth.ts'
import { Button } from '#ui/button.tsx'
import { gradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { dayName, isoDate, today, zoneMinutes } from '../area/dates.ts'
import { reportMessages } from '../area/messages.ts'
import { Deliver } from '../paper/deliver.tsx'
import { BarChart } from '../reports/bar-chart.tsx'
import { growthMessages } from '../reports/messages.ts'
import { GrowthChart } from './growth-chart.tsx'
import { inOwnDirection } from '../area/own-direction.ts'
import { lengthName } from './new-check.tsx'

const t = translator(growthMessages)
const WEEKS = 12

type SetGoal = (series: string, goal: Goal) => void

const gainsOf = (player: Player) => gainsByWeek(player, today(), WEEKS, zoneMinutes())
const tenths = (number: number) => Math.round(number * 10) / 10

function GoalButtons({ series: { id, goal, baseline, most }, onSet }: { series: Series; onSet: SetGoal }) {
  const stepper = (title: string, less: [string, Goal, boolean], more: [string, Goal, boolean]) => (
    <span class="tools">
      {title}
      {[less, more].map(([name, changed, isPossible], at) => (
        <Button key={name} aria-label={name} disabled={!isPossible} onPress={() => onSet(id, changed)}>
          {at === 0 ? <Minus /> : <Plus />}
        </Button>
      ))}
    </span>
  )
  const { score, day } = goal
  return (
    <div class="tools goal-tools">
      {stepper(
        t('goal'),
        [t('lower'), { day, score: score - 1 }, score > 1],
        [t('higher'), { day, score: score + 1 }, score < most],
      )}
      {stepper(
        t('goalDate'),
        [t('sooner'), { score, day: day - 7 }, day - 7 > baseline.day],
        [t('later'), { score, day: day + 7 }, true],
      )}
    </div>
  )
}

function ScoreTable({ series }: { series: Series }) {
  return (
    <table class="listing">
      <thead>
        <tr>
          {[translator(reportMessages)('date'), t('scores'), t('answered'), t('goalLine'), t('time')].map(
            (heading) => (
              <th key={heading}>{heading}</th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {series.results.map((result) => (
          <tr key={result.check}>
            <th>{dayName(result.day, { dateStyle: 'medium' })}</th>
            <td>{scoreOf(result)}</td>
            <td>{result.answers.length}</td>
            <td>{tenths(goalLineOn(result.day, series))}</td>
            <td>
              {t('timeTaken', { minutes: tenths(result.seconds / 60), extra: String(result.hadExtraTime) })}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function Growth({
  player,
  onSet,
  isOnPaper,
}: {
  player: Player
  onSet?: SetGoal | undefined
  isOnPaper?: boolean
}) {
  const gains = gainsOf(player)
  return (
    <div class="two-columns growth">
      {seriesOf(player).map((series) => (
        <figure key={series.id} class="panel stack">
          <h3>
            {series.name} <small>{lengthName(series.results[0]?.minutes ?? null)}</small>
          </h3>
          <GrowthChart series={series} />
          {onSet && <GoalButtons series={series} onSet={onSet} />}
          {isOnPaper && <ScoreTable series={series} />}
        </figure>
      ))}
      <BarChart
        title={t('gained')}
        about={t('gainedAbout', { count: gains.flatMap(({ skills }) => skills).length, weeks: WEEKS })}
        bars={gains.map(({ week, skills }) => ({ label: dayName(week), value: skills.length }))}
      />
    </div>
  )
}

function growthRows(player: Player): (string | number)[][] {
  const report = translator(reportMessages)
  const who = [player.profile.name, player.grownUpChoices.familyName, isoDate(today())]
  const columns = [
    'reportDate',
    'measure',
    'date',
    'score',
    'answered',
    'seconds',
    'extraTime',
    'baseline',
    'goalLine',
    'goal',
    'goalDate',
    'details',
  ] as const
  return [
    [report('givenName'), report('familyName'), ...columns.map((column) => t(column))],
    ...seriesOf(player).flatMap((series) =>
      series.results.map((result) => [
        ...who,
        series.name,
        isoDate(result.day),
        scoreOf(result),
        result.answers.length,
        result.seconds,
        Number(result.hadExtraTime),
        series.baseline.score,
        tenths(goalLineOn(result.day, series)),
        series.goal.score,
        isoDate(series.goal.day),
        [lengthName(result.minutes), ...(series.isGoalSet ? [] : [t('onlySuggested')])].join('; '),
      ]),
    ),
    ...gainsOf(player).map(({ week, skills }) => [
      ...who,
      t('gained'),
      isoDate(week),
      skills.length,
      ...Array.from({ length: 7 }, () => ''),
      skills.map(({ name }) => say(name)).join('; '),
    ]),
  ]
}

export function GrowthRecord({ area, player }: { area: AreaState; player: Player }) {
  const name = fullName(listingOf(player))
  const pages = () => (
    <>
      <h1>
        {t('titleOf', { name })}{' '}
        <small>{`${gradeName(player.profile.grade)} · ${dayName(today(), { dateStyle: 'long' })}`}</small>
      </h1>
      <Growth player={player} isOnPaper />
      <ul>
        {gainsOf(player).map(
          ({ week, skills }) =>
            skills.length > 0 && (
              <li key={week}>
                <b>{t('weekOf', { date: dayName(week) })}</b>{' '}
                {skills
                  .map((skill) => `${say(skill.name)} (${inOwnDirection(skill.standards.join(', '))})`)
                  .join('; ')}
              </li>
            ),
        )}
      </ul>
      <small>{t('method')}</small>
    </>
  )
  return (
    <div class="tools" role="group" aria-label={t('title')}>
      <h3>
        {t('title')} {seriesOf(player).length === 0 && <small>{t('noChecks')}</small>}
      </h3>
      <Deliver
        area={area}
        title={t('titleOf', { name })}
        pages={pages}
        rows={async () => growthRows(player)}
      />
    </div>
  )
}
