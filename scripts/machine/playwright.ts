import { packageScript, runNode } from './programs.ts'

export function runPlaywright(projects: readonly string[], args: readonly string[]): boolean {
  return runNode([
    packageScript('@playwright/test', 'playwright'),
    'test',
    ...args,
    ...projects.map((name) => `--project=${name}`),
  ])
}
