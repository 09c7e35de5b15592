import { execFile } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { packageScript } from './programs.ts'

interface Check {
  name: string
  args: string[]
}

/** One for each layer, so that each sees only the globals that it may use. */
const TYPESCRIPT_PROJECTS = [
  'src-shared',
  'src-main',
  'src-preload',
  'src-renderer',
  'src-renderer/games/tsconfig.rules.json',
  'scripts',
]

/** Its output is printed in one piece, since another is running beside it. */
function passes({ name, args }: Check): Promise<boolean> {
  return new Promise((resolve) =>
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, output, errors) => {
      console.log(`${error ? 'Failed' : 'Checked'}: ${name}\n${output}${errors}`.trimEnd())
      resolve(!error)
    }),
  )
}

/** Runs every static check, a core to each, and gives the names of those that failed. */
export async function failedChecks(more: readonly Check[] = []): Promise<string[]> {
  const waiting = [
    ...more,
    { name: 'unused code', args: [packageScript('knip')] },
    { name: 'format', args: [packageScript('oxfmt'), '--check'] },
    {
      name: 'lint and import boundaries',
      args: [
        packageScript('oxlint'),
        '--type-aware',
        '--deny-warnings',
        '--report-unused-disable-directives',
      ],
    },
    { name: 'styles', args: [packageScript('stylelint'), 'src-renderer/**/*.css'] },
    ...TYPESCRIPT_PROJECTS.map((project) => ({
      name: `types in ${project}`,
      args: [packageScript('typescript', 'tsc'), '-p', project],
    })),
  ]
  const failed: string[] = []
  async function work(): Promise<void> {
    for (let check = waiting.shift(); check; check = waiting.shift())
      if (!(await passes(check))) failed.push(check.name)
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work))
  return failed
}
