// Decides what to ask next. It is all that a game sees of the learning engine.
import type { Random } from '../random.ts'
import { startAttempt, type Attempt } from './attempt.ts'
import { skillsFor } from './curriculum.ts'
import type { Focus, Grade, Step } from './grades.ts'
import { puzzleSuits, writePuzzle } from './puzzles.ts'
import type { Form, Question, SkillForm } from './question.ts'
import type { Answer } from './record.ts'
import { writeQuestion } from './skill.ts'

export interface Learner {
  grade: Grade
  focus: Focus
}

interface Request {
  /** A form beyond the player's grade gives a plain question instead. */
  form: Form
  step: Step
}

export interface QuestionSource {
  offers(form: Form): boolean
  ask(request: Request): Attempt
}

const REMEMBERED_QUESTIONS = 6
const REDRAWS = 30

const isSkillForm = (form: Form): form is SkillForm => form === 'plain' || form === 'missing'
const offers = (form: Form, grade: Grade) => isSkillForm(form) || puzzleSuits(form, grade)

/** The picture and the order of the options do not make a question new. */
function identity({ prompt, answers }: Question): string {
  return JSON.stringify([prompt.math, prompt.figure?.groups, answers.map((index) => prompt.options[index])])
}

export function createQuestionWriter(
  { grade, focus }: Learner,
  random: Random,
): (request: Request) => Question {
  const recent: string[] = []

  function draw({ form, step }: Request): Question {
    if (!isSkillForm(form) && puzzleSuits(form, grade)) return writePuzzle(form, grade, step, random)
    return writeQuestion(
      random.pick(skillsFor(grade, focus, isSkillForm(form) ? form : 'plain')),
      step,
      random,
    )
  }

  return (request) => {
    let question = draw(request)
    // The smallest topics have fewer questions than are remembered, so the memory shortens as draws fail.
    for (let redraws = 0; redraws < REDRAWS * 2; redraws++) {
      const avoided = redraws < REDRAWS ? recent : recent.slice(-1)
      if (!avoided.includes(identity(question))) break
      question = draw(request)
    }
    recent.push(identity(question))
    if (recent.length > REMEMBERED_QUESTIONS) recent.shift()
    return question
  }
}

export function createQuestionSource(
  learner: Learner,
  random: Random,
  record: (answer: Answer) => void,
): QuestionSource {
  const write = createQuestionWriter(learner, random)
  return {
    offers: (form) => offers(form, learner.grade),
    ask: (request) => startAttempt(write(request), record),
  }
}
