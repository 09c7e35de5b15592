// A class list as it will be saved. The teacher has the last word on every column and row.
import { signal } from '@preact/signals'
import { useMemo, useState } from 'preact/hooks'
import type { Grade } from '#shared/learning/grades.ts'
import type { Layout } from '#shared/roster/columns.ts'
import { mayHaveBeenOneClass, newcomersAmong } from '#shared/roster/newcomers.ts'
import { reviewOf, type Sorting } from '#shared/roster/pupils.ts'
import { surveyOf } from '#shared/roster/shapes/survey.ts'
import { YEAR_MEANINGS, type YearMeaning } from '#shared/roster/words/grades.ts'
import { plainName } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { askText } from '../area/ask-text.tsx'
import { Dialog } from '../area/dialog.tsx'
import { Choice, GradeChoice, Opener } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { Columns, headerOf } from './import-columns.tsx'
import { RowTicks, useFirst, ValueTicks, type Line } from './import-ticks.tsx'
import { classMessages } from '../area/messages.ts'

const t = translator(classMessages)
const NOTES_AT_A_TIME = 6

/** Outlives the dialog, so that a teacher with several lists is asked once. */
const yearMeaning = signal<YearMeaning | undefined>(undefined)

/** The list with the teacher's ticks, checked against who is here already. */
function useReview(area: AreaState, layout: Layout, grade: Grade | undefined, className: string) {
  const [groups, setGroups] = useState<ReadonlyMap<string, boolean>>(new Map())
  const [rows, setRows] = useState<ReadonlyMap<number, boolean>>(new Map())
  // Rows that are to be added although somebody here has their name.
  const [namesakes, setNamesakes] = useState<readonly number[]>([])
  const years = yearMeaning.value
  const survey = useMemo(() => surveyOf(layout), [layout])
  const review = useMemo(() => reviewOf(survey, { groups, rows, years }), [survey, groups, rows, years])

  const entries = review.entries.map(({ pupil, ...entry }) => ({
    ...entry,
    pupil: { ...pupil, grade: pupil.grade ?? grade ?? null, className: pupil.className ?? className },
  }))
  const newcomers = new Set(
    newcomersAmong(
      entries.flatMap(({ isIn, pupil }) => (isIn ? [pupil] : [])),
      { players: area.players.value, classes: area.classes.value },
      mayHaveBeenOneClass(layout.columns) || className === t('myClass') ? className : undefined,
    ),
  )
  const lines = entries.map((entry): Line => {
    const isHere = entry.isIn && !newcomers.has(entry.pupil)
    return { ...entry, isHere, isTicked: isHere ? namesakes.includes(entry.row) : entry.isIn }
  })

  function toggleRow({ row, isHere, isTicked }: Line): void {
    if (!isHere) setRows(new Map(rows).set(row, !isTicked))
    else setNamesakes(isTicked ? namesakes.filter((other) => other !== row) : [...namesakes, row])
  }

  function toggleGroup({ key, isIn, rows: members }: Sorting['groups'][number]): void {
    setGroups(new Map(groups).set(key, !isIn))
    setRows(new Map([...rows].filter(([row]) => !members.includes(row))))
  }

  return { ...review, lines, toggleRow, toggleGroup }
}

export function ImportPreview({ area, guessed }: { area: AreaState; guessed: Layout }) {
  const [layout, setLayout] = useState(guessed)
  const [grade, setGrade] = useState<Grade>()
  const [className, setClassName] = useState(area.inHand.value?.name ?? t('myClass'))
  const review = useReview(area, layout, grade, className)
  const { lines, problem } = review
  const [notes, moreNotes] = useFirst(review.notes, NOTES_AT_A_TIME)
  const listed = review.entries.flatMap(({ isIn, pupil }) => (isIn ? [pupil] : []))
  const toAdd = lines.flatMap(({ isTicked, pupil }) => (isTicked ? [pupil] : []))
  const lacksGrade = toAdd.some((pupil) => !pupil.grade)
  const lacksYears = review.hasYearGroups && !yearMeaning.value && toAdd.length > 0

  async function enrol(): Promise<void> {
    const ready = toAdd.flatMap(({ name, familyName, ...pupil }) =>
      pupil.grade ? [{ name, familyName, grade: pupil.grade, className: pupil.className }] : [],
    )
    area.close()
    const { added } = await area.call('enrol', { pupils: ready, evenIfHere: true })
    const { classes } = await area.call('register', null)
    area.chosenClass.value = classes.find(
      ({ name }) => plainName(name) === plainName(ready[0]?.className ?? ''),
    )?.id
    area.tell(t('added', { count: added }))
  }

  return (
    <Dialog
      area={area}
      title={t('checkList')}
      actions={
        !problem && (
          <Button
            look="green"
            disabled={toAdd.length === 0 || lacksGrade || lacksYears}
            onPress={() => area.change(enrol)}
          >
            {t('addPupils', { count: toAdd.length })}
          </Button>
        )
      }
    >
      <h3>{t('columns')}</h3>
      <Columns area={area} layout={layout} onChange={setLayout} />
      {problem && (
        <p class="problem" role="alert">
          {say(problem.reason)}
        </p>
      )}
      {review.hasYearGroups && (
        <Choice
          title={t('whatYearsMean')}
          about={lacksYears ? t('gradeNeeded') : undefined}
          values={YEAR_MEANINGS}
          name={(meaning) => t(meaning === 'same' ? 'yearIsSame' : 'yearIsOneLower')}
          chosen={yearMeaning.value}
          onChoose={(meaning) => (yearMeaning.value = meaning)}
        />
      )}
      {listed.some((pupil) => !pupil.grade) && (
        <GradeChoice
          title={t('gradeForRest')}
          about={lacksGrade ? t('gradeNeeded') : undefined}
          chosen={grade}
          onChoose={setGrade}
        />
      )}
      {review.sortings.map(({ column, groups }) => (
        <ValueTicks
          key={column}
          header={headerOf(layout, column)}
          groups={groups}
          onToggle={review.toggleGroup}
        />
      ))}
      {listed.some((pupil) => !pupil.className) && (
        <Opener
          title={t('classForRest')}
          value={className}
          onPress={() => askText(area, { title: t('className'), text: className, onDone: setClassName })}
        />
      )}
      {notes.length > 0 && (
        <ul class="panel list-notes">
          {notes.map(({ text }, index) => (
            <li key={index}>{say(text)}</li>
          ))}
          {moreNotes && <li>{moreNotes}</li>}
        </ul>
      )}
      <RowTicks
        title={t('rowsToCheck')}
        lines={lines.filter(({ reason }) => reason)}
        onToggle={review.toggleRow}
      />
      <RowTicks
        title={t('listedPupils')}
        lines={lines.filter(({ reason }) => !reason)}
        onToggle={review.toggleRow}
      />
    </Dialog>
  )
}
