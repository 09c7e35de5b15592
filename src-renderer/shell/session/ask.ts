import { withSets } from '#shared/coursework/asking/set-source.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import { createQuestionSource } from '#shared/learning/model/question-source.ts'
import type { Subject } from './visit.ts'

export const ask: Subject = (classroom, sets) =>
  withSets(createQuestionSource({ ...classroom, curriculum: MATH }), classroom, sets)
