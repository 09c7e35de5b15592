import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { call } from '../../driver/machine.ts'
import { fillDisk } from '../../driver/mishaps.ts'

const DAMAGE = {
  Empty: () => '',
  Truncated: (text) => text.slice(0, text.length / 2),
  Nul: (text) => '\0'.repeat(text.length),
  Misshapen: () => '{"format": 1, "profile": []}',
  Newer: () => '{"format": 99}',
}
const PROFILE = { picture: 'fox', grade: '6', focus: 'mixed', language: null, muted: false, access: {} }

test('empty, truncated, NUL-filled, wrong-shape and newer files are each survived', async ({
  open,
  dataDir,
}) => {
  const first = await open()
  const files = { station: path.join(dataDir, 'saves', 'station.json') }
  for (const name of Object.keys(DAMAGE)) {
    const { value } = await call(first.page, 'createPlayer', { ...PROFILE, name })
    files[name] = path.join(dataDir, 'saves', 'players', `${value.id}.json`)
  }
  await first.close()
  for (const [name, file] of Object.entries(files))
    writeFileSync(file, (DAMAGE[name] ?? DAMAGE.Nul)(readFileSync(file, 'utf8')))

  const { page, child, adult } = await open()
  await expect(page.getByRole('alert')).toContainText('last good copy was brought back')
  await child.press('OK')
  for (const name of ['Empty', 'Truncated', 'Nul', 'Misshapen']) {
    await child.press(name)
    await expect(page.locator('main.shelf')).toContainText('Grade 6')
    expect(JSON.parse(readFileSync(files[name], 'utf8')).details.values.name).toBe(name)
    await child.press('Change player')
  }
  await child.press('Newer')
  await expect(page.getByRole('alert')).toContainText('made by a newer Playshelf')
  expect(readFileSync(files.Newer, 'utf8')).toBe(DAMAGE.Newer())
  expect(readdirSync(path.join(dataDir, 'saves', 'damaged'))).toHaveLength(5)

  await child.press('OK')
  await child.openGrownUps()
  await adult.press(['tab', 'Settings'])
  const diagnostics = String(await adult.saveFile('Save diagnostics'))
  expect(JSON.parse(diagnostics)).toMatchObject({
    players: 5,
    trouble: { findings: ['restored', 'newer-version'] },
  })
  for (const name of Object.keys(DAMAGE)) {
    expect(diagnostics).not.toContain(name)
    expect(diagnostics).not.toContain(path.basename(files[name], '.json'))
  }
})

test('a short write, and a disk with no room, lose nothing that was saved', async ({ open }) => {
  let { app, page, child, kill } = await open()
  await child.makePlayer('Bo')
  for (const bytes of [200, 0]) {
    await fillDisk(app, bytes)
    await child.press('Change grade and focus', 'Age 10', 'Adding')
    await expect(page.getByRole('alert')).toContainText('Not saved yet')
    await child.press('Number Worms')
    await expect(child.button('Start')).toBeVisible()
    await kill()
    ;({ app, page, child, kill } = await open())
    if (bytes > 0) {
      await expect(page.getByRole('alert')).toContainText('its last good copy was brought back')
      await child.press('OK')
    }
    await child.press('Bo')
    await expect(page.locator('main.shelf')).toContainText('Grade 3')
  }
})
