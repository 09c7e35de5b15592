import { useState } from 'preact/hooks'
import { focusName } from '#quiz/focus-sign.tsx'
import { skillById, SKILLS } from '#shared/learning/curriculum/math.ts'
import { FOCUSES, type Grade } from '#shared/learning/grades.ts'
import { partsIn } from '#shared/learning/model/facts.ts'
import { type Assignment } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { tablesName } from '#ui/tables-name.ts'
import { Dialog } from '../area/dialog.tsx'
import { Choice, Field, GradeChoice, Opener } from '../area/fields.tsx'
import { areaMessages } from '../area/messages.ts'
import type { AreaState } from '../area/area-state.ts'
import { Tick, toggled } from '../area/tick.tsx'
import { inOwnDirection } from '../area/own-direction.ts'
import { SetTicks } from './set-ticks.tsx'

const t = translator(areaMessages)

interface Props {
  area: AreaState
  assignment: Assignment | null
  /** What having none means here. A check must have something, and cannot have a focus. */
  otherwise: 'ownLevel' | 'followsClass' | 'nothingChosen'
  /** Whose skills are listed first. */
  grade: Grade
  onChange: (assignment: Assignment | null) => void
}

const skillsIn = (assignment: Assignment | null) =>
  assignment && 'skills' in assignment ? assignment.skills.flatMap((id) => skillById(id) ?? []) : []

const TIMES_TABLES = 'times-tables'
const tablesIn = (assignment: Assignment | null) =>
  (assignment && 'skills' in assignment && assignment.tables) || []

const setsIn = (area: AreaState, assignment: Assignment | null) =>
  area.sets.value.filter(({ id }) => assignment && 'sets' in assignment && assignment.sets.includes(id))

const titleFor = (otherwise: Props['otherwise']) => t(otherwise === 'nothingChosen' ? 'toCheck' : 'practice')

export function assignmentName({
  area,
  assignment,
  otherwise,
}: Pick<Props, 'area' | 'assignment'> & { otherwise: Props['otherwise'] | null }): string {
  const sets = setsIn(area, assignment)
  if (sets.length > 0) return sets.map(({ name }) => name).join(' · ')
  const [first, ...others] = skillsIn(assignment)
  if (others.length > 0) return t('skillCount', { count: others.length + 1 })
  if (first) return tablesIn(assignment).length > 0 ? tablesName(tablesIn(assignment)) : say(first.name)
  return assignment && 'focus' in assignment ? focusName(assignment.focus) : otherwise ? t(otherwise) : ''
}

function AssignmentDialog({ area, otherwise, onChange, ...first }: Props) {
  const [assignment, setAssignment] = useState(first.assignment)
  const [skills, sets] = [skillsIn(assignment), setsIn(area, assignment)]
  const [grade, setGrade] = useState(skills[0]?.grade ?? first.grade)

  const [ids, tables] = [skills.map(({ id }) => id), tablesIn(assignment)]

  function assign(chosen: string[], only: number[]): void {
    const isNarrowed = only.length > 0 && chosen.includes(TIMES_TABLES)
    setAssignment(chosen.length > 0 ? { skills: chosen, ...(isNarrowed && { tables: only }) } : null)
  }

  /** A new list is ticked from its own dialog, which was opened some time before. */
  const toggleSet = (id: string) =>
    setAssignment((before) => {
      const sets = toggled(before && 'sets' in before ? before.sets : [], id)
      return sets.length > 0 ? { sets } : null
    })

  function toggleTable(table: number): void {
    const [only, others] = [toggled(tables, table), ids.filter((id) => id !== TIMES_TABLES)]
    assign(only.length > 0 ? [TIMES_TABLES, ...others] : others, only)
  }

  return (
    <Dialog
      area={area}
      title={`${titleFor(otherwise)}: ${assignmentName({ area, assignment, otherwise })}`}
      actions={
        <Button
          look="green"
          onPress={() => {
            area.close()
            onChange(assignment && 'sets' in assignment && sets.length === 0 ? null : assignment)
          }}
        >
          {t('done')}
        </Button>
      }
    >
      {otherwise !== 'nothingChosen' && (
        <Choice
          title={t('aFocus')}
          values={[null, ...FOCUSES]}
          chosen={assignment && ('focus' in assignment ? assignment.focus : undefined)}
          name={(focus) => (focus ? focusName(focus) : t(otherwise))}
          onChoose={(focus) => setAssignment(focus && { focus })}
        />
      )}
      <SetTicks area={area} chosen={sets.map(({ id }) => id)} onToggle={toggleSet} />
      <Field title={t('someTables')}>
        <div class="chips" role="group" aria-label={t('someTables')}>
          {partsIn('×').map((table) => (
            <Button
              key={table}
              role="checkbox"
              aria-label={tablesName([table])}
              aria-checked={tables.includes(table)}
              onPress={() => toggleTable(table)}
            >
              {inOwnDirection(`×${table}`)}
            </Button>
          ))}
        </div>
      </Field>
      <GradeChoice title={t('someSkills')} chosen={grade} onChoose={setGrade} />
      <div class="tiles">
        {SKILLS.filter((skill) => skill.grade === grade).map((skill) => (
          <Tick
            key={skill.id}
            label={say(skill.name)}
            isTicked={skills.includes(skill)}
            onPress={() => assign(toggled(ids, skill.id), tables)}
          >
            <span>
              {say(skill.name)}{' '}
              <small>
                {inOwnDirection(skill.standards.join(', '))} {!skill.compact && '*'}
              </small>
            </span>
          </Tick>
        ))}
      </div>
      <p>* {t('notCompact')}</p>
    </Dialog>
  )
}

export function AssignmentField(props: Props) {
  return (
    <Opener
      title={titleFor(props.otherwise)}
      value={assignmentName(props)}
      onPress={() => props.area.open(<AssignmentDialog {...props} />)}
    />
  )
}
