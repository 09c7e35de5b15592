// The runs that take too long for `test:full`, which has a short form of each. Names run only those.
import { readArguments } from './machine/arguments.ts'
import { packageScript, runNode, stop } from './machine/programs.ts'

const unit = (file: string) => [packageScript('vitest'), 'run', '--reporter=dot', file]
const RUNS = new Map([
  ['kills', unit('tests/kills.test.ts')],
  ['app-kills', ['scripts/run.js', 'test', '--full', 'hard-kills']],
  ['year', unit('tests/full/school-year.test.ts')],
  ['monkey', ['scripts/run.js', 'test', '--full', 'monkey']],
  ['visits', ['scripts/run.js', 'bench', 'leaks']],
])

const { positionals } = readArguments({ allowPositionals: true })
const chosen = (positionals.length > 0 ? positionals : [...RUNS.keys()]).map((name) => ({
  name,
  command:
    RUNS.get(name) ?? stop(`There is no run called ${name}. There are: ${[...RUNS.keys()].join(', ')}.`, 2),
}))
process.env['PLAYSHELF_FULL'] = '1'
process.env['PLAYSHELF_ENDURANCE'] = '1'
const failed = chosen.filter(({ command }) => !runNode(command)).map(({ name }) => name)
if (failed.length > 0) stop(`Failed: ${failed.join('; ')}`)
