import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { LONG_CASES } from '../../../tests/driver/amounts.ts'
import { answer, answerAll, gradesOf, seat, textOf, times } from '../../../tests/driver/tutor-bench.ts'
import { afterAnswer } from '../../documents/activity-changes.ts'
import { recordOf } from '../../documents/activity-views.ts'
import { MATH, skillById, SKILLS } from '../curriculum/math.ts'
import { gradeNumber, GRADES } from '../grades.ts'
import { figureIn } from '../questions/blocks.ts'
import { CardTurn } from '../questions/card-turn.ts'
import { promptText } from '../questions/prompt-text.ts'
import { isCompact } from '../questions/question.ts'
import { stepSize } from './rating.ts'

const anyChild = fc.record({
  grade: fc.constantFrom(...GRADES),
  seed: fc.integer(),
  size: fc.constantFrom('card', 'compact'),
  focusAt: fc.nat(),
})
const anyResults = fc.array(fc.boolean(), { minLength: 30, maxLength: 30 })

describe('whoever the child, and however they answer', () => {
  const always = (check) =>
    fc.assert(
      fc.property(anyChild, anyResults, ({ grade, seed, size, focusAt }, results) => {
        const focuses = MATH.focusesAt(grade, size)
        const focus = focuses[focusAt % focuses.length]
        const child = seat({ grade, focus }, seed)
        check({ child, grade, focus, size, attempts: answerAll(child, results, { size }) })
      }),
      { numRuns: 3 * LONG_CASES.numRuns },
    )

  test('it starts at their grade, and stays inside their focus and its prerequisites', () =>
    always(({ grade, focus, attempts }) => {
      const focused = SKILLS.filter((skill) => focus === 'mixed' || skill.focus === focus)
      const allowed = new Set([...focused, ...focused.flatMap(MATH.foundationsOf)])
      expect(focused.filter((skill) => skill.grade === grade)).toContain(skillById(attempts[0].skill))
      expect(attempts.filter(({ skill }) => !allowed.has(skillById(skill)))).toEqual([])
    }))

  test('the station works out the same record from the same answers', () =>
    always(({ child }) => {
      const moment = (at) => ({ writer: 'run-', now: child.record.recent[at].at, today: 0 })
      const activities = child.answers.reduce((all, each, at) => afterAnswer(all, each, moment(at)), {})
      expect({ ...recordOf(activities), tallies: {} }).toEqual(child.record)
    }))

  test('no question comes twice running, and those asked for as compact are so', () =>
    always(({ size, attempts }) => {
      const shown = attempts.map((attempt) =>
        JSON.stringify([
          promptText(attempt.prompt, 'en'),
          figureIn(attempt.prompt.blocks),
          attempt.solution(),
        ]),
      )
      expect(shown.filter((each, at) => each === shown[at - 1] && !attempts[at].lesson)).toEqual([])
      if (size === 'compact') expect(attempts.filter(({ prompt }) => !isCompact(prompt))).toEqual([])
    }))
})

test.each(GRADES)(
  'a child of grade %s who is right starts on three to five skills of that grade',
  (grade) => {
    const attempts = answerAll(seat({ grade }), times(12, true))
    expect(new Set(gradesOf(attempts.slice(0, 5)))).toEqual(new Set([gradeNumber(grade)]))
    expect(new Set(attempts.map(({ skill }) => skill)).size).toBeGreaterThanOrEqual(3)
    expect(new Set(attempts.slice(0, 6).map(({ skill }) => skill)).size).toBeLessThanOrEqual(5)
  },
)

test.each(GRADES)(
  'a skill that a settled child of grade %s misses is back within five questions',
  (grade) => {
    const child = seat({ grade })
    const [{ skill }] = answerAll(child, times(6, true))
    answer(child, false, { skill, step: 2 })
    expect(answerAll(child, times(5, true)).map((attempt) => attempt.skill)).toContain(skill)
  },
)

test('it drops below the grade for a child who struggles, and moves past it for one who does not', () => {
  expect(Math.min(...gradesOf(answerAll(seat({ grade: '4' }), times(15, false))))).toBeLessThan(4)
  expect(Math.max(...gradesOf(answerAll(seat({ grade: '4' }), times(40, true))))).toBeGreaterThan(4)
})

test('a lower target brings harder questions', () => {
  const meanDifficulty = (target) => {
    const desks = Array.from({ length: 30 }, (_, seed) => seat({ grade: '3' }, seed))
    for (const child of desks) answer(child, true, { target })
    return desks.reduce((sum, child) => sum + child.answers[0].difficulty, 0) / desks.length
  }
  expect(meanDifficulty(0.7)).toBeGreaterThan(meanDifficulty(0.85) + 0.3)
})

test('an assignment is asked however it goes', () => {
  const assigned = ['pythagoras', 'count-to-5']
  const attempts = answerAll(seat({ grade: '3', focus: 'addition', assigned }), [
    ...times(10, true),
    ...times(10, false),
  ])
  expect(new Set(attempts.map(({ skill }) => skill))).toEqual(new Set(assigned))
})

test('a miss at the end of one visit comes back in the next', () => {
  const child = seat({ grade: '5' })
  answerAll(child, times(6, true))
  const { skill } = answer(child, false)
  child.source = child.sit()
  expect(answerAll(child, times(5, true)).map((attempt) => attempt.skill)).toContain(skill)
})

test('the step shrinks with evidence, but never to nothing', () => {
  expect([0, 20, 60, 10_000].map(stepSize)).toEqual([0.8, 0.4, 0.2, 0.1])
})

test('only first tries count, and neither unreadable nor guided ones', () => {
  const child = seat({ grade: '3' })
  const attempt = child.source.ask({ size: 'card', skill: 'times-tables' })
  const [a, b] = promptText(attempt.prompt, 'en').match(/\d+/g).map(Number)
  child.now += 3_240
  expect(attempt.type('1/0', 'en').kind).toBe('unreadable')
  expect(attempt.type(String(a + b), 'en')).toMatchObject({ kind: 'wrong', misconception: 'factors-added' })
  expect(attempt.type(`${2 * a * b}/2`, 'en').kind).toBe('right')
  answer(child, true, { guided: true })
  const fact = `${Math.min(a, b)} × ${Math.max(a, b)}`
  expect(child.answers).toMatchObject([{ right: false, guess: 0, fact, seconds: 3.2 }])
  const activities = afterAnswer({}, child.answers[0], { writer: 'run-', now: 0, today: 0 })
  expect(recordOf(activities).tallies['times-tables']).toEqual({
    asked: 1,
    right: 0,
    examples: { 'factors-added': { question: textOf(attempt), given: `${a + b}`, expected: `${a * b}` } },
    misconceptions: { 'factors-added': 1 },
  })
})

test('a whole turn of misses at the card is one first try', () => {
  const child = seat({ grade: '2' })
  const turn = new CardTurn(child.source, { skill: 'add-within-100' })
  turn.lesson?.end()
  for (let question = 0; question < 2; question++) {
    turn.type('9876', 'en')
    turn.type('9876', 'en')
    expect(turn.stage).toBe('explained')
    turn.goOn()
  }
  expect(turn.misses).toBe(4)
  expect(child.answers).toHaveLength(1)
})

test('an answer is recorded in the child’s language, with a row of pictures counted', () => {
  const child = seat({ grade: 'pk', language: 'es' })
  answerAll(child, times(12, false), { skill: 'more-and-fewer' })
  for (const { question, given, expected } of child.answers) {
    expect(question).toMatch(/^¿/)
    for (const label of [given, expected]) expect(label).toMatch(/^(\d+ × )?[^,]+$/)
  }
})
