import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { solve, valueOf } from '../../tests/driver/solver.ts'
import { LANGUAGES } from '../language.ts'
import { createRandom } from '../random.ts'
import { focusesAt, SKILLS, skillsFor } from './curriculum.ts'
import { gradeNumber, GRADES, STEPS } from './grades.ts'
import { MAX_LABEL_LENGTH } from './options.ts'
import { puzzleSuits, writePuzzle } from './puzzles.ts'
import { answerLabels } from './question.ts'
import { writeQuestion } from './skill.ts'

const anyQuestion = (write) =>
  fc.tuple(fc.constantFrom(...STEPS), fc.nat()).map(([step, seed]) => write(step, createRandom(seed)))
const pictured = (figure) => figure && figure.groups.reduce((sum, group) => sum + group) - figure.takenAway

function expectSound(question, grade) {
  const { math, figure, options, spoken } = question.prompt
  const solved = solve({ math, things: pictured(figure), options })
  expect(new Set(answerLabels(question))).toEqual(new Set(solved))
  expect([3, 4]).toContain(options.length)
  expect(new Set(options.map(valueOf)).size).toBe(options.length)
  for (const option of options) {
    expect(option.length).toBeLessThanOrEqual(MAX_LABEL_LENGTH)
    if (gradeNumber(grade) < 6) expect(valueOf(option) >= 0n).toBe(true)
  }
  for (const phrase of [spoken, question.hint, ...question.workedSteps]) {
    for (const language of LANGUAGES) expect(phrase[language]).toMatch(/^(?!.*(undefined|NaN|[{}]))\S.+/)
  }
  return solved
}

describe.each(SKILLS)('$id', (skill) => {
  test('has one right option, found again from what the child is shown', () => {
    fc.assert(
      fc.property(
        anyQuestion((step, random) => writeQuestion(skill, step, random)),
        (question) => {
          const solved = expectSound(question, skill.grade)
          expect(solved).toHaveLength(1)
          if (question.prompt.figure) expect(String(pictured(question.prompt.figure))).toBe(solved[0])
        },
      ),
    )
  })

  test('cannot be answered by position or by size', () => {
    const random = createRandom(1)
    const questions = Array.from({ length: 300 }, () => writeQuestion(skill, random.pick(STEPS), random))
    const rankOf = ({ prompt: { options }, answers: [right] }) =>
      options.filter((option) => valueOf(option) < valueOf(options[right])).length
    for (const strategy of [({ answers }) => answers[0], rankOf]) {
      const best = Math.max(
        ...[0, 1, 2, 3].map((guess) => questions.filter((question) => strategy(question) === guess).length),
      )
      expect(best / questions.length).toBeLessThan(1 / questions[0].prompt.options.length + 0.17)
    }
  })

  test('builds on skills that exist and come no later', () => {
    for (const id of skill.prerequisites) {
      expect(gradeNumber(SKILLS.find((other) => other.id === id).grade)).toBeLessThanOrEqual(
        gradeNumber(skill.grade),
      )
    }
    expect(SKILLS.filter(({ id }) => id === skill.id)).toHaveLength(1)
  })
})

describe.each(GRADES)('grade %s', (grade) => {
  test.each(['order', 'pair', 'multiples'].filter((form) => puzzleSuits(form, grade)))(
    'the %s puzzle is sound',
    (form) => {
      fc.assert(
        fc.property(
          anyQuestion((step, random) => writePuzzle(form, grade, step, random)),
          (question) => {
            const solved = expectSound(question, grade)
            if (form === 'order') expect(answerLabels(question)).toEqual(solved)
            else expect(solved.length).toBeLessThan(question.prompt.options.length)
          },
        ),
      )
    },
  )

  test('every focus on offer asks skills of that focus', () => {
    for (const focus of focusesAt(grade).filter((name) => name !== 'mixed')) {
      expect(new Set(skillsFor(grade, focus, 'plain').map((skill) => skill.focus))).toEqual(new Set([focus]))
    }
  })
})
