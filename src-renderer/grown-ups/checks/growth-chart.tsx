// Scores over time, against a baseline and a goal line. Each line has its own dashes and its own label, for a photocopy.
import './checks.css'
import { scoreOf } from '#shared/documents/check-result.ts'
import { run } from '#shared/learning/math/numbers.ts'
import type { Series } from '#shared/reports/growth.ts'
import { translator } from '#ui/language.ts'
import { dayName } from '../area/dates.ts'
import { growthMessages } from '../reports/messages.ts'

const t = translator(growthMessages)
const PLOT = { left: 44, right: 470, top: 22, bottom: 212 }
const MOST_DATES = 5
const MOST_SCORES_WRITTEN = 14

export function GrowthChart({ series }: { series: Series }) {
  const { results, baseline, goal } = series
  const points = results.map((result) => ({ day: result.day, score: scoreOf(result) }))
  const highest = Math.max(
    goal.score,
    ...points.map(({ score }) => score),
    results[0]?.minutes ? 0 : series.most,
  )
  const rise = Math.max(1, Math.ceil(highest / 5))
  const weeks = Math.max(
    1,
    Math.ceil((Math.max(goal.day, ...points.map(({ day }) => day)) - baseline.day) / 7),
  )
  const x = (day: number) =>
    PLOT.left + 14 + ((day - baseline.day) / (7 * weeks)) * (PLOT.right - PLOT.left - 28)
  const y = (score: number) => PLOT.bottom - (score / (5 * rise)) * (PLOT.bottom - PLOT.top)
  const weeksApart = Math.ceil(weeks / MOST_DATES)
  const scores = points.map(({ day, score }) => `${dayName(day)}: ${score}`).join(', ')
  return (
    <>
      <svg class="growth-chart" viewBox="0 0 490 240" role="img" aria-label={t('chart', { scores })}>
        {run(0, 6, rise).map((score) => (
          <g key={score}>
            <path class="growth-rule" d={`M${PLOT.left} ${y(score)}H${PLOT.right}`} />
            <text x={PLOT.left - 8} y={y(score) + 4} text-anchor="end">
              {score}
            </text>
          </g>
        ))}
        {run(baseline.day, Math.floor(weeks / weeksApart) + 1, 7 * weeksApart).map((day) => (
          <text key={day} x={x(day)} y={PLOT.bottom + 20} text-anchor="middle">
            {dayName(day)}
          </text>
        ))}
        <path class="growth-baseline" d={`M${PLOT.left} ${y(baseline.score)}H${PLOT.right}`} />
        <path
          class="growth-goal"
          d={`M${x(baseline.day)} ${y(baseline.score)}L${x(goal.day)} ${y(goal.score)}`}
        />
        <path class="growth-target" d={`M${x(goal.day)} ${y(goal.score) - 8}l8 8-8 8-8-8z`} />
        <polyline
          class="growth-scores"
          points={points.map(({ day, score }) => `${x(day)},${y(score)}`).join(' ')}
        />
        {points.map(({ day, score }, at) => (
          <g key={at} class="growth-point" transform={`translate(${x(day)} ${y(score)})`}>
            <circle r="5" />
            {points.length <= MOST_SCORES_WRITTEN && (
              <text y="-10" text-anchor="middle">
                {score}
              </text>
            )}
          </g>
        ))}
      </svg>
      <ul class="growth-key">
        {[
          ['growth-scores', t('scores')],
          ['growth-baseline', t('baselineIs', { score: baseline.score })],
          [
            'growth-goal',
            t(series.isGoalSet ? 'goalIs' : 'goalSuggested', {
              score: goal.score,
              date: dayName(goal.day, { dateStyle: 'medium' }),
            }),
          ],
        ].map(([line, name]) => (
          <li key={line}>
            <svg viewBox="0 0 30 6" aria-hidden="true">
              <path class={line} d="M0 3H30" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </>
  )
}
