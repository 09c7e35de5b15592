import { expect, test } from 'vitest'
import {
  find,
  hold,
  offerFile,
  openApp,
  press,
  pressKeys,
  select,
  shows,
  textsOf,
  until,
} from '../../../tests/driver/screen-bench.tsx'

const typed = () => textsOf('.name-field .typed')[0]
const page = document.documentElement

test('names are typed in Arabic, in pinyin by touch and by keys, and in Korean', async () => {
  await openApp()
  await press('New player', 'Fox', 'Other letters', 'أ ب', 'ن', 'و', 'ر')
  expect(typed()).toBe('نور')
  await press('Erase', 'Erase', 'Erase', 'Other letters', '中', 'l', 'i', '李')
  await pressKeys('m', 'i', 'n', 'g', ' ')
  expect(typed()).toBe('李明')
  await press('Erase', 'Erase', 'Other letters', '한', '\u1100', '\u1161')
  expect(typed()).toBe('가')
})

test('a child picks Arabic from the list, and a tap on a question adds the class’s language', async () => {
  await openApp({ query: { guest: '', grade: 'pk', game: 'book-quest' } })
  await press('Pause', 'Language', 'العربية')
  await until(() => page.dir === 'rtl')
  expect(textsOf('[data-dictate]')).toEqual(['هيا نلعب بالعربية!'])
  await press(
    'English',
    'Français',
    await select('.language-card .done'),
    await select('.pause-actions .berry'),
  )
  await press(await select('.today'))
  const prompt = await select('.question-card .prompt:has(.both-sign)')
  expect([page.lang, page.dir, textsOf('.in-class-language')]).toEqual(['fr', 'ltr', []])
  await press(prompt)
  expect((await select('.prompt [lang=en]')).textContent).toMatch(/^[A-Z][a-z]+ /)
})

test('a teacher gives a pupil a pack’s language, and once the pack has gone they play in the class’s', async () => {
  const text = JSON.stringify({
    '@@locale': 'uk',
    'languages/about/name': 'Українська',
    'shell/screens/hello': 'Привіт, {name}!',
  })
  await openApp()
  await press('New player', 'Fox', 'Next', 'Age 6', 'Change player')
  await hold()
  await press(['tab', 'Settings'])
  await offerFile('Load a pack', 'bad.arb', text.replace('{name}', '<i>{name}</i>'))
  await shows(/“bad.arb” was not loaded. shell\/screens\/hello has markup/)
  await offerFile('Load a pack', 'uk.arb', text)
  await shows('Українська is ready. Messages translated: 2.')
  await press(
    ['tab', /Players|Classes|Children/],
    /Fox/,
    ['radio', 'Українська'],
    'Close',
    'Back to the games',
    'Fox',
  )
  await shows(/Привіт, Fox!.*Number Worms/)
  await press('Change player')
  await hold()
  await press(['tab', 'Settings'], 'Remove Українська', 'Back to the games', 'Fox')
  await find('button', 'Number Worms')
  expect(page.lang).toBe('en')
})
