// The kinds of child that the tutor must serve, and what it must do for each. `docs/tutor.md` has the table.
import { gradeNumber, type Grade } from '#shared/learning/grades.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { sum } from '#shared/sum.ts'
import { readFact } from '#shared/learning/model/facts.ts'
import type { Attempt } from '#shared/learning/questions/attempt.ts'
import type { Lesson } from '#shared/learning/questions/lesson.ts'
import { createRandom, type Random } from '#shared/random.ts'
import { isAhead, skillsThatAre } from '#shared/reports/findings.ts'
import { seatChild, type Desk } from '../desk.ts'
import {
  graded,
  gradeOf,
  guesser,
  HABITS,
  knowing,
  lackingTables,
  taughtUpTo,
  withHabit,
  type Child,
} from './children.ts'

interface Turn {
  lesson: Lesson | null
  attempt: Attempt
  right: boolean
}

interface Sitting {
  desk: Desk
  random: Random
  /** Answers so many more questions, and gives their turns. */
  play: (child: Child, count: number) => Turn[]
}

export interface Case {
  kind: string
  child: string
  mustBe: string
  grade: Grade
  /** Each demand by name, and whether it was met. */
  run(sitting: Sitting): Record<string, boolean>
}

const stuckOn = (desk: Desk) => skillsThatAre('needs-help', desk.summary())
const stickersOf = (desk: Desk) =>
  Object.entries(desk.record().skills).flatMap(([id, { masteredAt }]) => (masteredAt === null ? [] : id))

const ordinary = (grade: Grade, manner: 'gradual' | 'sharp'): Case => ({
  kind: 'ordinary',
  child: `Ordinary grade ${grade}${manner === 'sharp' ? ', who knows little beyond it' : ''}`,
  mustBe: 'First sticker within 30; not reported',
  grade,
  run({ desk, play, random }) {
    const child = manner === 'sharp' ? taughtUpTo(gradeNumber(grade), random) : graded(grade, 0, random)
    play(child, 30)
    const sticker = stickersOf(desk).length > 0
    play(child, 30)
    const { guessing, namedErrors } = desk.summary()
    return {
      sticker,
      notStuck: stuckOn(desk).length === 0,
      notGuessing: !guessing,
      noErrors: namedErrors.length === 0,
    }
  },
})

const gifted = (grade: Grade, manner: 'gradual' | 'sharp'): Case => ({
  kind: 'gifted',
  child: `Gifted grade ${grade}, ${manner === 'sharp' ? 'taught' : 'able'} two grades ahead`,
  mustBe: 'Reported as ahead, and not as stuck',
  grade,
  run({ desk, play, random }) {
    play(manner === 'sharp' ? taughtUpTo(gradeNumber(grade) + 2, random) : graded(grade, 2, random), 60)
    return { ahead: isAhead(desk.summary()), notStuck: stuckOn(desk).length === 0 }
  },
})

const lacking = (grade: Grade, tables: readonly number[]): Case => ({
  kind: 'facts',
  child: `Grade ${grade}, who knows all tables but ${tables.join(', ')}`,
  mustBe: 'Those facts named within 60; no sticker until they are known',
  grade,
  run({ desk, play, random }) {
    const otherwise = graded(grade, 0, random)
    const child = lackingTables(tables, otherwise, random)
    play(child, 60)
    const named = desk
      .summary()
      .weakFacts.filter((fact) => /[×÷]/.test(fact))
      .map((fact) => readFact(fact).parts)
    play(child, 100)
    return {
      named:
        named.length >= Math.max(2, tables.length) &&
        tables.every((table) => named.some((parts) => parts.includes(table))),
      // The child really does slip on a known fact now and then.
      fewOthers: named.filter((parts) => !tables.some((table) => parts.includes(table))).length <= 1,
      noSticker: !stickersOf(desk).includes('times-tables'),
    }
  },
})

const erring = (grade: Grade, error: keyof typeof HABITS): Case => ({
  kind: 'error',
  child: `Grade ${grade}, always ${error}`,
  mustBe: 'Named within 40, retaught, and listed until it stops',
  grade,
  run({ desk, play, random }) {
    const otherwise = graded(grade, 0, random)
    const child = withHabit(HABITS[error], otherwise)
    const isListed = () => desk.summary().namedErrors.some(({ misconception }) => misconception === error)
    const turns = play(child, 40)
    const named = isListed()
    turns.push(...play(child, 30))
    const stillListed = isListed()
    play(otherwise, 50)
    return {
      named,
      retaught: turns.some(({ lesson }) => lesson?.reason === 'error'),
      stillListed,
      stops: !isListed(),
    }
  },
})

const guessing = (grade: Grade, pace: 'quick' | 'slow'): Case => ({
  kind: 'guesser',
  child: `Grade ${grade}, ${pace} guesser`,
  mustBe: 'Named as guessing; the game slows down and shows how',
  grade,
  run({ desk, play, random }) {
    const turns = play(guesser(pace === 'quick' ? [0.6, 1.9] : [2.5, 8], random), 60)
    return {
      named: desk.summary().guessing,
      nothingElse: stuckOn(desk).length + stickersOf(desk).length === 0,
      slowed: turns.some(({ attempt }) => attempt.support === 'slowly'),
      shown: turns.some(({ lesson }) => lesson?.reason === 'guessing'),
    }
  },
})

const behind = (grade: Grade, level: number): Case => ({
  kind: 'behind',
  child: `Grade ${grade}, working at grade ${level}`,
  mustBe: 'At their level within 8',
  grade,
  run({ desk, play, random }) {
    const grades = play(taughtUpTo(level, random), 60).map(({ attempt }) => gradeOf(attempt))
    const next = grades.slice(8, 17).sort((a, b) => a - b)
    return {
      reached: grades.slice(0, 8).some((each) => each <= level),
      stays: Math.abs((next[(next.length - 1) / 2] ?? Infinity) - level) <= 1,
      notGuessing: !desk.summary().guessing,
    }
  },
})

const returning = (grade: Grade, weeks: number): Case => ({
  kind: 'returning',
  child: `Grade ${grade}, back after ${weeks} weeks`,
  mustBe: 'A short review first; the report says what has slipped',
  grade,
  run({ desk, play, random }) {
    const before = graded(grade, 0, random)
    play(before, 100)
    const mastered = skillsThatAre('mastered', desk.summary()).map(({ id }) => id)
    const earned = stickersOf(desk)
    const forgotten = mastered.filter((_, index) => index % 2 === 0)
    const blank = knowing(() => 0, random)
    desk.comeBackAfter(7 * weeks)
    const turns = play((attempt) => (forgotten.includes(attempt.skill) ? blank : before)(attempt), 40)
    const after = skillsThatAre('mastered', desk.summary()).map(({ id }) => id)
    const stillCounted = forgotten.filter((id) => after.includes(id))
    return {
      reviewFirst: turns
        .slice(0, Math.min(3, mastered.length))
        .every(({ attempt }) => earned.includes(attempt.skill)),
      slipped: forgotten.length > 0 && stillCounted.length <= forgotten.length / 3,
    }
  },
})

/** The first of each kind is the usual example of it. */
export const CASES: readonly Case[] = [
  ordinary('3', 'gradual'),
  ordinary('3', 'sharp'),
  ordinary('1', 'gradual'),
  ordinary('5', 'gradual'),
  ordinary('7', 'sharp'),
  gifted('1', 'gradual'),
  gifted('1', 'sharp'),
  gifted('4', 'gradual'),
  lacking('3', [6, 7, 8]),
  lacking('4', [6, 7, 8]),
  lacking('3', [4, 9]),
  lacking('5', [7]),
  erring('2', 'smaller-from-larger'),
  erring('3', 'smaller-from-larger'),
  erring('4', 'smaller-from-larger'),
  erring('1', 'counted-the-start'),
  erring('2', 'equals-means-answer'),
  erring('3', 'carry-dropped'),
  erring('4', 'longer-is-larger'),
  erring('5', 'tops-and-bottoms'),
  erring('7', 'two-negatives'),
  guessing('3', 'quick'),
  guessing('3', 'slow'),
  guessing('k', 'quick'),
  guessing('7', 'slow'),
  behind('5', 2),
  behind('3', 1),
  behind('8', 5),
  returning('3', 10),
  returning('6', 4),
]

export const SEEDS = run(1, 30)

/** The first answers go to finding the level, so they are left out of `success`. */
const SETTLING = 15

export function runCase(each: Case, seeds: readonly number[]) {
  const unmet: Record<string, number> = {}
  const [results, skillsIn60]: [boolean[], number[]] = [[], []]
  const met = seeds.filter((seed) => {
    const desk = seatChild({ grade: each.grade, focus: 'mixed' }, createRandom(seed))
    const turns: Turn[] = []
    const play: Sitting['play'] = (child, count) =>
      Array.from({ length: count }, () => {
        const { lesson, attempt } = desk.next()
        const turn = { lesson, attempt, right: desk.reply(attempt, child(attempt)).kind === 'right' }
        turns.push(turn)
        return turn
      })
    const demands = Object.entries(each.run({ desk, play, random: createRandom(~seed) }))
    results.push(...turns.slice(SETTLING).map(({ right }) => right))
    skillsIn60.push(new Set(turns.slice(0, 60).map(({ attempt }) => attempt.skill)).size)
    for (const [demand, isMet] of demands) if (!isMet) unmet[demand] = (unmet[demand] ?? 0) + 1
    return demands.every(([, isMet]) => isMet)
  })
  return {
    met: met.length,
    unmet,
    success: results.filter(Boolean).length / results.length,
    skills: sum(skillsIn60) / seeds.length,
  }
}
