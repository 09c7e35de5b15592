// Whether the tutor keeps children of every level near its target, and gives guessers nothing.
import { GRADES, gradeNumber, type Grade } from '#shared/learning/grades.ts'
import type { Size } from '#shared/learning/questions/question.ts'
import type { Random } from '#shared/random.ts'
import { seatChild } from '../desk.ts'
import { graded, knowing, type Child } from './children.ts'

const QUESTIONS = 200
const SETTLING = 15

function sitDown(child: Child, grade: Grade, size: Size, random: Random, assigned?: readonly string[]) {
  const desk = seatChild({ grade, focus: 'mixed', assigned }, random)
  const results = Array.from({ length: QUESTIONS }, () => {
    const { attempt } = desk.next(size)
    return desk.reply(attempt, child(attempt)).kind === 'right'
  })
  return {
    success: results.slice(SETTLING).filter(Boolean).length / (QUESTIONS - SETTLING),
    mastered: Object.values(desk.record().skills).filter((skill) => skill.masteredAt !== null).length,
  }
}

export const mean = (values: readonly number[]) =>
  values.reduce((total, value) => total + value) / values.length

/** A group for each stated grade and each ability within two grades of it, from grade 1 to grade 7. */
export function simulateLearners(
  each: number,
  size: Size,
  random: Random,
  grades: readonly Grade[] = GRADES,
) {
  const groups = grades.flatMap((grade) => [-2, -1, 0, 1, 2].map((ahead) => ({ grade, ahead })))
  return groups
    .filter(({ grade, ahead }) => gradeNumber(grade) + ahead >= 1 && gradeNumber(grade) + ahead <= 7)
    .map(({ grade, ahead }) => {
      const children = Array.from({ length: each }, () =>
        sitDown(graded(grade, ahead, random), grade, size, random),
      )
      return {
        grade,
        ahead,
        success: mean(children.map(({ success }) => success)),
        mastered: mean(children.map(({ mastered }) => mastered)),
      }
    })
}

/** How many of them master anything. With `assigned`, all their questions are on those skills. */
export function simulateGuessers(count: number, random: Random, assigned?: readonly string[]): number {
  return Array.from({ length: count }, () =>
    sitDown(
      knowing(() => 0, random),
      random.pick(GRADES),
      'card',
      random,
      assigned,
    ),
  ).filter(({ mastered }) => mastered > 0).length
}
