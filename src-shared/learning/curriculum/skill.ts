import type { Phrase } from '../../text/phrase.ts'
import type { Random } from '../../random.ts'
import type { Draft } from '../questions/draft.ts'
import type { Focus, Grade, SkillStep } from '../grades.ts'

export interface SkillFacts {
  /** Saves keep progress under this id, so it never changes. */
  id: string
  grade: Grade
  standards: readonly string[]
  focus: Exclude<Focus, 'mixed'>
  prerequisites: readonly string[]
  /** The Fluent Emoji that mastering it earns. The build bundles it. */
  sticker: string
  /** Set if its questions are short enough to ask during play: `quick` for recall, `slow` if they need working out. */
  compact?: 'quick' | 'slow'
  /** Its blank is inside the sentence, as in `3 + ? = 5`. */
  missing?: boolean
}

export interface Skill extends SkillFacts {
  name: Phrase
  /** For those of its questions that bring none of their own. */
  hint: Phrase | null
  draft(step: SkillStep, random: Random): Draft
}
