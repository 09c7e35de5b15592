import { spawnSync } from 'node:child_process'
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import manifest from '../../../package.json' with { type: 'json' }
import { sandboxFlags } from '../../../scripts/machine/programs.ts'
import { test } from '../../driver/fixtures.ts'
import { playerFile } from '../../driver/machine.ts'
import { savesOf } from '#shared/documents/activity-views.ts'

const run = (...flags) =>
  spawnSync(process.env.PLAYSHELF_ELECTRON, ['.', ...sandboxFlags, ...flags], {
    encoding: 'utf8',
    timeout: 60_000,
  })

test('a second copy gives way to the first, and flags that only print do so', async ({ open, dataDir }) => {
  const { app } = await open()
  expect(run('--data-dir', dataDir)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('already open'),
  })
  expect(app.windows()).toHaveLength(1)
  expect(run('--version')).toMatchObject({ status: 0, stdout: expect.stringContaining(manifest.version) })
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--kiosk') })
  expect(run('--grade', '9')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--grade must be one of'),
  })
})

test('a whole visit asks the network for nothing', async ({ open, files, site }) => {
  const netLog = path.join(files, 'network.json')
  const { app, page, child, adult, close } = await open({ flags: [`--log-net-log=${netLog}`] })
  const asked = []
  page.on('request', (request) => asked.push(new URL(request.url()).protocol))
  await child.makePlayer('Bo')
  for (const game of ['Number Worms', 'Sticklets', "Jordan's Book Quest"])
    await child.press(game, page.getByRole('button', { name: /^Start/ }), 'Home')
  await child.press('Change player')
  await child.openGrownUps()
  await adult.press(['tab', 'Settings'])
  await expect(page.getByText('Updates are off, and nothing is fetched.')).toBeVisible()
  // One request of the test's own shows that the log would have caught any other.
  await app.evaluate(
    async ({ session }, address) => (await session.fromPartition('test').fetch(address)).text(),
    site.address,
  )
  await close()
  expect(new Set(asked)).toEqual(new Set(['app:']))
  const reached = JSON.parse(readFileSync(netLog, 'utf8'))
    .events.map(({ params }) => params?.url ?? params?.host)
    .filter((address) => typeof address === 'string')
  expect(new Set(reached.map((address) => address.replace(/^\w+:\/\//, '').split(/[/:]/)[0]))).toEqual(
    new Set([new URL(site.address).hostname]),
  )
})

test('a failed save is shown, and is retried until it works', async ({ open, dataDir }) => {
  const { page, child } = await open()
  await child.makePlayer('Bo')
  const saves = path.join(dataDir, 'saves')
  renameSync(saves, `${saves}-away`)
  writeFileSync(saves, 'A file where the folder should be.')
  await child.press('Change grade and focus', 'Age 10', 'Adding')
  await expect(page.getByRole('alert')).toContainText('Not saved yet')

  rmSync(saves)
  renameSync(`${saves}-away`, saves)
  await expect(page.getByRole('alert')).toBeHidden()
  expect(JSON.parse(readFileSync(playerFile(dataDir), 'utf8')).details.values.grade).toBe('5')
})

test('progress that a game cannot read is set aside, not written over', async ({ open, dataDir }) => {
  const first = await open()
  await first.child.makePlayer('Bo')
  await first.close()
  const odd = { format: 2, save: { stars: 'many' }, settings: {} }
  const player = JSON.parse(readFileSync(playerFile(dataDir), 'utf8'))
  writeFileSync(
    playerFile(dataDir),
    JSON.stringify({ ...player, activities: { 'odd-': { games: { 'number-worms': [1, odd] } } } }),
  )

  const { page, child } = await open()
  await child.press('Bo', 'Number Worms')
  await expect(page.getByRole('alert')).toContainText('It was set aside')
  await child.press('OK', 'Start', 'Skip')
  await expect
    .poll(() => savesOf(JSON.parse(readFileSync(playerFile(dataDir), 'utf8')).activities)['number-worms'])
    .toMatchObject([{ data: odd }, { data: { save: { lessons: ['steer'] } } }])
})
