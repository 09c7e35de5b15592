// One new child at the real tutor, with their answers kept and reported as a station would.
import { afterAnswer } from '#shared/documents/activity-changes.ts'
import { recordOf } from '#shared/documents/activity-views.ts'
import type { Activities } from '#shared/documents/activity.ts'
import { DAY_MS, dayAt } from '#shared/documents/days.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import type { Answer } from '#shared/learning/model/answer.ts'
import type { Learner } from '#shared/learning/model/learner.ts'
import { createQuestionSource } from '#shared/learning/model/question-source.ts'
import { emptyRecord, withAnswer } from '#shared/learning/model/record.ts'
import type { Attempt, Verdict } from '#shared/learning/questions/attempt.ts'
import type { Lesson } from '#shared/learning/questions/lesson.ts'
import type { Size } from '#shared/learning/questions/question.ts'
import type { Random } from '#shared/random.ts'
import { summaryFrom, type Summary } from '#shared/reports/standings.ts'
import { format } from '#shared/text/format.ts'

export interface Reply {
  given: string
  seconds: number
}

const BETWEEN_QUESTIONS_MS = 10_000

/** An option's label is a pick, and anything else is typed. */
export function give(attempt: Attempt, given: string): Verdict {
  const option = attempt.prompt.options.findIndex(({ label }) => format(label, 'en') === given.trim())
  return option < 0 ? attempt.type(given, 'en') : attempt.pick(option, true)
}

export function seatChild(learner: Omit<Learner, 'record'>, random: Random) {
  let record = emptyRecord()
  let activities: Activities = {}
  /** Storing is slow beside asking, so it waits until a report is wanted. */
  const unstored: { answer: Answer; now: number }[] = []
  let now = 0
  const newVisit = () =>
    createQuestionSource({
      curriculum: MATH,
      learner: () => ({ ...learner, record }),
      record(answer) {
        record = withAnswer(record, answer, now)
        unstored.push({ answer, now })
      },
      now: () => now,
      random,
    })
  let source = newVisit()

  function stored() {
    for (const { answer, now: at } of unstored.splice(0))
      activities = afterAnswer(activities, answer, { writer: 'desk-', now: at, today: dayAt(at, 0) })
    return recordOf(activities)
  }

  return {
    record: () => record,
    next(size: Size = 'card'): { lesson: Lesson | null; attempt: Attempt } {
      now += BETWEEN_QUESTIONS_MS
      return { lesson: size === 'card' ? source.lesson({ size }) : null, attempt: source.ask({ size }) }
    },
    reply(attempt: Attempt, { given, seconds }: Reply): Verdict {
      now += seconds * 1000
      return give(attempt, given)
    },
    comeBackAfter(days: number): void {
      record = stored()
      now += days * DAY_MS
      source = newVisit()
    },
    summary: (): Summary =>
      summaryFrom(
        {
          id: 'desk',
          name: '',
          familyName: '',
          picture: 'owl',
          grade: learner.grade,
          classId: null,
          dailyMinutes: null,
          aliases: [],
          listedAs: null,
        },
        stored(),
      ),
  }
}

export type Desk = ReturnType<typeof seatChild>
