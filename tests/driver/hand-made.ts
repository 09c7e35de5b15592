// Questions written out by hand, and a source that asks them, for tests of the card that no skill's wording can upset.
import { skillById } from '#shared/learning/curriculum/math.ts'
import { startAttempt } from '#shared/learning/questions/attempt.ts'
import { building, yesOrNo } from '#shared/learning/questions/draft.ts'
import { writeQuestion } from '#shared/learning/questions/write-question.ts'
import { createRandom } from '#shared/random.ts'
import { literal } from '#shared/text/phrase.ts'

export const lineAt = (frog) => ({ kind: 'numberLine', marks: ['25', '32', '52'], open: true, frog })
export const ERROR = 'smaller-from-larger'

export const SUBTRACTION = {
  math: '52 − 27 = ?',
  answer: 25,
  least: 25,
  mistakes: [[ERROR, 35]],
  hint: literal('Jump back.'),
  errorHints: { [ERROR]: literal('Seven is more than two.') },
  model: lineAt(2),
  workedSteps: [
    { say: '52 − 20 = 32', show: lineAt(1) },
    { say: '32 − 7 = 25', show: lineAt(0) },
  ],
}

export const STORY = {
  ...SUBTRACTION,
  math: undefined,
  words: literal('Of 52 ducks, 27 swim away. How many stay?'),
  story: {
    structure: {
      kind: 'barModel',
      bars: [{ total: '52', parts: [27, '?'].map((label) => ({ size: 1, label: String(label) })) }],
    },
    equation: '52 − 27 = ?',
    others: [[ERROR, '27 − 52 = ?'], '52 + 27 = ?'],
  },
}

const lineToBuild = (frog) => ({ kind: 'numberLine', marks: ['0', '1', '2', '3'], labelled: [0, 3], frog })

export const BUILT = {
  words: literal('Put the frog on 2.'),
  hint: literal('Count the hops.'),
  workedSteps: [{ say: '1, 2', show: lineToBuild(2) }],
  ...building(lineToBuild(0), lineToBuild(2), [lineToBuild(1), lineToBuild(3)]),
}

const { hint, errorHints, model, workedSteps } = SUBTRACTION
export const YES_OR_NO = {
  hint,
  errorHints,
  model,
  workedSteps,
  math: '52 − 27 = 25',
  ...yesOrNo(true, ERROR),
}

/** It asks the one draft every time, and notes what it is asked for and what it records. */
export function handMade(draft, { grade = '2', support = null, lesson: reason = null, advice = null } = {}) {
  const skill = { ...skillById('subtract-within-100'), draft: () => draft }
  const random = createRandom(1)
  const write = (step = 2) => writeQuestion(skill, step, random)
  const unrecorded = () => startAttempt(write(), () => {})
  const source = {
    requests: [],
    recorded: [],
    timesShown: 0,
    lessons: reason ? [reason] : [],
    grade: () => grade,
    offers: () => true,
    lesson: () =>
      source.lessons.shift()
        ? { reason, advice, skillName: literal('Taking away'), example: unrecorded(), toFinish: unrecorded() }
        : null,
    ask(request) {
      source.requests.push(request)
      const record = (firstTry) => request.guided || source.recorded.push(firstTry)
      return startAttempt(write(request.step), record, support, () => source.timesShown++)
    },
  }
  return source
}
