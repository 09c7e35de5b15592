import type { Skill } from '../../curriculum/skill.ts'
import type { SkillStep } from '../../grades.ts'
import type { Misconception } from '../../questions/misconceptions.ts'

/** What the tutor has decided to ask, and why. */
export interface Choice {
  reason: 'work' | 'review' | 'check-up' | 'check' | 'reteach' | 'weak-fact' | 'hard-part'
  skill: Skill
  step: SkillStep
  fact?: string
  exposing?: Misconception
}
