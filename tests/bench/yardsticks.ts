// What Playshelf is measured against, and the outside tool that times any desktop program.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { _electron } from '@playwright/test'
import { sandboxFlags } from '../../scripts/machine/programs.ts'

const SHARED = path.resolve('..', 'shared')
const MEASURE_LAUNCH = path.join(SHARED, 'tools', 'measure-launch')
const REFERENCE_SCENE = path.join(SHARED, 'data', 'reference-scene.js')
const EMPTY_WINDOW = path.join(import.meta.dirname, 'empty-window')

export const HAS_YARDSTICKS = existsSync(MEASURE_LAUNCH) && existsSync(REFERENCE_SCENE)
export const NO_YARDSTICKS = 'it needs measure-launch and the reference scene, in ../shared'

export const PEERS = {
  GCompris: { program: '/usr/games/gcompris-qt', seed: path.join(SHARED, 'data', 'gcompris-home') },
  TuxMath: { program: '/usr/games/tuxmath' },
}

export const electronOn = (folder, ...flags) => [
  process.env.PLAYSHELF_ELECTRON,
  folder,
  ...sandboxFlags,
  ...flags,
]
export const emptyWindow = () => electronOn(EMPTY_WINDOW)

/** The medians, such as `launch_s`, `pss_mb` and `cpu_pct`. Its screenshots are left in `test-results/launches`. */
export function measureLaunch(name, command, options = {}) {
  const flags = Object.entries({ name, out: 'test-results/launches', settle: 5.5, idle: 3, ...options })
  const printed = execFileSync(
    'bash',
    [MEASURE_LAUNCH, ...flags.flatMap(([key, value]) => [`--${key}`, String(value)]), '--', ...command],
    { encoding: 'utf8' },
  )
  const medians = printed.slice(printed.indexOf('MEDIAN')).matchAll(/(\w+)=(\S+)/g)
  return Object.fromEntries(Array.from(medians, ([, key, value]) => [key, Number(value)]))
}

/** Frames a second, filling the screen that `env` names. */
export async function referenceRate(env) {
  const [executablePath, ...args] = emptyWindow()
  const app = await _electron.launch({ executablePath, args, env: { ...process.env, ...env } })
  const page = await app.firstWindow()
  await page.waitForLoadState()
  const modules = ['node_modules/three/build/three.module.js', REFERENCE_SCENE].map(
    (file) => pathToFileURL(file).href,
  )
  // As text, since the test runner would rewrite an import.
  const rate = await page.evaluate(`Promise.all(${JSON.stringify(modules)}.map((url) => import(url)))
    .then(([three, { referenceFrameRate }]) => referenceFrameRate(three, 6))`)
  await app.close()
  return rate
}
