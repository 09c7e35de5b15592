import { existsSync, readFileSync, rmSync } from 'node:fs'
import * as v from 'valibot'
import { readArguments } from './machine/arguments.ts'
import { ensureBuilt } from './machine/builds.ts'
import { failedChecks } from './machine/checks.ts'
import { runPlaywright } from './machine/playwright.ts'
import { packageScript, runNode, stop } from './machine/programs.ts'
import { prepareBrowser, prepareDesktop, prepareNamespaces } from './machine/test-machine.ts'

const UNIT_REPORT = 'test-results/unit.json'
const END_TO_END_REPORT = 'test-results/end-to-end.json'

const UnitReportSchema = v.object({ numPassedTests: v.number(), numFailedTests: v.number() })
const EndToEndReportSchema = v.object({
  stats: v.object({ expected: v.number(), unexpected: v.number(), skipped: v.number() }),
})

function readReport<Report>(file: string, schema: v.GenericSchema<unknown, Report>): Report | null {
  return existsSync(file) ? v.parse(schema, JSON.parse(readFileSync(file, 'utf8'))) : null
}

// Names, as in `npm test -- kiosk`, or `--project=desktop` run only the end-to-end tests that match, long ones too.
const { values, positionals: names } = readArguments({
  options: { full: { type: 'boolean' }, project: { type: 'string', multiple: true } },
  allowPositionals: true,
})
const isWholeRun = names.length === 0 && !values.project
if (values.full) process.env['PLAYSHELF_FULL'] = '1'
else if (isWholeRun) process.env['PLAYSHELF_JOURNEYS_ONLY'] = '1'
rmSync('test-results', { recursive: true, force: true })

const failed = isWholeRun
  ? await failedChecks([{ name: 'the builds', args: ['scripts/run.js', 'build'] }])
  : []
const vitest = [
  packageScript('vitest'),
  'run',
  '--reporter=default',
  '--reporter=json',
  `--outputFile.json=${UNIT_REPORT}`,
]
if (isWholeRun && values.full) prepareNamespaces()
if (isWholeRun && !runNode(vitest)) failed.push('unit tests')

await prepareBrowser()
const desktop = await prepareDesktop()
if ('binary' in desktop) process.env['PLAYSHELF_ELECTRON'] = desktop.binary
else if (process.env['PLAYSHELF_NEEDS_DESKTOP']) stop(`The desktop tests cannot run: ${desktop.reason}`)
else process.env['PLAYSHELF_NO_DESKTOP'] = desktop.reason
ensureBuilt('desktop')
ensureBuilt('browser')
process.env['PLAYWRIGHT_JSON_OUTPUT_FILE'] = END_TO_END_REPORT
if (!runPlaywright(values.project ?? ['desktop', 'browser'], ['--reporter=list,json', ...names]))
  failed.push('end-to-end tests')

const unit = readReport(UNIT_REPORT, UnitReportSchema) ?? { numPassedTests: 0, numFailedTests: 0 }
const endToEnd = readReport(END_TO_END_REPORT, EndToEndReportSchema)?.stats ?? {
  expected: 0,
  unexpected: 0,
  skipped: 0,
}
if ('reason' in desktop) console.log(`Desktop tests were skipped: ${desktop.reason}`)
if (process.env['PLAYSHELF_NO_SKIPS'] && endToEnd.skipped > 0)
  failed.push('tests were skipped, and PLAYSHELF_NO_SKIPS is set')
console.log(
  `${unit.numPassedTests + endToEnd.expected} passed, ${unit.numFailedTests + endToEnd.unexpected} failed, ${endToEnd.skipped} skipped`,
)
if (failed.length > 0) stop(`Failed: ${failed.join('; ')}`)
