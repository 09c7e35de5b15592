// Prints the product's own content, for review and for scripts.
import * as v from 'valibot'
import { LANGUAGES } from '#shared/language.ts'
import { SKILLS } from '#shared/learning/curriculum.ts'
import { GRADES, STEPS } from '#shared/learning/grades.ts'
import { createQuestionWriter } from '#shared/learning/question-source.ts'
import { answerLabels, promptText } from '#shared/learning/question.ts'
import { writeQuestion } from '#shared/learning/skill.ts'
import { createRandom } from '#shared/random.ts'
import { readArguments } from './machine/arguments.ts'
import { stop } from './machine/programs.ts'

const MAX_COUNT = 100_000
const USAGE = `Usage: npm run -s tool -- COMMAND

  skills
  questions --grade G --count N --seed S [--skill ID] [--lang es]`

const wholeNumber = (flag: string, max: number) =>
  v.message(
    v.pipe(v.string(), v.digits(), v.transform(Number), v.maxValue(max)),
    `--${flag} must be a whole number from 0 to ${max}`,
  )

const QuestionFlagsSchema = v.object({
  grade: v.optional(
    v.pipe(v.string(), v.toLowerCase(), v.picklist(GRADES, `--grade must be one of ${GRADES.join(', ')}`)),
  ),
  count: v.optional(wholeNumber('count', MAX_COUNT), '10'),
  seed: v.optional(wholeNumber('seed', 2 ** 32 - 1), '1'),
  skill: v.optional(v.string()),
  lang: v.optional(v.picklist(LANGUAGES, `--lang must be one of ${LANGUAGES.join(', ')}`), 'en'),
})

const print = (row: object) => console.log(JSON.stringify(row))

function printSkills(args: string[]): void {
  readArguments({ args })
  for (const { id, grade, standards, focus } of SKILLS) print({ id, grade, standards, focus })
}

function printQuestions(args: string[]): void {
  const options = Object.fromEntries(
    Object.keys(QuestionFlagsSchema.entries).map((flag) => [flag, { type: 'string' } as const]),
  )
  const flags = v.safeParse(QuestionFlagsSchema, readArguments({ args, options }).values)
  if (!flags.success) stop(flags.issues[0].message, 2)
  const { count, seed, lang, skill: skillId } = flags.output
  const skill = SKILLS.find(({ id }) => id === skillId)
  if (skillId !== undefined && !skill)
    stop(`There is no skill called "${skillId}". The skills command lists them.`, 2)
  const grade = flags.output.grade ?? skill?.grade ?? stop('questions needs --grade or --skill', 2)

  const random = createRandom(seed)
  const write = createQuestionWriter({ grade, focus: 'mixed' }, random)
  for (let index = 0; index < count; index++) {
    const step = random.pick(STEPS)
    const question = skill
      ? writeQuestion(skill, step, random)
      : write({ form: random.chance(0.2) ? 'missing' : 'plain', step })
    const { prompt } = question
    print({
      skill: question.skill,
      text: promptText(prompt, lang),
      spoken: prompt.spoken[lang],
      answer: answerLabels(question).join(', '),
      options: prompt.options,
      hint: question.hint[lang],
      steps: question.workedSteps.map((line) => line[lang]),
      hasFigure: prompt.figure !== null,
    })
  }
}

// A reader such as `head` may leave before the end.
process.stdout.on('error', () => process.exit())

const [command, ...args] = process.argv.slice(2)
if (command === 'skills') printSkills(args)
else if (command === 'questions') printQuestions(args)
else if (command === '--help') console.log(USAGE)
else stop(command === undefined ? USAGE : `There is no command called "${command}".\n\n${USAGE}`, 2)
