// Builds main and preload for the dev server, and starts Electron afresh whenever either changes.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { resolveConfig } from 'electron-vite'
import { build, mergeConfig } from 'vite'
import manifest from '../../package.json' with { type: 'json' }
import { sandboxFlags, stop } from '../machine/programs.ts'
import { RestartingApp } from './restarting-app.ts'

const PARTS = ['main', 'preload'] as const
/** A page that is compiled as it is asked for, or rests on a breakpoint, has not hung. */
const HANG_SECONDS = '86400'
/** The usual one is the dev server's, and a real station's hub may be running too. */
const HUB_PORT = '47813'

interface DevDesktop {
  binary: string
  server: string
  appArgs: string[]
  dataDir: string
}

/** Outside the project, so that a build which trusts a server can never be taken for `out`, or packaged. */
function makeAppFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-dev-'))
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }))
  const { version, main } = manifest
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ name: 'playshelf-dev', version, main }))
  return folder
}

/** Calls back each time that both parts are whole. Vite prints what is wrong with one that is not. */
async function watchParts(folder: string, server: string, onBuilt: () => void): Promise<void> {
  const { config } = await resolveConfig({ logLevel: 'warn' }, 'serve')
  const unready = new Set<string>(PARTS)
  for (const part of PARTS) {
    const watcher = await build(
      mergeConfig(config?.[part] ?? stop(`electron.vite.config.ts has no ${part}.`), {
        define: { BUILT_IN_DEV_SERVER: JSON.stringify(server), BUILT_IN_FEED: '""' },
        build: { outDir: path.join(folder, 'out', part), emptyOutDir: false, license: false, watch: {} },
      }),
    )
    if (!('on' in watcher)) stop(`Vite is not watching src-${part}.`)
    watcher.on('event', ({ code }) => {
      if (code === 'BUNDLE_START') unready.add(part)
      if (code === 'BUNDLE_END' && unready.delete(part) && unready.size === 0) onBuilt()
    })
  }
}

export async function runDevDesktop({ binary, server, appArgs, dataDir }: DevDesktop): Promise<void> {
  const folder = makeAppFolder()
  const app = new RestartingApp(
    binary,
    [folder, ...sandboxFlags, ...appArgs, `--data-dir=${dataDir}`],
    {
      PLAYSHELF_HANG_SECONDS: HANG_SECONDS,
      PLAYSHELF_HUB_PORT: HUB_PORT,
      ...process.env,
      ELECTRON_RUN_AS_NODE: undefined,
    },
    (code) => {
      if (code === 0) process.exit()
      console.error('Electron stopped. It starts again when src-main or src-preload is next saved.')
    },
  )
  process.once('exit', () => void app.stop())
  console.log(`Playshelf’s page comes from ${server}, and its saves are in ${dataDir}`)
  await watchParts(folder, server, () => void app.restart())
}
