// The app as it reaches other computers. Each of these builds and installs, so only the full run has them.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { sandboxFlags } from '../../../scripts/machine/programs.ts'
import { FULL } from '../../driver/amounts.ts'
import { test } from '../../driver/fixtures.ts'
import { childOfRunningApp } from '../../driver/mishaps.ts'
import { startPlayshelf } from '../../driver/playshelf-command.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8' })

async function plays(program, { files, dataDir }, env = {}) {
  const flags = ['--data-dir', dataDir, '--remote-debugging-port=0', '--guest', '--game', 'number-worms']
  const running = spawn(program, [...sandboxFlags, ...flags], { cwd: files, env: { ...process.env, ...env } })
  try {
    let child
    await expect(async () => {
      child = await childOfRunningApp(dataDir)
      await child.button('Start').waitFor({ timeout: 5_000 })
    }).toPass({ timeout: 60_000 })
    const worm = new WormPlayer(child, 'tap')
    await worm.start()
    expect((await worm.answer(1)).fed).toBe(1)
  } finally {
    if (running.kill()) await once(running, 'exit')
  }
}

async function runsAHub(command, { dataDir }) {
  const hub = startPlayshelf(['hub', '--port', '0', '--data-dir', dataDir], {}, command)
  try {
    const page = await fetch(await hub.address(), { headers: { accept: 'text/html' } })
    expect(await page.text()).toContain('<title>Playshelf</title>')
  } finally {
    hub.program.kill()
    await hub.ended
  }
}

async function installsAndPlays(source, { files, dataDir }) {
  writeFileSync(path.join(files, 'package.json'), '{}')
  npm(['install', source], files)
  const program = path.join(files, 'node_modules', '.bin', 'playshelf')
  await plays(program, { files, dataDir })
  await runsAHub([program], { dataDir })
}

if (FULL && process.platform === 'linux') {
  test('the unpacked build plays from outside the checkout, with its fuses and licences', async ({
    files,
    dataDir,
  }) => {
    rmSync('dist/packages', { recursive: true, force: true })
    npm(['run', 'dist', '--', '--dir'])
    const folder = path.join(files, 'Playshelf')
    cpSync('dist/packages/linux-unpacked', folder, { recursive: true })
    expect(readdirSync(path.join(folder, 'resources', 'licences'))).toEqual(
      expect.arrayContaining(['libraries.md', 'desktop-libraries.md']),
    )
    expect(existsSync(path.join(folder, 'resources', 'app.asar'))).toBe(true)
    // Without its fuse, this variable would turn the app into plain Node.
    await plays(path.join(folder, 'playshelf'), { files, dataDir }, { ELECTRON_RUN_AS_NODE: '1' })
    await runsAHub([path.join(folder, 'playshelf'), ...sandboxFlags], { dataDir })
  })

  test('a packed copy gives a playshelf command', async ({ files, dataDir }) => {
    const name = npm(['pack', '--silent', '--pack-destination', files]).trim()
    await installsAndPlays(path.join(files, name), { files, dataDir })
  })

  test('a git address gives a playshelf command', async ({ files, dataDir }) => {
    await installsAndPlays(`git+${pathToFileURL('.').href}`, { files, dataDir })
  })
}
