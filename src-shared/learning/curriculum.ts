import { FOCUSES, gradeNumber, type Focus, type Grade } from './grades.ts'
import type { SkillForm } from './question.ts'
import type { Skill } from './skill.ts'
import { ADDITION_SKILLS } from './skills/addition.ts'
import { COUNTING_SKILLS } from './skills/counting.ts'
import { DECIMAL_SKILLS } from './skills/decimals.ts'
import { MISSING_NUMBER_SKILLS } from './skills/missing-number.ts'
import { MULTIPLICATION_SKILLS } from './skills/multiplication.ts'
import { SIGNED_NUMBER_SKILLS } from './skills/signed-numbers.ts'
import { SUBTRACTION_SKILLS } from './skills/subtraction.ts'

export const SKILLS: readonly Skill[] = [
  ...COUNTING_SKILLS,
  ...ADDITION_SKILLS,
  ...SUBTRACTION_SKILLS,
  ...MULTIPLICATION_SKILLS,
  ...DECIMAL_SKILLS,
  ...SIGNED_NUMBER_SKILLS,
  ...MISSING_NUMBER_SKILLS,
].sort((a, b) => gradeNumber(a.grade) - gradeNumber(b.grade))

/** The skills of the highest grade that is not above the player's. */
function nearest(skills: readonly Skill[], grade: Grade): Skill[] {
  const within = skills.filter((skill) => gradeNumber(skill.grade) <= gradeNumber(grade))
  return within.filter((skill) => skill.grade === within.at(-1)?.grade)
}

const inForm = (form: SkillForm) => SKILLS.filter((skill) => (skill.form ?? 'plain') === form)

export function focusesAt(grade: Grade): Focus[] {
  const skills = nearest(inForm('plain'), grade)
  return FOCUSES.filter((focus) => focus === 'mixed' || skills.some((skill) => skill.focus === focus))
}

/** What to ask a player. A focus with nothing at their level in this form gives way to the grade. */
export function skillsFor(grade: Grade, focus: Focus, form: SkillForm): Skill[] {
  const skills = nearest(inForm(form), grade)
  const focused = skills.filter((skill) => skill.focus === focus)
  return focused.length > 0 ? focused : skills
}
