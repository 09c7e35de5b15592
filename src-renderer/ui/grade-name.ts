import type { Grade } from '#shared/learning/grades.ts'
import { translator } from './language.ts'
import { messages } from './messages.ts'

const t = translator(messages)

export const gradeName = (grade: Grade) => t('grade', { grade })
export const shortGradeName = (grade: Grade) => t('gradeShort', { grade })
