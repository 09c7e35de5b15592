import './reports.css'
import { useSignal } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import type { Goal } from '#shared/documents/check-result.ts'
import { useState } from 'preact/hooks'
import { skillById } from '#shared/learning/curriculum/math.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { fullName, listingOf, type Player } from '#shared/documents/player.ts'
import { gradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import { dayAt } from '#shared/documents/days.ts'
import { playOver, skillsThatAre, skillsTriedBy } from '#shared/reports/findings.ts'
import { standingOf, summaryOf, THIN_EVIDENCE, type Summary } from '#shared/reports/standings.ts'
import { dayName, today } from '../area/dates.ts'
import { Deliver } from '../paper/deliver.tsx'
import { Dialog } from '../area/dialog.tsx'
import { Chips } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { reportMessages } from '../area/messages.ts'
import { Growth, GrowthRecord } from '../checks/growth.tsx'
import { BarChart } from './bar-chart.tsx'
import { errorName, Example } from './errors.tsx'
import { FactGrids } from './fact-grid.tsx'
import { ChildFindings } from './findings.tsx'
import { GridKey, Mark } from './marks.tsx'
import { inOwnDirection } from '../area/own-direction.ts'
import { reportRows } from './spreadsheet.ts'

const t = translator(reportMessages)
const PERIODS = [
  { name: 'days', days: 1, count: 14 },
  { name: 'weeks', days: 7, count: 12 },
  { name: 'months', days: 28, count: 13 },
] as const
type Period = (typeof PERIODS)[number]
const MISSES_SHOWN = 10

function Skills({ title, player, skills }: { title: string; player: Summary; skills: readonly Skill[] }) {
  return (
    <section class="panel stack">
      <h3>{title}</h3>
      {skills.length === 0 && <p>{t('noneYet')}</p>}
      <ul class="skill-list">
        {skills.map(({ id, grade, name, standards }) => (
          <li key={id}>
            <Mark {...standingOf(player, { id, grade })} />
            <span>
              {say(name)} <small>{inOwnDirection(standards.join(', '))}</small>
            </span>
          </li>
        ))}
      </ul>
    </section>
  )
}

/** `children` go under what the tutor has found. */
function ChildReport({
  player,
  period,
  children,
}: {
  player: Player
  period: Period
  children: ComponentChildren
}) {
  const stretches = playOver(player, today(), period.days, period.count).map((stretch) => ({
    ...stretch,
    label: dayName(stretch.from),
  }))
  const summary = summaryOf(player)
  const mastered = skillsThatAre('mastered', summary)
  const misses = player.learning.recent
    .filter(({ right }) => !right)
    .slice(-MISSES_SHOWN)
    .toReversed()
  return (
    <>
      <ChildFindings player={summary} />
      {children}
      <div class="two-columns charts">
        <BarChart
          title={t('accuracy')}
          about={t('striped', { count: THIN_EVIDENCE })}
          most={100}
          unit="%"
          bars={stretches.map(({ label, asked, right }) => ({
            label,
            value: asked > 0 ? Math.round((100 * right) / asked) : null,
            isThin: asked < THIN_EVIDENCE,
          }))}
        />
        <BarChart
          title={t('minutes')}
          about={t(period.name)}
          bars={stretches.map(({ label, seconds }) => ({ label, value: Math.round(seconds / 60) }))}
        />
      </div>
      <section class="panel stack">
        <h3>{t('recentMisses')}</h3>
        {misses.length === 0 && <p>{t('noneYet')}</p>}
        <ul class="misses">
          {misses.map((miss, index) => {
            const skill = skillById(miss.skill)
            return (
              <li key={index}>
                <Example {...miss} />
                <small>
                  {[
                    dayName(dayAt(miss.at, new Date(miss.at).getTimezoneOffset())),
                    skill && say(skill.name),
                    player.learning.errors[miss.misconception ?? '']?.namedIn &&
                      errorName(miss.misconception),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </li>
            )
          })}
        </ul>
      </section>
      <FactGrids facts={player.learning.facts} />
      <GridKey />
      <Skills
        title={t('workingOn')}
        player={summary}
        skills={skillsTriedBy([summary]).filter((skill) => !mastered.includes(skill))}
      />
      <Skills title={t('masteredSkills')} player={summary} skills={mastered} />
    </>
  )
}

function ChildPage({ area, loaded }: { area: AreaState; loaded: Player }) {
  const edited = useSignal(loaded)
  const player = edited.value
  const [period, setPeriod] = useState<Period>(PERIODS[0])
  const name = fullName(listingOf(player))
  const title = `${name} · ${gradeName(player.profile.grade)}`
  const pages = () => (
    <>
      <h1>
        {title} <small>{dayName(today(), { dateStyle: 'long' })}</small>
      </h1>
      <ChildReport player={player} period={period}>
        <Growth player={player} />
      </ChildReport>
    </>
  )
  const rows = async () =>
    reportRows([player], player.grownUpChoices.classId ? area.className(player.grownUpChoices.classId) : '')

  function setGoal(series: string, goal: Goal): void {
    const { id, grownUpChoices, checks } = edited.peek()
    const kept = Object.entries(grownUpChoices.goals ?? {}).filter(([other]) =>
      checks.some((each) => each.series === other),
    )
    const goals = { ...Object.fromEntries(kept), [series]: goal }
    edited.value = { ...edited.peek(), grownUpChoices: { ...grownUpChoices, goals } }
    area.run(() => area.call('setGoals', { id, goals }))
  }

  const isOurs = !area.register.value?.teachersPupils?.includes(player.id)
  return (
    <Dialog
      area={area}
      title={title}
      actions={<Deliver area={area} title={name} pages={pages} rows={rows} />}
    >
      <ChildReport player={player} period={period}>
        <GrowthRecord area={area} player={player} />
        <Growth player={player} onSet={isOurs ? setGoal : undefined} />
        <Chips<Period>
          title={t('period')}
          values={PERIODS}
          chosen={period}
          name={(each) => t(each.name)}
          onChoose={setPeriod}
        />
      </ChildReport>
    </Dialog>
  )
}

export const openChildPage = (area: AreaState, id: string) =>
  area.run(async () => area.open(<ChildPage area={area} loaded={await area.call('loadPlayer', { id })} />))
