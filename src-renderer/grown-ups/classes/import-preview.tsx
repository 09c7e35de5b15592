// A class list as it will be saved, with its columns open to correction.
import { useMemo, useState } from 'preact/hooks'
import { type Grade } from '#shared/learning/grades.ts'
import { plainName } from '#shared/station/player.ts'
import { Button } from '#ui/button.tsx'
import { shortGradeName } from '#ui/grade-name.ts'
import { say, translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import type { Layout } from '#shared/roster/columns.ts'
import { CHOOSABLE_ROLES, type Role } from '#shared/roster/headers.ts'
import { UnreadableRoster } from '#shared/roster/messages.ts'
import { pupilsIn } from '#shared/roster/pupils.ts'
import { notYetEnrolled } from '#shared/station/register.ts'
import { askText, Dialog } from '../area/dialog.tsx'
import { Chips, GradeChoice, Opener } from '../area/fields.tsx'
import type { Office } from '../area/office.ts'
import { messages } from './messages.ts'

const t = translator(messages)
const SHOWN = { pupils: 200, notes: 30, samples: 2 }

function outcomeOf(layout: Layout) {
  try {
    return { ...pupilsIn(layout), problem: null }
  } catch (error) {
    if (!(error instanceof UnreadableRoster)) throw error
    return { pupils: [], notes: [], problem: error.reason }
  }
}

/** Only family names may fill more than one column. */
const withRole = (layout: Layout, at: number, role: Role): Layout => ({
  ...layout,
  columns: layout.columns.map((column, index) =>
    index === at
      ? { ...column, role }
      : column.role === role && role !== 'family'
        ? { ...column, role: 'ignore' }
        : column,
  ),
})

function Columns({
  office,
  layout,
  onChange,
}: {
  office: Office
  layout: Layout
  onChange: (layout: Layout) => void
}) {
  const columns = layout.columns
    .map((column, at) => ({
      ...column,
      at,
      header: column.header || t('column', { number: at + 1 }),
      values: layout.rows.flatMap(({ cells }) => cells[at] || []),
    }))
    .filter(({ isPrivate, values }) => !isPrivate && values.length > 0)
  return (
    <Scroller label={t('columns')} class="list-columns">
      {columns.map(({ at, header, role, values }) => (
        <Button
          key={at}
          class="named"
          data-kept={role !== 'ignore' || undefined}
          aria-label={`${header}: ${t('role', { role })}`}
          onPress={() =>
            office.open(
              <Dialog office={office} title={t('whatIsIn', { header })} size="small">
                <Chips<Role>
                  title={header}
                  values={CHOOSABLE_ROLES}
                  chosen={role}
                  name={(each) => t('role', { role: each })}
                  onChoose={(chosen) => {
                    office.close()
                    onChange(withRole(layout, at, chosen))
                  }}
                />
              </Dialog>,
            )
          }
        >
          <span>
            {t('role', { role })} <small>{header}</small>{' '}
            <small>{values.slice(0, SHOWN.samples).join(' · ')}</small>
          </span>
        </Button>
      ))}
    </Scroller>
  )
}

export function ImportPreview({ office, guessed }: { office: Office; guessed: Layout }) {
  const [layout, setLayout] = useState(guessed)
  const [grade, setGrade] = useState<Grade>()
  const [className, setClassName] = useState(office.inHand.value?.name ?? t('myClass'))
  const { pupils, notes, problem } = useMemo(() => outcomeOf(layout), [layout])
  const filled = pupils.map((pupil) => ({
    ...pupil,
    grade: pupil.grade ?? grade,
    className: pupil.className ?? className,
  }))
  const newcomers = new Set(notYetEnrolled(filled, office.players.value, office.classes.value))
  const lacksGrade = [...newcomers].some((pupil) => !pupil.grade)

  async function enrol(): Promise<void> {
    const ready = [...newcomers].flatMap((pupil) => (pupil.grade ? [{ ...pupil, grade: pupil.grade }] : []))
    office.close()
    const { added } = await office.call('enrol', { pupils: ready, evenIfHere: true })
    const { classes } = await office.call('register', null)
    office.chosenClass.value = classes.find(
      ({ name }) => plainName(name) === plainName(ready[0]?.className ?? ''),
    )?.id
    office.tell(t('added', { count: added }))
  }

  return (
    <Dialog
      office={office}
      title={t('checkList')}
      actions={
        !problem && (
          <Button
            look="green"
            disabled={newcomers.size === 0 || lacksGrade}
            onPress={() => office.change(enrol)}
          >
            {t('addPupils', { count: newcomers.size })}
          </Button>
        )
      }
    >
      <h3>{t('columns')}</h3>
      <Columns office={office} layout={layout} onChange={setLayout} />
      {problem && (
        <p class="problem" role="alert">
          {say(problem)}
        </p>
      )}
      {pupils.some((pupil) => !pupil.grade) && (
        <GradeChoice
          title={t('gradeForRest')}
          about={lacksGrade ? t('gradeNeeded') : undefined}
          chosen={grade}
          onChoose={setGrade}
        />
      )}
      {pupils.some((pupil) => !pupil.className) && (
        <Opener
          title={t('classForRest')}
          value={className}
          onPress={() => askText(office, { title: t('className'), text: className, onDone: setClassName })}
        />
      )}
      {notes.length > 0 && (
        <ul class="panel list-notes">
          {notes.slice(0, SHOWN.notes).map((note, index) => (
            <li key={index}>{say(note)}</li>
          ))}
          {notes.length > SHOWN.notes && <li>{t('andMore', { count: notes.length - SHOWN.notes })}</li>}
        </ul>
      )}
      {!problem && (
        <table class="listing">
          <thead>
            <tr>
              {(['givenName', 'familyName', 'grade', 'class'] as const).map((key) => (
                <th key={key}>{t(key)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {filled.slice(0, SHOWN.pupils).map((pupil, index) => (
              <tr key={index}>
                <td>{pupil.name}</td>
                <td>{pupil.familyName}</td>
                <td>{pupil.grade ? shortGradeName(pupil.grade) : '?'}</td>
                <td>
                  {pupil.className} {!newcomers.has(pupil) && <small>{t('alreadyHere')}</small>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {filled.length > SHOWN.pupils && <p>{t('andMore', { count: filled.length - SHOWN.pupils })}</p>}
    </Dialog>
  )
}
