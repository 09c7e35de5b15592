import './reports.css'
import { useEffect, useState } from 'preact/hooks'
import { GRADES, type Grade } from '#shared/learning/grades.ts'
import { fullName, listingOf } from '#shared/documents/player.ts'
import { shortGradeName } from '#ui/grade-name.ts'
import { translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { skillsTriedBy } from '#shared/reports/findings.ts'
import type { Summary } from '#shared/reports/standings.ts'
import { ClassPicker } from '../area/class-picker.tsx'
import { dayName, today } from '../area/dates.ts'
import { Deliver } from '../area/deliver.tsx'
import { Chips, Choice } from '../area/fields.tsx'
import { inOrder, type AreaState } from '../area/area-state.ts'
import { reportMessages } from '../area/messages.ts'
import { openChildPage } from './child-page.tsx'
import { Grid, GridKey } from './grid.tsx'
import { Needs } from './needs.tsx'
import { reportRows } from './spreadsheet.ts'

const t = translator(reportMessages)
const VIEWS = ['needs', 'grid'] as const
const AT_A_TIME = { skillsOnPaper: 11, pupilsOnScreen: 40 }

const inRuns = <Item,>(items: readonly Item[], length: number) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, run) =>
    items.slice(run * length, (run + 1) * length),
  )

/** Each table leaves out the pupils who have tried none of its skills. */
function GridOnPaper({ players }: { players: readonly Summary[] }) {
  return (
    <>
      <GridKey />
      {inRuns(skillsTriedBy(players), AT_A_TIME.skillsOnPaper).map((skills, sheet) => (
        <Grid
          key={sheet}
          players={players.filter(({ standings }) => skills.some(({ id }) => standings[id]))}
          skills={skills}
          onOpen={null}
        />
      ))}
    </>
  )
}

/** One grade's skills at a time. */
function GridOnScreen({ area, players }: { area: AreaState; players: readonly Summary[] }) {
  const runs = inRuns(players, AT_A_TIME.pupilsOnScreen)
  const [run, setRun] = useState(0)
  const [chosen, setChosen] = useState<Grade>()
  const skills = skillsTriedBy(players)
  const grades = GRADES.filter((each) => skills.some((skill) => skill.grade === each))
  const grade = chosen ?? skills[0]?.grade
  if (!grade) return <p>{t('noAnswers')}</p>
  return (
    <Scroller label={t('grid')} class="grid-holder">
      {grades.length > 1 && (
        <Choice<Grade>
          title={t('skillsShown')}
          values={grades}
          chosen={grade}
          name={shortGradeName}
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
      <GridKey />
      <Grid
        players={runs[run] ?? players}
        skills={skills.filter((skill) => skill.grade === grade)}
        onOpen={(id) => openChildPage(area, id)}
      />
    </Scroller>
  )
}

/** A screenful comes first, so that a class of hundreds opens as soon as a small one. */
function useSummaries(area: AreaState): { players: Summary[]; isWhole: boolean } | null {
  const pupils = area.pupils.value
  const of = area.inHand.value?.id ?? null
  const [loaded, setLoaded] = useState<{ of: typeof of; players: Summary[]; isWhole: boolean } | null>(null)
  useEffect(() => {
    // When work arrives from a device, what is being read stays until all of the new report is ready.
    const isShown = loaded?.of === of && loaded.isWhole
    const [first = [], ...rest] = inRuns(
      pupils.map(({ id }) => id),
      AT_A_TIME.pupilsOnScreen,
    )
    const waiting = [first, ...rest]
    let isWanted = true
    area.run(async () => {
      let players: Summary[] = []
      for (let ids = waiting.shift(); ids && isWanted; ids = waiting.shift()) {
        players = [...players, ...(await area.call('summarize', { ids }))]
        const isWhole = waiting.length === 0
        if (isWanted && (isWhole || !isShown)) setLoaded({ of, players, isWhole })
      }
    })
    return () => void (isWanted = false)
  }, [pupils])
  return loaded?.of === of ? loaded : null
}

export function Reports({ area }: { area: AreaState }) {
  const [view, setView] = useState<(typeof VIEWS)[number]>('needs')
  const { players, isWhole } = useSummaries(area) ?? {}
  const { id: classId = null, name = '' } = area.inHand.value ?? {}

  async function rows() {
    const records = await area.call('loadClass', { classId })
    return reportRows(
      inOrder(records, (player) => fullName(listingOf(player))),
      name,
    )
  }

  return (
    <>
      <div class="tools">
        <ClassPicker area={area} />
        <Chips title={t('view')} values={VIEWS} chosen={view} name={t} onChoose={setView} />
        {players && isWhole && (
          <Deliver
            area={area}
            title={t('reportOf', { name }).trim()}
            pages={() => (
              <>
                <h1>
                  {[name, t(view)].filter(Boolean).join(' · ')}{' '}
                  <small>{dayName(today(), { dateStyle: 'long' })}</small>
                </h1>
                {view === 'grid' ? (
                  <GridOnPaper players={players} />
                ) : (
                  <Needs players={players} onOpen={null} />
                )}
              </>
            )}
            rows={rows}
          />
        )}
      </div>
      {players && view === 'grid' && <GridOnScreen area={area} players={players} />}
      {players && view === 'needs' && (
        <Scroller label={t('needs')} class="stack">
          <Needs players={players} onOpen={(id) => openChildPage(area, id)} />
        </Scroller>
      )}
    </>
  )
}
