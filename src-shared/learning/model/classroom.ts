// What the tutor needs from whoever seats a child.
import type { Random } from '../../random.ts'
import type { Language } from '../../text/language.ts'
import type { Curriculum } from '../curriculum/curriculum.ts'
import type { Answer } from './answer.ts'
import type { Learner } from './learner.ts'

export interface Classroom {
  curriculum: Curriculum
  learner(): Learner
  record(answer: Answer): void
  /** A report quotes a question as the child saw it. */
  language?(): Language
  /** False while a switch adds its own time to every answer. */
  answersAtOnce?(): boolean
  now(): number
  /** Times answers, where some time is not the child's to answer in. */
  stopwatch?(): number
  random: Random
}

export const stopwatchOf = (classroom: Pick<Classroom, 'stopwatch' | 'now'>): number =>
  classroom.stopwatch?.() ?? classroom.now()
