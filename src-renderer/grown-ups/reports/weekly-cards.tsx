// At home: each child's week, in a parent's words.
import './weekly-cards.css'
import { FileText, Printer } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import { fullName, listingOf, type Player } from '#shared/documents/player.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { createQuestionWriter } from '#shared/learning/model/question-writer.ts'
import { createRandom } from '#shared/random.ts'
import { factsOf, nextSkillsOf, playOver } from '#shared/reports/findings.ts'
import { needOf } from '#shared/reports/groups.ts'
import { skillsGained } from '#shared/reports/growth.ts'
import { summaryOf } from '#shared/reports/standings.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { inOrder, type AreaState } from '../area/area-state.ts'
import { dayName, today, zoneMinutes } from '../area/dates.ts'
import { openFamilyPages } from '../paper/family-pages.tsx'
import { AnswerTo, Problem } from '../paper/worksheet.tsx'
import { openChildPage } from './child-page.tsx'
import { inOwnDirection } from '../area/own-direction.ts'
import { weekMessages } from './messages.ts'

const t = translator(weekMessages)
const DAYS = 7
const FACTS_SHOWN = 4

const minutesIn = ({ seconds }: { seconds: number }) => Math.ceil(seconds / 60)
const namesOf = (skills: readonly Skill[]) => skills.map(({ name }) => say(name)).join(' · ')

function WeeklyCard({ area, player }: { area: AreaState; player: Player }) {
  const { name, picture } = player.profile
  const days = playOver(player, today(), 1, DAYS)
  const [before, week] = playOver(player, today(), DAYS, 2)
  const summary = summaryOf(player)
  const gained = skillsGained(player, zoneMinutes()).filter(({ day }) => day > today() - DAYS)
  const [tricky, next] = [needOf(summary), nextSkillsOf(player, Date.now())]
  const skill = tricky ?? next[0]
  const fact = skill && factsOf(skill, summary.weakFacts)[0]
  const question =
    skill && createQuestionWriter(MATH, createRandom(today())).write({ skill, step: 2, fact }, 'card')
  const most = Math.max(1, ...days.map(minutesIn))
  const line = (title: string, text: string) => (
    <p>
      <b>{title}</b> {text}
    </p>
  )
  return (
    <section class="panel stack weekly-card" aria-label={t('title', { name })}>
      <header>
        <Picture name={picture} />
        <h3>{t('title', { name })}</h3>
        <ol class="week-days">
          {days.map((day) => (
            <li
              key={day.from}
              aria-label={t('dayMinutes', {
                day: dayName(day.from, { weekday: 'long' }),
                minutes: minutesIn(day),
              })}
            >
              <i style={{ '--share': minutesIn(day) / most }} />
              {dayName(day.from, { weekday: 'narrow' })}
            </li>
          ))}
        </ol>
      </header>
      {week && (
        <p>
          {t('played', {
            name,
            days: days.filter(({ asked, seconds }) => asked + seconds > 0).length,
            minutes: minutesIn(week),
            asked: week.asked,
          })}{' '}
          {before && before.seconds > 0 && t('weekBefore', { minutes: minutesIn(before) })}
        </p>
      )}
      {gained.length > 0 && line(t('learned'), namesOf(gained.map(({ skill }) => skill)))}
      {line(t('workingOn'), namesOf(next.filter((skill) => skill !== tricky).slice(0, 2)) || namesOf(next))}
      {tricky && line(t('tricky'), namesOf([tricky]))}
      {summary.weakFacts.length > 0 &&
        line(t('facts'), summary.weakFacts.slice(0, FACTS_SHOWN).map(inOwnDirection).join(',  '))}
      {summary.guessing && <p>{t('guessing', { name })}</p>}
      {question && (
        <div class="try-together">
          <b>{t('tryTogether')}</b>
          <Problem question={question} />
          <small>
            {t('answer')} <AnswerTo question={question} />
          </small>
        </div>
      )}
      <div class="tools">
        <Button aria-label={t('moreOf', { name })} onPress={() => openChildPage(area, player.id)}>
          <FileText /> {t('more')}
        </Button>
        <Button onPress={() => openFamilyPages(area, async () => [player])}>
          <Printer /> {t('page')}
        </Button>
      </div>
    </section>
  )
}

export function WeeklyCards({ area }: { area: AreaState }) {
  const [players, setPlayers] = useState<Player[]>([])
  const classId = area.inHand.value?.id ?? null
  useEffect(
    () => area.run(async () => setPlayers(await area.call('loadClass', { classId }))),
    [area.pupils.value],
  )
  return (
    <div class="two-columns">
      {inOrder(players, (player) => fullName(listingOf(player))).map((player) => (
        <WeeklyCard key={player.id} area={area} player={player} />
      ))}
    </div>
  )
}
