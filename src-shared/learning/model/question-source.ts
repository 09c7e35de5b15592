// Decides what to ask next. It is all that a game sees of the learning engine.
import { format } from '../../text/format.ts'
import type { Language } from '../../text/language.ts'
import type { Random } from '../../random.ts'
import type { PlayerCard } from '../../documents/player.ts'
import { startAttempt, wholeAnswer, type Attempt, type FirstTry } from '../questions/attempt.ts'
import { chooseSkill, skillsInScope, skillsOnOffer, stepFor, type Student } from './choose-skill.ts'
import type { Curriculum } from '../curriculum/curriculum.ts'
import { gradeNumber, type Focus, type Grade, type SkillStep } from '../grades.ts'
import type { Lesson } from '../questions/lesson.ts'
import type { Misconception } from '../questions/misconceptions.ts'
import type { Learner } from './learner.ts'
import { isDueForReview } from './mastery.ts'
import { isCompact, identity, isPuzzle, type Form, type Question, type Size } from '../questions/question.ts'
import { promptText, spokenPrompt } from '../questions/prompt-text.ts'
import { MODEL } from './rating.ts'
import { LONGEST_SECONDS, LONGEST_TEXT, type Answer } from './record.ts'
import type { Skill } from '../curriculum/skill.ts'
import { writeQuestion } from '../questions/write-question.ts'

export interface Request {
  size: Size
  /** A wish: a form that does not suit the player gives a plain question. */
  form?: Form
  /** The chance of success to aim at. */
  target?: number
  skill?: string
  step?: SkillStep
  /** The child is being shown the way, so the answer says nothing about them. */
  guided?: boolean
  /** A question that this error would get wrong. */
  exposing?: Misconception
}

export interface QuestionSource {
  grade(): Grade
  /** The player's focus, or the mix if it has no questions of this size. */
  focus(size: Size): Focus
  offers(form: Form): boolean
  /** What to show before the next question, if anything. Asking for it counts as having shown it. */
  lesson(request: Request): Lesson | null
  ask(request: Request): Attempt
  /** Set when a class takes turns. Each question card calls one child, and asks at their level. */
  callNext?: () => Call
}

export interface Call {
  child: PlayerCard
  /** How many more are still to have a turn. */
  after: number
  source: QuestionSource
  answered(): void
}

export interface Classroom {
  curriculum: Curriculum
  learner(): Learner
  record(answer: Answer): void
  /** A report quotes a question as the child saw it. */
  language?(): Language
  now(): number
  random: Random
}

const PACING = {
  /** A missed skill is the fourth question after, which leaves one to spare within five. */
  missReturnsAfter: 4,
  reviewEvery: 3,
  skillsRemembered: 3,
  questionsRemembered: 12,
  redraws: 40,
}

const focusFor = ({ focusesAt }: Curriculum, { grade, focus }: Learner, size: Size): Focus =>
  focusesAt(grade, size).includes(focus) ? focus : 'mixed'

/** Those that are compact. If none is, the most advanced of their foundations that are. */
function nearestCompact({ skillById, foundationsOf }: Curriculum, assigned: readonly string[]): string[] {
  const skills = assigned.flatMap((id) => skillById(id) ?? [])
  const fitting = skills.filter(({ compact }) => compact)
  const beneath = skills.flatMap(foundationsOf).filter(({ compact }) => compact)
  const highest = Math.max(...beneath.map(({ grade }) => gradeNumber(grade)))
  return (fitting.length > 0 ? fitting : beneath.filter(({ grade }) => gradeNumber(grade) === highest)).map(
    ({ id }) => id,
  )
}

/** The misses that a child's last visit ended on. */
function missesLeftOver({ record }: Learner): string[] {
  const last = record.recent.slice(-PACING.missReturnsAfter)
  return last
    .filter(({ skill, right }, at) => !right && !last.slice(at + 1).some((later) => later.skill === skill))
    .map(({ skill }) => skill)
}

/** Writes each next question. `missed` tells it which skills to bring back. */
export function createQuestionWriter({
  curriculum,
  learner: current,
  now,
  random,
}: Omit<Classroom, 'record'>) {
  const { skillById, puzzles } = curriculum
  const asked: Question[] = []
  let count = 0
  let owed = missesLeftOver(current()).map((skill, index) => ({ skill, dueAt: index + 1 }))

  /** A focus with nothing of this size at the player's grade gives way to the mix, and so does an assignment. */
  function learnerFor(size: Size): Student {
    const learner = current()
    const { assigned = [] } = learner
    return {
      ...learner,
      curriculum,
      focus: focusFor(curriculum, learner, size),
      assigned: size === 'card' ? assigned : nearestCompact(curriculum, assigned),
    }
  }

  function offers(form: Form): boolean {
    const learner = learnerFor('compact')
    if (form === 'plain') return true
    if (!isPuzzle(form))
      return skillsInScope(learner).some(
        ({ missing, grade }) => missing && gradeNumber(grade) <= gradeNumber(learner.grade),
      )
    return learner.assigned?.length === 0 && (puzzles?.suits(form, learner) ?? false)
  }

  function dueSkill(learner: Learner, scope: readonly Skill[]): Skill | undefined {
    const [missed] = owed
      .filter(({ dueAt }) => dueAt <= count)
      .flatMap(({ skill }) => scope.filter(({ id }) => id === skill))
    if (missed || count % PACING.reviewEvery !== 0) return missed
    const due = scope.filter(({ id }) => {
      const mastery = learner.record.skills[id]
      return mastery && isDueForReview(mastery, now())
    })
    return due.length > 0 ? random.pick(due) : undefined
  }

  function drawerFor({
    size,
    form = 'plain',
    target = MODEL.target,
    guided,
    ...wanted
  }: Request): () => Question {
    const learner = learnerFor(size)
    const scope = skillsInScope(learner).filter((skill) => size === 'card' || skill.compact)
    const set =
      wanted.skill === undefined ? (guided ? undefined : dueSkill(learner, scope)) : skillById(wanted.skill)
    if (!set && puzzles && isPuzzle(form) && offers(form))
      return () => puzzles.write(form, learner, target, random)
    const offered = skillsOnOffer(learner, scope)
    const inForm = form === 'missing' ? (guided ? scope : offered).filter(({ missing }) => missing) : []
    const justAsked = asked.slice(-PACING.skillsRemembered).map((question) => question.skill)
    const skill =
      set ?? chooseSkill(learner, inForm.length > 0 ? inForm : offered, { target, justAsked }, random)
    const step = wanted.step ?? stepFor(learner, skill, target)
    return () => writeQuestion(skill, step, random)
  }

  function write(request: Request): Question {
    count++
    const draw = drawerFor(request)
    const recent = asked.map(identity)
    let question = draw()
    // The smallest topics have fewer questions than are remembered, so the memory shortens as draws fail.
    for (let redraws = 0; redraws < PACING.redraws * 3; redraws++) {
      const avoided = redraws < PACING.redraws ? recent : recent.slice(-1)
      if (!avoided.includes(identity(question)) && (request.size === 'card' || isCompact(question.prompt)))
        break
      question = draw()
    }
    asked.push(question)
    if (asked.length > PACING.questionsRemembered) asked.shift()
    owed = owed.filter(({ skill }) => skill !== question.skill)
    return question
  }

  return {
    write,
    offers,
    missed: (skill: string) => void owed.push({ skill, dueAt: count + PACING.missReturnsAfter }),
  }
}

/** An answer as a report shows it. A row of like pictures is counted, not listed. */
const quoted = (label: string) =>
  label
    .replace(/^([^\d,]+)(, \1)+$/, (row, picture: string) => `${row.split(', ').length} × ${picture}`)
    .slice(0, LONGEST_TEXT)

export function createQuestionSource(classroom: Classroom): QuestionSource {
  const { write, offers, missed } = createQuestionWriter(classroom)
  const { skillById, difficultyOf } = classroom.curriculum
  const grade = () => classroom.learner().grade

  function record(question: Question, askedAt: number, { typed, given, ...firstTry }: FirstTry): void {
    const { skill: id, step, fact, prompt } = question
    const tenths = Math.round((classroom.now() - askedAt) / 100)
    const skill = skillById(id)
    const language = classroom.language?.() ?? 'en'
    if (skill && !firstTry.right) missed(id)
    classroom.record({
      ...firstTry,
      skill: id,
      step,
      fact,
      // Any longer, and the child was away or the clock was changed.
      seconds: tenths >= 0 && tenths <= LONGEST_SECONDS * 10 ? tenths / 10 : null,
      question: (promptText(prompt, language) || spokenPrompt(prompt, language)).slice(0, LONGEST_TEXT),
      given: quoted(format(given, language)),
      expected: quoted(format(wholeAnswer(question), language)),
      grade: grade(),
      difficulty: skill ? difficultyOf(skill, step) : null,
      // With three options the numbers are so small that typing one is a guess too.
      guess: typed && prompt.options.length > 3 ? 0 : 1 / prompt.options.length,
    })
  }

  return {
    grade,
    offers,
    focus: (size) => focusFor(classroom.curriculum, classroom.learner(), size),
    lesson: () => null,
    ask(request) {
      const [question, askedAt] = [write(request), classroom.now()]
      return startAttempt(question, (firstTry) => !request.guided && record(question, askedAt, firstTry))
    },
  }
}
