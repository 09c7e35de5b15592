// Finishes a skill's draft into a question: blocks, options and last worked step.
import { format } from '../../text/format.ts'
import type { Phrase } from '../../text/phrase.ts'
import { questionsSection } from '../messages.ts'
import type { Random } from '../../random.ts'
import { blocksShowing, type Block } from './blocks.ts'
import {
  promptBlocks,
  type Choice,
  type Draft,
  type NumberDraft,
  type StoryDraft,
  type WorkedStep,
} from './draft.ts'
import { describeFigure } from '../figures/figure-description.ts'
import { gradeNumber, type SkillStep } from '../grades.ts'
import { phraseOf } from '../math/notation.ts'
import { exact, written } from '../math/numbers.ts'
import { mistakesOf, wrongOptions } from './options.ts'
import type { Option, Question } from './question.ts'
import type { Skill } from '../curriculum/skill.ts'
import { keysAt, withUnit } from './typing.ts'

const { phrase } = questionsSection('answers')

/** An answer of 1 has no options below it, so such a draft may be drawn again. */
const REDRAWS = 12

export const optionCount = (skill: Skill) => (gradeNumber(skill.grade) < 2 ? 3 : 4)

function optionFor({ shown }: Choice): Option {
  return typeof shown === 'object' && 'kind' in shown
    ? { label: describeFigure(shown), figure: shown }
    : { label: phraseOf(shown), figure: null }
}

function numberChoices(draft: NumberDraft, wanted: { count: number; below: number }, random: Random) {
  const wrong = wrongOptions(draft, wanted, random)
  const unit = draft.unit ?? null
  const choices: Choice[] = [
    { shown: withUnit((draft.notation ?? written)(draft.answer), unit), right: true },
    ...wrong.map(({ label, misconception }) => ({
      shown: withUnit(label, unit),
      mistake: misconception ?? undefined,
    })),
  ]
  return {
    choices: random.shuffle(choices),
    fair: wrong.filter(({ value }) => value.lt(draft.answer)).length === wanted.below,
  }
}

function draftWithChoices(
  skill: Skill,
  step: SkillStep,
  random: Random,
): { draft: Draft; choices: readonly Choice[] } {
  const count = optionCount(skill) - 1
  const wanted = { count, below: random.int(0, count) }
  let draft = skill.draft(step, random)
  if ('choices' in draft) {
    const seen = draft.choices.map((choice) => {
      const { label, figure } = optionFor(choice)
      return figure ? JSON.stringify(figure) : format(label, 'en')
    })
    const distinct = draft.choices.filter((_, index) => seen.indexOf(seen[index] ?? '') === index)
    return { draft, choices: draft.inOrder ? draft.choices : random.shuffle(distinct.slice(0, count + 1)) }
  }
  for (let redraws = 0; ; redraws++) {
    const { choices, fair } = numberChoices(draft, wanted, random)
    if (fair || redraws === REDRAWS) return { draft, choices }
    const other = skill.draft(step, random)
    if ('answer' in other) draft = other
  }
}

function lastStep(draft: Draft, { label, figure }: Option): Phrase[] {
  if ('answer' in draft) return [phrase('answer', { answer: label })]
  // A picture is shown, and a comparison already ends with its sign in place.
  return figure || /^[<=>]$/.test(format(label, 'en')) ? [] : [phrase('answerWord', { answer: label })]
}

/** Each step carries what is on show during it. */
function stepBlocks(steps: readonly WorkedStep[], model: Draft['model']): Block[][] {
  let shown = model
  return steps.map((step) =>
    typeof step === 'object' && 'say' in step
      ? blocksShowing(step.say, (shown = step.show))
      : blocksShowing(step, shown),
  )
}

function planOf({ structure, equation, others }: StoryDraft, random: Random) {
  const all = random.shuffle(
    [equation, ...others].map((each) => (typeof each === 'string' ? ([null, each] as const) : each)),
  )
  const equations = all.map(([, written]) => written)
  return {
    story: { structure, equations },
    plan: { right: equations.indexOf(equation), misconceptions: all.map(([mistake]) => mistake) },
  }
}

export function writeQuestion(skill: Skill, step: SkillStep, random: Random): Question {
  const { draft, choices } = draftWithChoices(skill, step, random)
  const number = 'answer' in draft ? draft : null
  const right = choices.filter((choice) => choice.right)
  const { story, plan } = draft.story ? planOf(draft.story, random) : {}
  const building = 'build' in draft ? draft.build : undefined
  const hint = draft.hint ?? skill.hint
  if (!hint) throw new RangeError(`A question of ${skill.id} has no hint`)
  return {
    skill: skill.id,
    step,
    fact: number?.fact ?? null,
    prompt: {
      form: skill.missing ? 'missing' : 'plain',
      blocks: promptBlocks(draft),
      options: choices.map(optionFor),
      typing: number && {
        keys: keysAt(gradeNumber(skill.grade)),
        form: number.form ?? null,
        unit: number.unit ?? null,
      },
      needsTime: skill.compact !== 'quick' || draft.words !== undefined,
      ...(building && { building }),
      ...(story && { story }),
    },
    answers: right.map((choice) => choices.indexOf(choice)),
    misconceptions: choices.map((choice) => (choice.right ? null : (choice.mistake ?? null))),
    number: number && { value: exact(number.answer), mistakes: mistakesOf(number) },
    hint: blocksShowing(hint, draft.model),
    errorHints: draft.errorHints,
    workedSteps: stepBlocks(
      [...draft.workedSteps, ...right.flatMap((choice) => lastStep(draft, optionFor(choice)))],
      draft.model,
    ),
    stepsBeforeAnswer: draft.workedSteps.length - 1,
    readings: building && choices.map(({ reading }) => reading),
    plan,
  }
}
