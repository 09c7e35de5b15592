import { expect, onTestFinished, test } from 'vitest'
import { showLanguage } from '#ui/language.ts'
import { inOwnDirection } from './own-direction.ts'

const marked = (text) =>
  inOwnDirection(text).replaceAll('\u2066', '[').replaceAll('\u2067', '{').replaceAll('\u2069', ']')

test('a stored sum keeps its order on a page that runs either way', async () => {
  onTestFinished(() => showLanguage('en'))
  await showLanguage('en')
  expect(marked('7 − 3 = ?')).toBe('7 − 3 = ?')
  expect(marked('أكمل: 7 − 3 = ? ثم −5')).toBe('{أكمل: [7 − 3 = ?] ثم [−5]]')
  await showLanguage('ar')
  expect(marked('7 − 3 = ?')).toBe('[7 − 3 = ?]')
})
