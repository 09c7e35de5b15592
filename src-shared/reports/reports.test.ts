import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SKILLS } from '../learning/curriculum/math.ts'
import { groupsOf } from './groups.ts'
import { goalLineOn, seriesOf } from './growth.ts'

const pupil = (name, more) => ({
  name,
  grade: '8',
  standings: {},
  namedErrors: [],
  weakFacts: [],
  guessing: false,
  ...more,
})
const stuckOn = (skill) => pupil(skill, { standings: { [skill]: ['needs-help', 8, 0] } })

test('whatever a class needs, there are at most four groups, and each needy child is in one', () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SKILLS.map(({ id }) => id)), { maxLength: 36, size: 'max' }),
      (skills) => {
        const groups = groupsOf([...skills.map(stuckOn), pupil('fine')])
        expect(groups.length).toBeLessThanOrEqual(4)
        expect(groups.flatMap(({ members }) => members.map(({ skill }) => skill.id)).sort()).toEqual(
          skills.toSorted(),
        )
      },
    ),
  ))

test('children are grouped with those whose needs are like theirs', () => {
  const ofFocus = (focus) =>
    SKILLS.filter((skill) => skill.focus === focus && skill.grade === '3')
      .slice(0, 2)
      .map(({ id }) => stuckOn(id))
  const groups = groupsOf([
    ...['fractions', 'geometry', 'measurement', 'addition', 'division'].flatMap(ofFocus),
    pupil('facts', { weakFacts: ['7 × 8'] }),
    pupil('error', { namedErrors: [{ skill: 'subtract-within-100' }] }),
  ])
  expect(
    groups.map(({ skills }) => [...new Set(skills.map(({ focus }) => focus))].sort().join(' ')).sort(),
  ).toEqual(['addition subtraction', 'division multiplication', 'fractions', 'geometry measurement'])
})

test('the first finished check is the baseline, and the goal line runs from it to the goal', () => {
  const result = (day, score, isDone = true) => ({
    series: 's',
    day,
    of: 10,
    minutes: null,
    isDone,
    answers: Array.from({ length: score }, () => ['', true]),
  })
  const checks = [result(107, 5), result(100, 2), result(90, 9, false)]
  expect(seriesOf({ checks, grownUpChoices: {} })).toMatchObject([
    { baseline: { day: 100, score: 2 }, goal: { day: 163, score: 8 }, isGoalSet: false },
  ])
  const [series] = seriesOf({ checks, grownUpChoices: { goals: { s: { day: 128, score: 10 } } } })
  expect([100, 107, 128, 200].map((day) => goalLineOn(day, series))).toEqual([2, 4, 10, 10])
})
