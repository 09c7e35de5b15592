// Loaded only for a link that brings work, since it needs the curriculum.
import { SKILLS } from '#shared/learning/curriculum/math.ts'
import { readWorkCode } from '#shared/work-code.ts'

export const readWork = (code: string) =>
  readWorkCode(
    code,
    SKILLS.map(({ id }) => id),
  )
