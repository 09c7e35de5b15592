// Prints the product's own content, for review and for scripts.
import { printAnswers } from './content/answers.ts'
import { printPupils } from './content/inspect.ts'
import { printLevels } from './content/levels.ts'
import { printQuestions, printSkills } from './content/questions.ts'
import { writeCurriculum } from './content/curriculum-page.ts'
import { printPinHash, printPolicy } from './content/policy.ts'
import { printMessages, printPack } from './content/packs.ts'
import { printRoster } from './content/roster.ts'
import { printSet } from './content/set.ts'
import { printSimulation } from './content/simulation/print.ts'
import { runTutor } from './content/tutor.ts'
import { stop } from './machine/programs.ts'

const USAGE = `Usage: npm run -s tool -- COMMAND

  skills
  questions --grade G --count N --seed S [--skill ID] [--lang L]
  answer --lang L      reads typed answers from standard input, one a line
  tutor --grade G --seed S [--focus F]
                       asks one new child, reading {"given": "56", "seconds": 3.2} for each question
  levels               runs each Sticklets level
  levels --generate --difficulty D --count N --seed S
                       makes new ones, at a difficulty from 1 to 5
  roster FILE          reads a class list, as the grown-ups’ area does
  set FILE             reads a teacher’s list of questions or spelling words
  inspect PATH…        merges data folders and backups in memory, and prints each pupil
  settings FILE        checks a machine-wide settings file; takes --lang
  messages [--lang L]  prints every message with its context, as an ARB file for translators
  pack FILE            checks a language pack, and says what is missing or broken
  pin-hash             hashes a PIN from standard input, for that file
  curriculum           rewrites docs/curriculum.md
  simulate             the figures in docs/tutor.md`

const COMMANDS = new Map<string, (args: string[]) => void | Promise<void>>([
  ['skills', printSkills],
  ['questions', printQuestions],
  ['answer', printAnswers],
  ['tutor', runTutor],
  ['levels', printLevels],
  ['roster', printRoster],
  ['set', printSet],
  ['inspect', printPupils],
  ['settings', printPolicy],
  ['messages', printMessages],
  ['pack', printPack],
  ['pin-hash', printPinHash],
  ['curriculum', writeCurriculum],
  ['simulate', printSimulation],
  ['--help', () => console.log(USAGE)],
])

// A reader such as `head` may leave before the end.
process.stdout.on('error', () => process.exit())

const [name, ...args] = process.argv.slice(2)
const command =
  COMMANDS.get(name ?? stop(USAGE, 2)) ?? stop(`There is no command called "${name}".\n\n${USAGE}`, 2)
await command(args)
