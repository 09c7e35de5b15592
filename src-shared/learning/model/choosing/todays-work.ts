// What the shelf says that a child is working on.
import type { Skill } from '../../curriculum/skill.ts'
import { shareOfFactsShown, weakTables } from '../facts.ts'
import { shareMastered } from '../mastery.ts'
import { warmUp } from './review.ts'
import { isAtLevel, type Student } from './student.ts'
import { hasGap, nearestSticker, workingSet } from './working-set.ts'

export interface TodaysWork {
  skill: Skill
  isWarmUp: boolean
  /** Set if the work is these times tables, and not the whole skill. */
  tables: readonly number[] | null
  /** From 0 to 1: how near its sticker is, or the end of the tables that were assigned. */
  share: number
}

export function todaysWork(student: Student): TodaysWork | null {
  const { record, curriculum, scope } = student
  const about = (skill: Skill) => ({
    skill,
    isWarmUp: false,
    tables: null,
    share: shareMastered(record.skills[skill.id]),
  })
  const [warming] = warmUp(student)
  if (warming) return { ...about(warming), isWarmUp: true }

  const timesTables = scope.find((skill) => curriculum.operatorOf(skill) === '×' && isAtLevel(student, skill))
  const { tables } = student
  const assignedShare = tables ? shareOfFactsShown(record.facts, '×', tables) : 1
  if (timesTables && tables && (assignedShare < 1 || scope.length === 1))
    return { ...about(timesTables), tables, share: assignedShare }
  const [weakest] = weakTables(record.facts, '×')
  if (timesTables && weakest) return { ...about(timesTables), tables: [weakest] }

  const set = workingSet(student)
  const skill = set.find((each) => hasGap(student, each)) ?? nearestSticker(student, set) ?? set[0]
  return skill ? about(skill) : null
}
