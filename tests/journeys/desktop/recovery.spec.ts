import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { playerFile } from '../../driver/machine.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'
import { recordOf } from '#shared/documents/activity-views.ts'

test('answers reach the player’s file; a damaged one is restored; the log holds no name', async ({
  open,
  dataDir,
}) => {
  const first = await open()
  await first.child.makePlayer('Zuzu')
  await first.child.press('Number Worms')
  const worm = new WormPlayer(first.child, 'tap')
  await worm.start()
  await worm.answer(1)
  await worm.eat('wrong')
  const recorded = () =>
    recordOf(JSON.parse(readFileSync(playerFile(dataDir), 'utf8')).activities).recent.map(
      ({ right }) => right,
    )
  await expect.poll(recorded).toEqual([true, false])
  await first.close()
  writeFileSync(playerFile(dataDir), '{"format": 1, "profile": {"name": "Zuzu"')

  const { page, child } = await open()
  await child.press('Zuzu')
  await expect(page.getByRole('alert')).toContainText('last good copy was brought back')
  expect(recorded()).toEqual([true, false])
  const log = readFileSync(path.join(dataDir, 'logs', 'playshelf.log'), 'utf8')
  expect(log).toContain('restored')
  expect(log).not.toContain('Zuzu')
})
