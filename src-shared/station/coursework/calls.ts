// The calls of the contract that are about a teacher's lists and checks.
import * as v from 'valibot'
import { LONGEST_GIVEN } from '../../documents/check-result.ts'
import { CheckSchema, QuestionSetSchema } from '../../documents/coursework.ts'
import { CountSchema } from '../../documents/days.ts'
import { RandomIdSchema } from '../../documents/ids.ts'
import { GrownUpChoicesSchema } from '../../documents/player.ts'

const nothing = v.null()
const id = RandomIdSchema
/** Null for a new one. */
const idOrNew = v.nullable(RandomIdSchema)

/** With how far the child has got. */
export const CheckDueSchema = v.object({
  ...CheckSchema.entries,
  answered: CountSchema,
  seconds: CountSchema,
})

export const openCourseworkCalls = {
  /** `at` counts from 0, and only the next is taken, so no question is answered twice. With no answer, it notes the time. */
  answerCheck: {
    input: v.object({
      id,
      check: id,
      answer: v.nullable(
        v.object({
          at: CountSchema,
          given: v.pipe(v.string(), v.maxLength(LONGEST_GIVEN)),
          right: v.boolean(),
        }),
      ),
      seconds: CountSchema,
      hadExtraTime: v.boolean(),
      isTimeUp: v.boolean(),
    }),
    output: nothing,
  },
}

export const guardedCourseworkCalls = {
  coursework: {
    input: nothing,
    output: v.object({ sets: v.array(QuestionSetSchema), checks: v.array(CheckSchema) }),
  },
  putSet: { input: v.object({ ...QuestionSetSchema.entries, id: idOrNew }), output: v.object({ id }) },
  /** With no series, it begins one. A repeat closes the others of its series. */
  addCheck: {
    input: v.object({ ...v.omit(CheckSchema, ['id', 'madeAt', 'isOpen']).entries, series: idOrNew }),
    output: v.object({ id }),
  },
  setGoals: { input: v.object({ id, goals: GrownUpChoicesSchema.entries.goals }), output: nothing },
  openCheck: { input: v.object({ id, isOpen: v.boolean() }), output: nothing },
  /** A list or a check. What children answered stays in their own records. */
  deleteCoursework: { input: v.object({ id }), output: nothing },
}
