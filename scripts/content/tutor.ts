// The real tutor over standard input and output, for a script to play a child.
import { createInterface } from 'node:readline'
import * as v from 'valibot'
import english from '#locales/en/grown-ups.json' with { type: 'json' }
import { MATH } from '#shared/learning/curriculum/math.ts'
import { FOCUSES } from '#shared/learning/grades.ts'
import type { Status } from '#shared/learning/model/mastery.ts'
import { createRandom } from '#shared/random.ts'
import { isAhead, skillsThatAre } from '#shared/reports/findings.ts'
import type { Summary } from '#shared/reports/standings.ts'
import { format } from '#shared/text/format.ts'
import { stop } from '../machine/programs.ts'
import { seatChild } from './desk.ts'
import { print, readFlags } from './flags.ts'
import { printQuestion, QUESTION_FLAGS } from './questions.ts'

const FLAGS = {
  grade: QUESTION_FLAGS.grade,
  seed: QUESTION_FLAGS.seed,
  focus: v.optional(v.picklist(FOCUSES, `--focus must be one of ${FOCUSES.join(', ')}`), 'mixed'),
}

const UNHURRIED_SECONDS = 5
const NOT_A_REPLY = 'it must be like {"given": "56", "seconds": 3.2}'
const ReplySchema = v.pipe(
  v.string(),
  v.parseJson(undefined, NOT_A_REPLY),
  v.object(
    {
      given: v.pipe(
        v.union([v.string(), v.number()], '"given" must be text or a number'),
        v.transform(String),
      ),
      seconds: v.optional(
        v.message(v.pipe(v.number(), v.finite(), v.minValue(0)), '"seconds" must be a number from 0 up'),
        UNHURRIED_SECONDS,
      ),
    },
    NOT_A_REPLY,
  ),
)

const ERROR_NAMES = new Map(Object.entries(english.errors))

function teachersReport(summary: Summary) {
  const ids = (status: Status) => skillsThatAre(status, summary).map(({ id }) => id)
  return {
    mastered: ids('mastered'),
    stuckOn: ids('needs-help'),
    weakFacts: summary.weakFacts,
    errors: summary.namedErrors.flatMap(({ misconception }) => ERROR_NAMES.get(misconception ?? '') ?? []),
    guessing: summary.guessing,
    slipped: ids('slipped'),
    worksAt: summary.worksAt ?? summary.grade,
    ahead: isAhead(summary),
  }
}

export async function runTutor(args: string[]): Promise<void> {
  const { seed, focus, grade = stop('tutor needs --grade', 2) } = readFlags(FLAGS, args)
  if (!MATH.focusesAt(grade, 'card').includes(focus))
    console.error(`Grade ${grade} has no ${focus}, so the questions are mixed`)
  const desk = seatChild({ grade, focus }, createRandom(seed))
  let { attempt } = desk.next()
  printQuestion(attempt, 'en')
  let number = 0
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++
    if (line.trim() === '') continue
    const reply = v.safeParse(ReplySchema, line)
    if (!reply.success) {
      console.error(`Line ${number} is left out: ${reply.issues[0].message}`)
      process.exitCode = 1
      printQuestion(attempt, 'en')
      continue
    }
    const verdict = desk.reply(attempt, reply.output)
    if (verdict.kind === 'unreadable')
      console.error(
        `Line ${number} is not an attempt. ${verdict.message ? format(verdict.message, 'en') : 'It is none of the options.'}`,
      )
    ;({ attempt } = desk.next())
    printQuestion(attempt, 'en')
  }
  print(teachersReport(desk.summary()))
}
