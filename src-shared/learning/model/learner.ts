import type { Focus, Grade } from '../grades.ts'
import type { LearnerRecord } from './record.ts'

export interface Learner {
  grade: Grade
  focus: Focus
  /** Skills that a teacher has set. They are asked however hard or easy they are. */
  assigned?: readonly string[]
  /** Set with the skills of × or ÷ facts, to ask only these tables. */
  tables?: readonly number[]
  record: LearnerRecord
}
