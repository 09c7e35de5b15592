// Simulated children. They know the question as it is printed, its skill and its step, and nothing of the tutor.
import { MATH, skillById, SKILLS } from '#shared/learning/curriculum/math.ts'
import { gradeNumber, STEPS, type Grade } from '#shared/learning/grades.ts'
import { MODEL, startingAbility } from '#shared/learning/model/rating.ts'
import type { Attempt } from '#shared/learning/questions/attempt.ts'
import { figureIn } from '#shared/learning/questions/blocks.ts'
import { promptText } from '#shared/learning/questions/prompt-text.ts'
import type { Random } from '#shared/random.ts'
import { format } from '#shared/text/format.ts'
import type { Reply } from '../desk.ts'

export type Child = (attempt: Attempt) => Reply

/** Standard deviations, in log-odds. */
const NOISE = { ability: 0.3, skill: 0.5, step: 0.25 }

const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(random.between(1e-9, 1))) * Math.cos(random.between(0, 2 * Math.PI))

const labelsOf = ({ prompt }: Attempt) => prompt.options.map(({ label }) => format(label, 'en'))
export const gradeOf = ({ skill }: Pick<Attempt, 'skill'>) => gradeNumber(skillById(skill)?.grade ?? 'pk')

/** `knows` is the chance of really knowing the answer. Otherwise the child picks at random. */
export const knowing =
  (knows: (attempt: Attempt) => number, random: Random): Child =>
  (attempt) => ({
    given:
      (random.chance(knows(attempt)) && labelsOf(attempt)[attempt.pointer() ?? 0]) ||
      random.pick(labelsOf(attempt)),
    seconds: random.between(2.5, 12),
  })

/** Success falls off gradually with difficulty, and each skill is easier or harder than its preset. */
export function graded(grade: Grade, ahead: number, random: Random): Child {
  const ability = startingAbility(grade) + ahead * MODEL.perGrade + NOISE.ability * normal(random)
  const difficulties = new Map(
    SKILLS.map((skill) => {
      const quirk = NOISE.skill * normal(random)
      return [
        skill.id,
        STEPS.map((step) => MATH.difficultyOf(skill, step) + quirk + NOISE.step * normal(random)),
      ]
    }),
  )
  return knowing(
    ({ skill, step }) => 1 / (1 + Math.exp((difficulties.get(skill)?.[step - 1] ?? 0) - ability)),
    random,
  )
}

/** Knows nearly all of what has been taught, most of the latest grade, and little beyond. */
export const taughtUpTo = (grade: number, random: Random): Child =>
  knowing((attempt) => [0.93, 0.82, 0.2][Math.max(0, gradeOf(attempt) - grade + 1)] ?? 0, random)

export const guesser =
  (seconds: readonly [number, number], random: Random): Child =>
  (attempt) => ({ given: random.pick(labelsOf(attempt)), seconds: random.between(...seconds) })

export function lackingTables(tables: readonly number[], otherwise: Child, random: Random): Child {
  return (attempt) => {
    const [, a, sign, b] = /^(\d+) ([×÷]) (\d+) = \?$/.exec(promptText(attempt.prompt, 'en')) ?? []
    const parts = sign === '×' ? [Number(a), Number(b)] : [Number(b), Number(a) / Number(b)]
    if (!sign || parts.some((part) => part > 10)) return otherwise(attempt)
    return knowing(() => (parts.some((part) => tables.includes(part)) ? 0 : 0.96), random)(attempt)
  }
}

function byColumns(a: number, b: number, digit: (top: number, bottom: number) => number): string {
  const places = Array.from(String(Math.max(a, b)), (_, place) => 10 ** place)
  const at = (whole: number, place: number) => Math.floor(whole / place) % 10
  return String(places.reduce((total, place) => total + place * digit(at(a, place), at(b, place)), 0))
}

const sign = (a: number, b: number) => (a < b ? '<' : a > b ? '>' : '=')
type Habit = readonly [pattern: RegExp, answer: (...numbers: number[]) => string]

/** What a child who holds each error answers, worked out afresh from the numbers. */
export const HABITS = {
  'smaller-from-larger': [
    /^(\d{2,}) − (\d{2,}) = \?$/,
    (a = 0, b = 0) => byColumns(a, b, (x, y) => Math.abs(x - y)),
  ],
  'carry-dropped': [/^(\d{2,}) \+ (\d{2,}) = \?$/, (a = 0, b = 0) => byColumns(a, b, (x, y) => (x + y) % 10)],
  'counted-the-start': [/^(\d+) \+ (\d) = \?$/, (a = 0, b = 0) => String(a + b - 1)],
  'equals-means-answer': [/^(\d+) \+ (\d+) = \? \+ \d+$/, (a = 0, b = 0) => String(a + b)],
  'tops-and-bottoms': [
    /^(\d+)\/(\d+) \+ (\d+)\/(\d+) = \?$/,
    (a = 0, b = 0, c = 0, d = 0) => `${a + c}/${b + d}`,
  ],
  'longer-is-larger': [/ \d+\.0*(\d+) \? \d+\.0*(\d+)$/, (a = 0, b = 0) => sign(a, b)],
  'two-negatives': [/^−(\d+) \+ \(−(\d+)\) = \?$/, (a = 0, b = 0) => String(a + b)],
} as const satisfies Record<string, Habit>

export function withHabit([pattern, answer]: Habit, otherwise: Child): Child {
  return (attempt) => {
    const { prompt, rightEquation } = attempt
    const asked = prompt.story?.equations[rightEquation ?? 0] ?? promptText(prompt, 'en')
    const numbers = pattern.exec(asked.replaceAll(',', ''))?.slice(1).map(Number)
    // With a picture, the child counts what is there.
    return numbers && !figureIn(prompt.blocks)
      ? { ...otherwise(attempt), given: answer(...numbers) }
      : otherwise(attempt)
  }
}
