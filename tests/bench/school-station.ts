import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { schoolBackup } from '../driver/school.ts'

const YEAR = { days: 365, answersADay: 12, histories: 5 }

/** Replaces the station with one that holds a year of play, and says what merging it took. */
export async function fillWithSchool(open, dataDir, school) {
  await (await open({ setsUp: true })).close()
  rmSync(path.join(dataDir, 'saves'), { recursive: true })
  const { child, adult, page, close } = await open()
  const text = await schoolBackup({ ...YEAR, ...school })
  await child.openGrownUps()
  await adult.press(['tab', 'Backup'])
  await adult.offerFile('Choose a backup', 'school.json', text)
  const started = performance.now()
  await adult.find('button', 'Merge').waitFor({ timeout: 120_000 })
  const previewed = performance.now()
  await adult.press('Merge')
  await expect(page.getByText('The backup was merged.')).toBeVisible()
  const [reading, merging] = [previewed - started, performance.now() - previewed].map((ms) => ms / 1000)
  await close()
  return { megabytes: Math.round(text.length / 1e6), reading, merging }
}

/** A station as format 1 left it, with so many copies of one player's year. */
export function fillWithFormat1(dataDir, count) {
  const read = (name) => JSON.parse(readFileSync(path.join('tests', 'formats', '1', name), 'utf8'))
  const [station, player] = [read('two-laptops/a/station.json'), read('year-of-play.json')]
  const { aliases, listedAs, profile, care } = player
  const [{ name, picture, grade }, { familyName, classId, dailyMinutes }] = [profile, care]
  const listing = { aliases, listedAs, name, picture, grade, familyName, classId, dailyMinutes }
  const players = Array.from({ length: count }, () => ({ id: randomUUID(), ...listing }))
  const settings = { ...station.settings, mode: 'home' }
  for (const folder of ['saves', 'saves/last-good'].map((name) => path.join(dataDir, name))) {
    const write = (file, data) =>
      writeFileSync(path.join(folder, `${file}.json`), JSON.stringify(data, null, '\t'))
    mkdirSync(path.join(folder, 'players'), { recursive: true })
    write('station', { ...station, settings, players })
    for (const { id } of players) write(`players/${id}`, { ...player, id })
  }
}
