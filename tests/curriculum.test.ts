import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { skillById, SKILLS, MATH } from '#shared/learning/curriculum/math.ts'
import { gradeNumber, GRADES, STEPS } from '#shared/learning/grades.ts'
import { curriculumPage } from '../scripts/content/curriculum-page.ts'
import { standardsAt } from '../scripts/content/standards.ts'
import { questionsOf } from './driver/sample-questions.ts'
import { format, inFull } from './driver/words.ts'

const at = (grade) => SKILLS.filter((skill) => skill.grade === grade)
const domainsOf = (codes) => new Set(codes.map((code) => code.split('.')[1]))
const samples = (skill, count) => STEPS.flatMap((step) => questionsOf(skill, step, count))

test.each(GRADES.slice(1))(
  'grade %s practises ten or more of its own standards, in every domain',
  (grade) => {
    const claimed = [...new Set(at(grade).flatMap(({ standards }) => standards))]
    expect(standardsAt(grade)).toEqual(expect.arrayContaining(claimed))
    expect(claimed.length).toBeGreaterThanOrEqual(10)
    expect(domainsOf(claimed)).toEqual(domainsOf(standardsAt(grade)))
  },
)

test('216 or more of the 229 standards are covered, with no skill claiming more than two', () => {
  expect(GRADES.flatMap(standardsAt)).toHaveLength(229)
  expect(new Set(SKILLS.flatMap(({ standards }) => standards)).size).toBeGreaterThanOrEqual(216)
  expect(SKILLS.filter(({ standards }) => standards.length > 2)).toEqual([])
})

test('each skill has an id, names and a sticker of its own', () => {
  for (const own of [
    ({ id }) => id,
    ({ name }) => format(name, 'en'),
    ({ name }) => format(name, 'es'),
    ({ sticker }) => sticker,
  ]) {
    const values = SKILLS.map(own)
    expect(values.filter((value, index) => values.indexOf(value) !== index)).toEqual([])
  }
})

test('prerequisites exist, are never from a later grade, and never loop', () => {
  for (const skill of SKILLS) {
    if (skill.grade !== 'pk') expect(skill.prerequisites, skill.id).not.toEqual([])
    for (const id of skill.prerequisites)
      expect(gradeNumber(skillById(id).grade), id).toBeLessThanOrEqual(gradeNumber(skill.grade))
    expect(MATH.foundationsOf(skill)).not.toContain(skill)
  }
})

test('eight or more preschool skills are asked and answered in pictures and numerals alone', () => {
  expect(at('pk').length).toBeGreaterThanOrEqual(8)
  for (const { prompt } of at('pk')
    .flatMap((skill) => samples(skill, 10))
    .map((question) => inFull(question))) {
    expect(prompt.figure ?? prompt.math.en.match(/^[\d?, ]+$/)).toBeTruthy()
    expect(prompt.options.filter(({ figure, label }) => !figure && !/^\d+$/.test(label.en))).toEqual([])
  }
})

test('only the focuses that exist at a grade are offered, and every grade has some that are compact', () => {
  expect(MATH.focusesAt('k', 'card')).toEqual([
    'mixed',
    'counting',
    'addition',
    'subtraction',
    'geometry',
    'measurement',
  ])
  expect(MATH.focusesAt('8', 'compact')).toEqual([
    'mixed',
    'counting',
    'multiplication',
    'division',
    'algebra',
  ])
  for (const grade of GRADES)
    expect(at(grade).filter(({ compact }) => compact).length).toBeGreaterThanOrEqual(4)
})

test('the curriculum page is what the code writes', () => {
  expect(readFileSync('docs/curriculum.md', 'utf8')).toBe(curriculumPage())
})
