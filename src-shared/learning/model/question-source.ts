// Hands out lessons and questions, and records first tries. It is all that a game sees of the learning engine.
import type { PlayerCard } from '../../documents/player.ts'
import type { Phrase } from '../../text/phrase.ts'
import { gradeNumber, type Focus, type Grade, type SkillStep } from '../grades.ts'
import { startAttempt, type Attempt } from '../questions/attempt.ts'
import { blockOf } from '../questions/blocks.ts'
import { EXAMPLE, secondsToTell, type Lesson } from '../questions/lesson.ts'
import { misconceptionHints, type Misconception } from '../questions/misconceptions.ts'
import { isPuzzle, type Form, type Question, type Size } from '../questions/question.ts'
import type { Task } from '../tasks/task.ts'
import type { Choice } from './choosing/choice.ts'
import { reteaching } from './choosing/error-checks.ts'
import { nextChoice } from './choosing/next-choice.ts'
import { focusFor, studentOf } from './choosing/scope.ts'
import { fittingStep, workingGrade, type Student } from './choosing/student.ts'
import { lessonGap, reasonToTeach, supportFor } from './choosing/teaching.ts'
import { workingSet } from './choosing/working-set.ts'
import { answerOf, answerToTask } from './first-try.ts'
import { stopwatchOf, type Classroom } from './classroom.ts'
import { createQuestionWriter } from './question-writer.ts'
import { MODEL } from './rating.ts'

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
  /** The number of the grade at which to write a task for a game's world. */
  taskGrade(): number
  recordTask(task: Task, words: Phrase, given: number): void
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

/** However a child is doing, a task far below their age would feel like a slight. */
const MOST_GRADES_DOWN = 2

const unrecorded = (question: Question) => startAttempt(question, () => {})

export function createQuestionSource(classroom: Classroom): QuestionSource {
  const { curriculum, random } = classroom
  const writer = createQuestionWriter(curriculum, random)
  const studentFor = (size: Size) => studentOf(curriculum, classroom.learner(), size, classroom.now())
  let answered = 0
  /** For each lesson given in this visit, how many answers there had been. */
  const taught = new Map<string, number>()
  /** A lesson was asked for, and this is the question that it was about. */
  let planned: { choice: Choice; at: number } | null = null

  const subjectOf = (reason: Lesson['reason'], { skill, exposing }: Choice) =>
    reason === 'guessing' ? reason : reason === 'error' ? `${exposing}` : `${reason} ${skill.id}`

  function offers(form: Form): boolean {
    const student = studentFor('compact')
    if (form === 'plain') return true
    if (!isPuzzle(form))
      return student.scope.some(
        ({ missing, grade }) => missing && gradeNumber(grade) <= gradeNumber(student.grade),
      )
    return student.assigned.length === 0 && (curriculum.puzzles?.suits(form, student) ?? false)
  }

  function choose(
    student: Student,
    { size, form, target = MODEL.target, step, exposing, guided, ...request }: Request,
  ): Choice {
    const skill = curriculum.skillById(request.skill ?? '')
    const plan = planned?.at === answered && !guided && size === 'card' ? planned.choice : null
    planned = null
    if (skill && step) return { reason: 'work', skill, step, exposing }
    if (plan && (!skill || plan.skill === skill)) return plan
    const prefers = form === 'missing' ? ({ missing = false }) => missing : undefined
    // Number Worms cannot stop for a lesson, so it does not wait on one.
    const isUntaught = (error: Misconception) => size === 'card' && !taught.has(error) && answered > 0
    return nextChoice(student, { target, skill, prefers, isUntaught }, random)
  }

  function lessonOn(student: Student, choice: Choice): Lesson | null {
    const reason = reasonToTeach(student, choice)
    if (!reason) return null
    const given = taught.get(subjectOf(reason, choice))
    if (given !== undefined && answered - given < lessonGap(reason)) return null
    taught.set(subjectOf(reason, choice), answered)
    const { skill, step, exposing, fact } = choice
    // An error is retaught where it shows. Anything else starts from the easiest step, if its own takes long to tell.
    const own = writer.example(choice)
    const isShort = reason === 'error' || secondsToTell(own) < EXAMPLE.seconds
    const example = isShort ? own : writer.example({ skill, step: 1 })
    return {
      reason,
      skillName: skill.name,
      advice:
        reason === 'error' && exposing
          ? [blockOf(example.errorHints?.[exposing] ?? misconceptionHints.phrase(exposing))]
          : null,
      example: unrecorded(example),
      toFinish: unrecorded(writer.write({ skill, step: fact ? step : example.step, exposing }, 'card')),
    }
  }

  return {
    grade: () => classroom.learner().grade,
    offers,
    taskGrade() {
      const student = studentFor('card')
      return Math.max(workingGrade(student), gradeNumber(student.grade) - MOST_GRADES_DOWN)
    },
    recordTask: (task, words, given) => classroom.record(answerToTask(classroom, task, words, given)),
    focus: (size) => focusFor(curriculum, classroom.learner(), size),
    lesson(request) {
      if (request.guided) return null
      const student = studentFor(request.size)
      if (request.size === 'card') {
        const choice = choose(student, request)
        planned = { choice, at: answered }
        return lessonOn(student, choice)
      }
      // A level's questions come with no break, so this is the only chance for any of them.
      const inHand = workingSet(student).map((skill): Choice => ({
        reason: 'work',
        skill,
        step: fittingStep(student, skill, MODEL.target),
      }))
      const choices = [reteaching(student, true, () => true) ?? [], inHand].flat()
      return choices.reduce<Lesson | null>((lesson, choice) => lesson ?? lessonOn(student, choice), null)
    },
    ask(request) {
      const { size, form = 'plain', target = MODEL.target, guided } = request
      const student = studentFor(size)
      const choice = choose(student, request)
      const { puzzles } = curriculum
      const asPuzzle = puzzles && isPuzzle(form) && !request.skill && choice.reason === 'work' && offers(form)
      const question = asPuzzle
        ? writer.fresh(() => puzzles.write(form, student, target, random), size)
        : writer.write(choice, size)
      let askedAt = stopwatchOf(classroom)
      return startAttempt(
        question,
        (firstTry) => {
          if (guided) return
          answered++
          classroom.record(answerOf(classroom, { question, choice, size, askedAt }, firstTry))
        },
        guided ? null : supportFor(student, choice),
        () => (askedAt = stopwatchOf(classroom)),
      )
    },
  }
}
