import { Square, SquareCheckBig } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { focusName } from '#quiz/focus-sign.tsx'
import { skillById, SKILLS } from '#shared/learning/curriculum/math.ts'
import { FOCUSES, type Grade } from '#shared/learning/grades.ts'
import { partsIn } from '#shared/learning/model/facts.ts'
import { type Assignment } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { tablesName } from '#ui/tables-name.ts'
import { Dialog } from './dialog.tsx'
import { Choice, Field, GradeChoice, Opener } from './fields.tsx'
import { areaMessages } from './messages.ts'
import type { AreaState } from './area-state.ts'

const t = translator(areaMessages)

interface Props {
  area: AreaState
  assignment: Assignment | null
  /** What having none means here. */
  otherwise: 'ownLevel' | 'followsClass'
  /** Whose skills are listed first. */
  grade: Grade
  onChange: (assignment: Assignment | null) => void
}

const skillsIn = (assignment: Assignment | null) =>
  assignment && 'skills' in assignment ? assignment.skills.flatMap((id) => skillById(id) ?? []) : []

const TIMES_TABLES = 'times-tables'
const tablesIn = (assignment: Assignment | null) =>
  (assignment && 'skills' in assignment && assignment.tables) || []

export function assignmentName({ assignment, otherwise }: Pick<Props, 'assignment' | 'otherwise'>): string {
  const [first, ...others] = skillsIn(assignment)
  if (others.length > 0) return t('skillCount', { count: others.length + 1 })
  if (first) return tablesIn(assignment).length > 0 ? tablesName(tablesIn(assignment)) : say(first.name)
  return assignment && 'focus' in assignment ? focusName(assignment.focus) : t(otherwise)
}

function AssignmentDialog({ area, otherwise, onChange, ...first }: Props) {
  const [assignment, setAssignment] = useState(first.assignment)
  const skills = skillsIn(assignment)
  const [grade, setGrade] = useState(skills[0]?.grade ?? first.grade)

  const [ids, tables] = [skills.map(({ id }) => id), tablesIn(assignment)]
  const toggled = <Item,>(items: readonly Item[], item: Item) =>
    items.includes(item) ? items.filter((other) => other !== item) : [...items, item]

  function assign(chosen: string[], only: number[]): void {
    const isNarrowed = only.length > 0 && chosen.includes(TIMES_TABLES)
    setAssignment(chosen.length > 0 ? { skills: chosen, ...(isNarrowed && { tables: only }) } : null)
  }

  function toggleTable(table: number): void {
    const [only, others] = [toggled(tables, table), ids.filter((id) => id !== TIMES_TABLES)]
    assign(only.length > 0 ? [TIMES_TABLES, ...others] : others, only)
  }

  return (
    <Dialog
      area={area}
      title={`${t('practice')}: ${assignmentName({ assignment, otherwise })}`}
      actions={
        <Button
          look="green"
          onPress={() => {
            area.close()
            onChange(assignment)
          }}
        >
          {t('done')}
        </Button>
      }
    >
      <Choice
        title={t('aFocus')}
        values={[null, ...FOCUSES]}
        chosen={assignment && ('focus' in assignment ? assignment.focus : undefined)}
        name={(focus) => (focus ? focusName(focus) : t(otherwise))}
        onChoose={(focus) => setAssignment(focus && { focus })}
      />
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
              ×{table}
            </Button>
          ))}
        </div>
      </Field>
      <GradeChoice title={t('someSkills')} chosen={grade} onChoose={setGrade} />
      <div class="tiles">
        {SKILLS.filter((skill) => skill.grade === grade).map((skill) => (
          <Button
            key={skill.id}
            class="tick"
            role="checkbox"
            aria-label={say(skill.name)}
            aria-checked={skills.includes(skill)}
            onPress={() => assign(toggled(ids, skill.id), tables)}
          >
            {skills.includes(skill) ? <SquareCheckBig /> : <Square />}
            <span>
              {say(skill.name)}{' '}
              <small>
                {skill.standards.join(', ')} {!skill.compact && '*'}
              </small>
            </span>
          </Button>
        ))}
      </div>
      <p>* {t('notCompact')}</p>
    </Dialog>
  )
}

export function AssignmentField(props: Props) {
  return (
    <Opener
      title={t('practice')}
      value={assignmentName(props)}
      onPress={() => props.area.open(<AssignmentDialog {...props} />)}
    />
  )
}
