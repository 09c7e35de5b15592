// What a child may be asked at all, from their focus or assignment and the room that a question has.
import type { Curriculum } from '../../curriculum/curriculum.ts'
import type { Skill } from '../../curriculum/skill.ts'
import { gradeNumber, type Focus } from '../../grades.ts'
import type { Size } from '../../questions/question.ts'
import type { Learner } from '../learner.ts'
import type { Student } from './student.ts'

export const focusFor = ({ focusesAt }: Curriculum, { grade, focus }: Learner, size: Size): Focus =>
  focusesAt(grade, size).includes(focus) ? focus : 'mixed'

/** Those that are compact. If none is, the most advanced of their foundations that are. */
function nearestCompact({ foundationsOf }: Curriculum, assigned: readonly Skill[]): Skill[] {
  const fitting = assigned.filter(({ compact }) => compact)
  const beneath = [...new Set(assigned.flatMap(foundationsOf))].filter(({ compact }) => compact)
  const highest = Math.max(...beneath.map(({ grade }) => gradeNumber(grade)))
  return fitting.length > 0 ? fitting : beneath.filter(({ grade }) => gradeNumber(grade) === highest)
}

function focusAndFoundations({ skills, foundationsOf }: Curriculum, { grade }: Learner, focus: Focus) {
  if (focus === 'mixed') return skills
  const beneath = new Set(
    skills
      .filter((skill) => skill.focus === focus && gradeNumber(skill.grade) <= gradeNumber(grade))
      .flatMap(foundationsOf),
  )
  return skills.filter((skill) => skill.focus === focus || beneath.has(skill))
}

/** A focus with nothing of this size at the player's grade gives way to the mix, and so does an assignment. */
export function studentOf(curriculum: Curriculum, learner: Learner, size: Size, now: number): Student {
  const focus = focusFor(curriculum, learner, size)
  const set = curriculum.skills.filter(({ id }) => learner.assigned?.includes(id))
  const assigned = size === 'card' ? set : nearestCompact(curriculum, set)
  const scope =
    assigned.length > 0
      ? assigned
      : focusAndFoundations(curriculum, learner, focus).filter(({ compact }) => size === 'card' || compact)
  return { ...learner, curriculum, focus, assigned: assigned.map(({ id }) => id), scope, now }
}
