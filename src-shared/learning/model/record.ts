// What a child knows, from all games. `documents` stores it; a guest's lives in the page.
import * as v from 'valibot'
import { SlugSchema } from '../../documents/ids.ts'
import { GradeSchema, type Grade } from '../grades.ts'
import { ExampleSchema, FactSchema, RecentAnswerSchema, SecondsSchema, type Answer } from './answer.ts'
import { isBeyondLuck, isGuessing, isHasty } from './effort.ts'
import { ErrorTrailSchema, trailAfter } from './error-trail.ts'
import { FACT_TRIES, readFact, shareOfFactsShown } from './facts.ts'
import { isItem } from './items.ts'
import { masteryAfter, MasterySchema, NO_MASTERY } from './mastery.ts'
import { placedAbility, PLACING } from './placement.ts'
import { chanceOfSuccess, MODEL, startingAbility, stepSize } from './rating.ts'

export const RECENT_ANSWERS = 50
/** So many right in a row show that a rating has fallen behind the child, so it moves as a new one does. */
const STREAK = 8

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const TallySchema = v.object({
  asked: count,
  right: count,
  misconceptions: v.record(SlugSchema, count),
  /** The latest miss of each kind, for a teacher to see. One of no known kind is under `other`. */
  examples: v.record(SlugSchema, ExampleSchema),
})
const RatingSchema = v.object({
  value: v.pipe(v.number(), v.finite()),
  evidence: count,
})

export const LearnerRecordSchema = v.object({
  /** One per chosen grade, so that choosing another starts there, and choosing back loses nothing. */
  overall: v.record(GradeSchema, v.optional(RatingSchema)),
  /** A skill's rating is what it adds to the overall one. */
  skills: v.record(SlugSchema, v.object({ ...RatingSchema.entries, ...MasterySchema.entries })),
  tallies: v.record(SlugSchema, TallySchema),
  /** The latest tries at each fact, oldest first. */
  facts: v.record(FactSchema, v.array(v.object({ right: v.boolean(), seconds: SecondsSchema }))),
  /** By misconception. */
  errors: v.record(SlugSchema, ErrorTrailSchema),
  recent: v.array(RecentAnswerSchema),
})
export type LearnerRecord = v.InferOutput<typeof LearnerRecordSchema>

export const emptyRecord = (): LearnerRecord => ({
  overall: {},
  skills: {},
  tallies: {},
  facts: {},
  errors: {},
  recent: [],
})

export const overallAbility = (record: LearnerRecord, grade: Grade) =>
  record.overall[grade]?.value ?? startingAbility(grade)

export const abilityAt = (record: LearnerRecord, grade: Grade, skill: string) =>
  overallAbility(record, grade) + (record.skills[skill]?.value ?? 0)

export const answersAt = (record: LearnerRecord, grade: Grade) => record.overall[grade]?.evidence ?? 0

export const hasASticker = ({ skills }: LearnerRecord) =>
  Object.values(skills).some(({ masteredAt }) => masteredAt !== null)

/** The skills that have been mastered, the first first. */
export const stickersOf = ({ skills }: LearnerRecord): string[] =>
  Object.entries(skills)
    .flatMap(([id, { masteredAt }]) => (masteredAt === null ? [] : [{ id, masteredAt }]))
    .sort((a, b) => a.masteredAt - b.masteredAt)
    .map(({ id }) => id)

/** `record` already holds the answer among its recent ones. */
function overallAfter(record: LearnerRecord, { grade }: Answer, surprise: number) {
  const evidence = answersAt(record, grade) + 1
  const rated = record.recent.filter(
    (answer) => answer.grade === grade && typeof answer.difficulty === 'number' && !answer.targeted,
  )
  if (evidence <= PLACING.answers && rated.length === evidence)
    return {
      value: Math.max(placedAbility(grade, rated), overallAbility(record, grade) - PLACING.furthestDrop),
      evidence,
    }
  const isOnAStreak = rated.length >= STREAK && rated.slice(-STREAK).every(({ right }) => right)
  const moved =
    overallAbility(record, grade) +
    stepSize(isOnAStreak ? Math.min(evidence, PLACING.answers) : evidence) * surprise
  return { value: Math.max(MODEL.lowest, moved), evidence }
}

function ratingsAfter(record: LearnerRecord, answer: Answer, now: number, guessing: boolean) {
  const { grade, skill, difficulty, guess, right, fact } = answer
  if (difficulty === null) return {}
  const surprise = Number(right) - chanceOfSuccess(abilityAt(record, grade, skill) - difficulty, guess)
  const { value, evidence, ...mastery } = record.skills[skill] ?? { ...NO_MASTERY, value: 0, evidence: 0 }
  // A guesser who takes their time may only be lost, so their work still gets easier.
  const isRated = !(guessing && isHasty(answer))
  return {
    ...(isRated &&
      !answer.targeted && {
        overall: { ...record.overall, [grade]: overallAfter(record, answer, surprise) },
      }),
    skills: {
      ...record.skills,
      [skill]: {
        value: guessing ? value : value + stepSize(evidence) * MODEL.skillShare * surprise,
        evidence: evidence + 1,
        ...masteryAfter(mastery, answer, {
          now,
          isGuessing: guessing,
          isBeyondLuck: isBeyondLuck(record.recent),
          factsShown:
            answer.ofFacts && fact ? shareOfFactsShown(record.facts, readFact(fact).operator) : undefined,
        }),
      },
    },
  }
}

function factsAfter({ facts }: LearnerRecord, { fact, right, seconds, helped, timed }: Answer) {
  if (!fact || (helped && right)) return facts
  const tries = [...(facts[fact] ?? []), { right, seconds: timed ? seconds : null }]
  return { ...facts, [fact]: tries.slice(-FACT_TRIES) }
}

export const errorsTestedBy = ({ exposes = [], misconception }: Answer): string[] => [
  ...new Set([...exposes, ...(misconception ? [misconception] : [])]),
]

function errorsAfter({ errors }: LearnerRecord, answer: Answer, now: number) {
  if (answer.helped && answer.right) return errors
  const trails = errorsTestedBy(answer).map(
    (error) =>
      [
        error,
        trailAfter(
          errors[error],
          {
            skill: answer.skill,
            made: error === answer.misconception,
            isEasilyHit: answer.easilyHit ?? false,
          },
          now,
        ),
      ] as const,
  )
  return { ...errors, ...Object.fromEntries(trails) }
}

function talliesAfter({ tallies }: LearnerRecord, { skill, right }: Answer) {
  const before = tallies[skill] ?? { asked: 0, right: 0, misconceptions: {}, examples: {} }
  return { ...tallies, [skill]: { ...before, asked: before.asked + 1, right: before.right + Number(right) } }
}

/** Skills' tallies are left to the station, which alone needs them. Items' decide which comes next. */
export function withAnswer(before: LearnerRecord, answer: Answer, at: number): LearnerRecord {
  const { exposes: _exposes, easilyHit: _easilyHit, timed: _timed, ofFacts: _ofFacts, ...summary } = answer
  const recent = [...before.recent, { ...summary, at }].slice(-RECENT_ANSWERS)
  const guessing = isGuessing(recent)
  const record = {
    ...before,
    recent,
    ...(isItem(answer.skill) && { tallies: talliesAfter(before, answer) }),
    ...(!guessing && { facts: factsAfter(before, answer), errors: errorsAfter(before, answer, at) }),
  }
  return { ...record, ...ratingsAfter(record, answer, at, guessing) }
}

/** What choosing the next question needs, without what a report shows. */
export const withoutAnswers = (record: LearnerRecord): LearnerRecord => ({
  ...record,
  tallies: Object.fromEntries(Object.entries(record.tallies).filter(([skill]) => isItem(skill))),
  recent: record.recent.map((summary) => ({
    ...summary,
    question: '',
    given: '',
    expected: '',
    misconception: null,
  })),
})
