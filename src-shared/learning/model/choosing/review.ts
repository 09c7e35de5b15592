// Going back over what was mastered: a little at a time, or first of all after weeks away.
import type { Skill } from '../../curriculum/skill.ts'
import { DAY_MS } from '../../../documents/days.ts'
import { isDueForReview, isInQuestion } from '../mastery.ts'
import { askedSince, type Student } from './student.ts'

const WARM_UP = { afterDays: 14, questions: 6, skills: 4 }

/** How many questions they have answered since a long time away. */
function sinceTimeAway({ record: { recent }, now }: Student): number {
  const times = [...recent.map(({ at }) => at), now]
  const back = times.findLastIndex((at, index) => at - (times[index - 1] ?? at) >= WARM_UP.afterDays * DAY_MS)
  return back < 0 ? Infinity : recent.length - back
}

/** Those that a miss has put in question come first, and then the latest learned, which are the soonest forgotten. */
export function skillsToReview(student: Student): Skill[] {
  const { record, scope, now } = student
  const urgency = (skill: Skill) => {
    const mastery = record.skills[skill.id]
    if (!mastery) return null
    if (isDueForReview(mastery, now)) return mastery.masteredAt
    if (!isInQuestion(mastery) || askedSince(student, ({ skill: id }) => id === skill.id) === 0) return null
    return mastery.lately.at(-1) ? 0 : Infinity
  }
  return scope
    .flatMap((skill) => {
      const rank = urgency(skill)
      return rank === null ? [] : [{ skill, rank }]
    })
    .sort((a, b) => Number(b.rank > a.rank) - Number(b.rank < a.rank))
    .map(({ skill }) => skill)
}

/** Empty unless they are just back. A child with no sticker yet goes over what they did best. */
export function warmUp(student: Student): Skill[] {
  if (sinceTimeAway(student) >= WARM_UP.questions) return []
  const { record, scope } = student
  const proofIn = ({ id }: Skill) => record.skills[id]?.proof ?? 0
  const practised = scope
    .filter((skill) => proofIn(skill) > 0)
    .sort((a, b) => proofIn(b) - proofIn(a))
    .slice(0, WARM_UP.skills)
    .filter((skill) => askedSince(student, ({ skill: id }) => id === skill.id) > 0)
  return [...new Set([...skillsToReview(student), ...practised])]
}
