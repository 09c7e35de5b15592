// A subject as data: its skills, and how they build on each other.
import { createRandom, type Random } from '../../random.ts'
import { FOCUSES, gradeNumber, GRADES, STEPS, type Focus, type Grade, type SkillStep } from '../grades.ts'
import type { Operator } from '../math/expressions.ts'
import type { Learner } from '../model/learner.ts'
import { presetDifficulty } from '../model/rating.ts'
import type { Draft } from '../questions/draft.ts'
import type { Misconception } from '../questions/misconceptions.ts'
import { mistakesOf } from '../questions/options.ts'
import type { PuzzleForm, Question, Size } from '../questions/question.ts'
import type { Skill } from './skill.ts'

/** Questions that take several picks. They are tallied, but belong to no skill. */
export interface Puzzles {
  suits(form: PuzzleForm, learner: Learner): boolean
  write(form: PuzzleForm, learner: Learner, target: number, random: Random): Question
}

/** What a subject may have beside its skills. */
interface Extras {
  puzzles?: Puzzles
  /** The skills that are all the facts of an operation, the most needed first, and a question for any one fact. */
  facts?: { skills: readonly (readonly [id: string, Operator])[]; draft(fact: string, random: Random): Draft }
  /** By grade: the errors to look for, each with the skill in which it shows. */
  checkUps?: Partial<Record<Grade, readonly (readonly [Misconception, skill: string])[]>>
}

/** Enough to meet an error that shows in a third of a step's questions. */
const DRAFTS_SAMPLED = 10

export type Curriculum = ReturnType<typeof defineCurriculum>

const errorsIn = (draft: Draft): Misconception[] =>
  'choices' in draft
    ? draft.choices.flatMap(({ mistake, right }) => (mistake && !right ? mistake : []))
    : mistakesOf(draft).flatMap(({ misconception }) => misconception ?? [])

function oncePerSkill<Result>(work: (skill: Skill) => Result): (skill: Skill) => Result {
  const results = new Map<Skill, Result>()
  return (skill) => {
    const result = results.get(skill) ?? work(skill)
    results.set(skill, result)
    return result
  }
}

export function defineCurriculum(
  inAnyOrder: readonly Skill[],
  { puzzles, facts, checkUps = {} }: Extras = {},
) {
  const skills: readonly Skill[] = inAnyOrder.toSorted((a, b) => gradeNumber(a.grade) - gradeNumber(b.grade))
  const byId = new Map(skills.map((skill) => [skill.id, skill]))
  const prerequisitesOf = (skill: Skill): Skill[] => skill.prerequisites.flatMap((id) => byId.get(id) ?? [])

  /** Its prerequisites, and theirs, all the way down. */
  const foundationsOf: (skill: Skill) => readonly Skill[] = oncePerSkill((skill) => [
    ...new Set(prerequisitesOf(skill).flatMap((beneath) => [beneath, ...foundationsOf(beneath)])),
  ])

  /** The longest chain of prerequisites within its own grade. */
  const depthOf: (skill: Skill) => number = oncePerSkill((skill) =>
    Math.max(
      0,
      ...prerequisitesOf(skill)
        .filter(({ grade }) => grade === skill.grade)
        .map((beneath) => depthOf(beneath) + 1),
    ),
  )

  const traitsAtSteps = oncePerSkill((skill) => {
    const random = createRandom(0)
    return STEPS.map((step) => Array.from({ length: DRAFTS_SAMPLED }, () => skill.draft(step, random))).map(
      (drafts) => ({
        errors: new Set(drafts.flatMap(errorsIn)),
        isYesOrNo: drafts.some((draft) => 'choices' in draft && draft.choices.length === 2),
        isStory: drafts.some(({ story }) => story),
      }),
    )
  })
  const operators = new Map(facts?.skills)
  const keyIds = new Set([
    ...operators.keys(),
    ...Object.values(checkUps)
      .flat()
      .map(([, id]) => id),
  ])

  return {
    skills,
    factSkills: [...operators.keys()].flatMap((id) => byId.get(id) ?? []),
    operatorOf: ({ id }: Skill): Operator | undefined => operators.get(id),
    draftOfFact: (fact: string, random: Random) => facts?.draft(fact, random),
    /** `grade` is its number. */
    checkUpsAt: (grade: number) =>
      (checkUps[GRADES[grade + 1] ?? 'pk'] ?? []).flatMap(([error, id]) => {
        const skill = byId.get(id)
        return skill ? [{ error, skill }] : []
      }),
    /** Much rests on it. */
    isKey: ({ id }: Skill) => keyIds.has(id),
    /** Found from a sample of its questions. */
    traitsOf: (skill: Skill, step: SkillStep) =>
      traitsAtSteps(skill)[step - 1] ?? {
        errors: new Set<Misconception>(),
        isYesOrNo: false,
        isStory: false,
      },
    puzzles,
    foundationsOf,
    skillById: (id: string): Skill | undefined => byId.get(id),
    difficultyOf: (skill: Skill, step: SkillStep): number =>
      presetDifficulty(skill.grade, depthOf(skill), step),
    focusesAt: (grade: Grade, size: Size): Focus[] => {
      const own = skills.filter((skill) => skill.grade === grade && (size === 'card' || skill.compact))
      return FOCUSES.filter((focus) => focus === 'mixed' || own.some((skill) => skill.focus === focus))
    },
  }
}
