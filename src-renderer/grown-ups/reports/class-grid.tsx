// Skills down the side and children across, so that a class of 30 fits a laptop and no heading is turned.
import './class-grid.css'
import { useState } from 'preact/hooks'
import { cardOf, fullName } from '#shared/documents/player.ts'
import type { Skill } from '#shared/learning/curriculum/skill.ts'
import { GRADES, type Grade } from '#shared/learning/grades.ts'
import type { Status } from '#shared/learning/model/mastery.ts'
import { skillsTriedBy } from '#shared/reports/findings.ts'
import { standingOf, type Summary } from '#shared/reports/standings.ts'
import { Button } from '#ui/button.tsx'
import { gradeName, shortGradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { Chips } from '../area/fields.tsx'
import { reportMessages } from '../area/messages.ts'
import type { OpenChild } from './child-name.tsx'
import { inOwnDirection } from '../area/own-direction.ts'
import { GridKey, Mark } from './marks.tsx'

const t = translator(reportMessages)
export const PUPILS_AT_A_TIME = { onScreen: 40, onPaper: 16 }
/** With more pupils than this, a column has room for its mark alone. */
const MOST_WITH_FIGURES = 16
const TOTALLED = ['mastered', 'needs-help'] as const

export const inRuns = <Item,>(items: readonly Item[], length: number) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  )

function Heading({ pupil, name, onOpen }: { pupil: Summary; name: string; onOpen: OpenChild }) {
  const face = (
    <>
      <Picture name={pupil.picture} />{' '}
      <span>
        <bdi>{name}</bdi>
      </span>
    </>
  )
  return onOpen ? (
    <Button class="named grid-pupil" aria-label={fullName(pupil)} onPress={() => onOpen(pupil.id)}>
      {face}
    </Button>
  ) : (
    <div class="named grid-pupil">{face}</div>
  )
}

function Grid({
  players,
  skills,
  onOpen,
}: {
  players: readonly Summary[]
  skills: readonly Skill[]
  onOpen: OpenChild
}) {
  const count = (status: Status, some: readonly Summary[], of: readonly Skill[]) =>
    some.flatMap((pupil) => of.filter((skill) => standingOf(pupil, skill).status === status)).length
  const nameOf = (pupil: Summary) =>
    players.some((other) => other !== pupil && other.name === pupil.name) ? cardOf(pupil).name : pupil.name
  return (
    <table
      class="class-grid"
      data-dense={players.length > MOST_WITH_FIGURES || undefined}
      style={{ '--pupils': players.length }}
    >
      <thead>
        <tr>
          <th scope="col">{t('skill')}</th>
          {players.map((pupil) => (
            <th key={pupil.id} scope="col" class="grid-head">
              <Heading pupil={pupil} name={nameOf(pupil)} onOpen={onOpen} />
            </th>
          ))}
          {TOTALLED.map((status) => (
            <th key={status} scope="col" class="grid-total">
              <span
                class="mark"
                role="img"
                data-status={status}
                aria-label={t('inAllOf', { status: t(status) })}
              />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {skills.map((skill) => (
          <tr key={skill.id}>
            <th scope="row">
              {say(skill.name)} <small>{inOwnDirection(skill.standards.join(', '))}</small>
            </th>
            {players.map((pupil) => (
              <td key={pupil.id}>
                <Mark {...standingOf(pupil, skill)} />
              </td>
            ))}
            {TOTALLED.map((status) => (
              <td key={status} class="grid-total">
                {count(status, players, [skill])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('inAllOf', { status: t('mastered') })}</th>
          {players.map((pupil) => (
            <td key={pupil.id}>{count('mastered', [pupil], skills)}</td>
          ))}
          {TOTALLED.map((status) => (
            <td key={status}>{count(status, players, skills)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  )
}

export function GridOnPaper({ players }: { players: readonly Summary[] }) {
  return (
    <>
      <GridKey />
      {inRuns(players, PUPILS_AT_A_TIME.onPaper).map((some, sheet) => (
        <Grid key={sheet} players={some} skills={skillsTriedBy(some)} onOpen={null} />
      ))}
    </>
  )
}

/** One grade's skills at a time. */
export function GridOnScreen({ players, onOpen }: { players: readonly Summary[]; onOpen: OpenChild }) {
  const runs = inRuns(players, PUPILS_AT_A_TIME.onScreen)
  const [run, setRun] = useState(0)
  const [chosen, setChosen] = useState<Grade>()
  const skills = skillsTriedBy(players)
  const grades = GRADES.filter((each) => skills.some((skill) => skill.grade === each))
  const grade = chosen ?? skills[0]?.grade
  if (!grade) return <p>{t('noAnswers')}</p>
  return (
    <Scroller label={t('grid')} class="grid-holder">
      <div class="tools">
        {grades.length > 1 && (
          <Chips<Grade>
            title={t('skillsShown')}
            values={grades}
            chosen={grade}
            name={(each) => (each === grade ? gradeName(each) : shortGradeName(each))}
            onChoose={setChosen}
          />
        )}
        {runs.length > 1 && (
          <Chips
            title={t('pupilsShown')}
            values={[...runs.keys()]}
            chosen={run}
            name={(each) => `${runs[each]?.[0]?.name ?? ''}…`}
            onChoose={setRun}
          />
        )}
        <GridKey hasFigures={players.length <= MOST_WITH_FIGURES} />
      </div>
      <Grid
        players={runs[run] ?? players}
        skills={skills.filter((skill) => skill.grade === grade)}
        onOpen={onOpen}
      />
    </Scroller>
  )
}
