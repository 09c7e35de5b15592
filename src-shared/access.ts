// The ways in that a child can choose. Their own choices lie over the station's.
import * as v from 'valibot'
import { gradeNumber, type Grade } from './learning/grades.ts'

export const SPEEDS = [1, 0.75, 0.5] as const
export const SWITCH_COUNTS = [0, 1, 2] as const
export const SCAN_SECONDS = [0.75, 1, 1.5, 2, 3, 5] as const
const LAST_GRADE_READ_TO = 2

const AccessSchema = v.object({
  readAloud: v.boolean(),
  captions: v.boolean(),
  largeText: v.boolean(),
  highContrast: v.boolean(),
  lessMotion: v.boolean(),
  leftHanded: v.boolean(),
  lowReach: v.boolean(),
  speed: v.picklist(SPEEDS),
  switches: v.picklist(SWITCH_COUNTS),
  scanSeconds: v.picklist(SCAN_SECONDS),
})
export type Access = v.InferOutput<typeof AccessSchema>

export const AccessChoicesSchema = v.optional(v.partial(AccessSchema), {})
export type AccessChoices = Partial<Access>

/** With no grade, nobody has signed in yet, and they may not be able to read. */
export const usualAccess = (grade: Grade | null, prefersLessMotion = false): Access => ({
  readAloud: grade === null || gradeNumber(grade) <= LAST_GRADE_READ_TO,
  captions: false,
  largeText: false,
  highContrast: false,
  lessMotion: prefersLessMotion,
  leftHanded: false,
  lowReach: false,
  speed: 1,
  switches: 0,
  scanSeconds: 1.5,
})
