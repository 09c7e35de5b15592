import { rmSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { schoolBackup } from '../driver/school.ts'

const YEAR = { days: 365, answersADay: 12, histories: 5 }

/** Replaces the station with one that holds a year of play, and says what that took. */
export async function fillWithSchool(open, dataDir, school) {
  await (await open({ setsUp: true })).close()
  rmSync(path.join(dataDir, 'saves'), { recursive: true })
  const { child, adult, page, close } = await open()
  const text = await schoolBackup({ ...YEAR, ...school })
  await child.openGrownUps()
  await adult.press(['tab', 'Backup'])
  await adult.offerFile('Choose a backup', 'school.json', text)
  const started = performance.now()
  await adult.press('Merge')
  await expect(page.getByText('The backup was merged.')).toBeVisible()
  const seconds = (performance.now() - started) / 1000
  await close()
  return `${(text.length / 1e6).toFixed(0)} MB, merged in ${seconds.toFixed(1)} s`
}
