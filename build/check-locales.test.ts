import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { LANGUAGES } from '#shared/text/language.ts'
import { checkLocales, localeFaults, readLocale } from './check-locales.ts'

test.each(LANGUAGES)('%s has every message', (language) => {
  const idsIn = (code) =>
    [...readLocale('locales', code)].flatMap(([id, source]) => (source ? id : [])).sort()
  expect(idsIn(language).length).toBeGreaterThan(1500)
  expect(idsIn(language)).toEqual(idsIn('en'))
})

test('every message has the placeholders that English has', () => {
  expect(localeFaults()).toEqual([])
})

function localesWith(translation) {
  const folder = mkdtempSync(path.join(tmpdir(), 'locales-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const language of LANGUAGES) {
    const card = language === 'es' ? translation : { half: 'Take <math>{count}/2</math>' }
    mkdirSync(path.join(folder, language))
    writeFileSync(path.join(folder, language, 'quiz.json'), JSON.stringify({ card }))
  }
  return folder
}

test.each([
  [{ mitad: 'Toma' }, 'es/quiz/card/mitad: English has no such message'],
  [{ half: '<math>{cuenta}/2</math>' }, 'placeholders {count}'],
  [{ half: '<math>{count/2</math>' }, 'es/quiz/card/half: syntax'],
  [{ half: '<b><math>{count}/2</math></b>' }, 'half: markup'],
  [{ half: 'Toma {count}/2' }, 'half: math'],
])('%j stops the build', (translation, cause) => {
  expect(() => checkLocales(localesWith(translation)).buildStart()).toThrow(cause)
})

test('a translation that is not finished does not', () => {
  expect([{}, { half: '' }].flatMap((translation) => localeFaults(localesWith(translation)))).toEqual([])
})
