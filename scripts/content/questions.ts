import * as v from 'valibot'
import { MATH, skillById, SKILLS } from '#shared/learning/curriculum/math.ts'
import { GRADES, STEPS } from '#shared/learning/grades.ts'
import { createQuestionWriter } from '#shared/learning/model/question-writer.ts'
import { figureIn, plainText } from '#shared/learning/questions/blocks.ts'
import { promptText, spokenPrompt } from '#shared/learning/questions/prompt-text.ts'
import { startAttempt, type Attempt } from '#shared/learning/questions/attempt.ts'
import { format } from '#shared/text/format.ts'
import type { Language } from '#shared/text/language.ts'
import { createRandom } from '#shared/random.ts'
import { stop } from '../machine/programs.ts'
import { LangFlag, print, readFlags } from './flags.ts'
import { loadMessages } from './locales.ts'

const MAX_COUNT = 100_000

const wholeNumber = (flag: string, max: number) =>
  v.message(
    v.pipe(v.string(), v.digits(), v.transform(Number), v.maxValue(max)),
    `--${flag} must be a whole number from 0 to ${max}`,
  )

export const QUESTION_FLAGS = {
  grade: v.optional(
    v.pipe(v.string(), v.toLowerCase(), v.picklist(GRADES, `--grade must be one of ${GRADES.join(', ')}`)),
  ),
  count: v.optional(wholeNumber('count', MAX_COUNT), '10'),
  seed: v.optional(wholeNumber('seed', 2 ** 32 - 1), '1'),
  skill: v.optional(v.string()),
  lang: LangFlag,
}

export function printSkills(args: string[]): void {
  readFlags({}, args)
  for (const { id, grade, standards, focus } of SKILLS) print({ id, grade, standards, focus })
}

export function printQuestion(attempt: Attempt, lang: Language): void {
  const { skill, prompt, hint, workedSteps } = attempt
  print({
    skill,
    text: promptText(prompt, lang),
    spoken: spokenPrompt(prompt, lang),
    answer: attempt
      .solution()
      .map((label) => format(label, lang))
      .join(', '),
    options: prompt.options.map(({ label }) => format(label, lang)),
    hint: plainText(hint, lang),
    steps: workedSteps.map((step) => plainText(step, lang)),
    hasFigure: figureIn(prompt.blocks) !== null,
  })
}

/** A fair sample: the grade's skills in turn, in a shuffled order, at any step. */
export async function printQuestions(args: string[]): Promise<void> {
  const { count, seed, lang, ...flags } = readFlags(QUESTION_FLAGS, args)
  const only =
    flags.skill === undefined
      ? null
      : (skillById(flags.skill) ??
        stop(`There is no skill called "${flags.skill}". The skills command lists them.`, 2))
  const grade = flags.grade ?? only?.grade ?? stop('questions needs --grade or --skill', 2)

  await loadMessages(lang)
  const random = createRandom(seed)
  const skills = only ? [only] : random.shuffle(SKILLS.filter((skill) => skill.grade === grade))
  const writer = createQuestionWriter(MATH, random)
  for (let index = 0; index < count; index++) {
    const skill = skills[index % skills.length] ?? stop(`There are no skills at grade ${grade}`)
    printQuestion(
      startAttempt(writer.write({ skill, step: random.pick(STEPS) }, 'card'), () => {}),
      lang,
    )
  }
}
