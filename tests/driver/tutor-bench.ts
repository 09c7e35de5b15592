// A child at the real tutor, whose every answer a test decides.
import { MATH, skillById } from '#shared/learning/curriculum/math.ts'
import { gradeNumber } from '#shared/learning/grades.ts'
import { statusOf } from '#shared/learning/model/mastery.ts'
import { createQuestionSource } from '#shared/learning/model/question-source.ts'
import { emptyRecord, withAnswer } from '#shared/learning/model/record.ts'
import { promptText } from '#shared/learning/questions/prompt-text.ts'
import { createRandom } from '#shared/random.ts'
import { summaryFrom } from '#shared/reports/standings.ts'
import './words.ts'

export function seat(learner, seed = 1) {
  const child = { record: emptyRecord(), answers: [], now: 0, learner }
  const sit = () =>
    createQuestionSource({
      curriculum: MATH,
      learner: () => ({ focus: 'mixed', ...learner, record: child.record }),
      record(answer) {
        child.answers.push(answer)
        child.record = withAnswer(child.record, answer, child.now)
      },
      language: () => learner.language ?? 'en',
      answersAtOnce: () => !learner.scans,
      now: () => child.now,
      random: createRandom(seed),
    })
  return Object.assign(child, {
    sit,
    source: sit(),
    status: (skill) => statusOf(child.record.skills[skill]),
    report: () => summaryFrom({ grade: learner.grade }, child.record),
  })
}

export const textOf = (attempt) => promptText(attempt.prompt, 'en')

/** `reply` is whether to be right, or gives that or a number to type. A miss fits no error where it can be typed. */
export function answer(child, reply, { seconds = 5, ...request } = {}) {
  const lesson = request.size === 'compact' ? null : child.source.lesson({ size: 'card', ...request })
  const attempt = child.source.ask({ size: 'card', ...request })
  child.now += seconds * 1000
  const given = typeof reply === 'function' ? reply(attempt) : reply
  if (given === true) attempt.pick(attempt.pointer(), true)
  else if (attempt.type(String(given || 98_765), 'en').kind === 'unreadable')
    attempt.pick((attempt.pointer() + 1) % attempt.prompt.options.length, true)
  return { ...attempt, lesson }
}

export const answerAll = (child, replies, request) => replies.map((reply) => answer(child, reply, request))
export const times = (count, reply) => Array.from({ length: count }, () => reply)
export const gradesOf = (attempts) => attempts.map(({ skill }) => gradeNumber(skillById(skill).grade))
