import { expect, test } from 'vitest'
import {
  all,
  choosePin,
  enter,
  find,
  hold,
  makePlayer,
  offerFile,
  openApp,
  passGate,
  PIN,
  press,
  pressText,
  select,
  setUp,
  shows,
  snapshot,
  spend,
  spendUntil,
  textsOf,
  wait,
} from '../../../tests/driver/screen-bench.tsx'

test('at home a daily limit ends play across a restart, and Guest then needs the PIN', async () => {
  const station = await openApp({ setsUp: true })
  await setUp('Home')
  await makePlayer('Al')
  await passGate()
  await press(['tab', 'Players'], 'Al', ['radio', '15 min'], 'Close')
  await press(['tab', 'Settings'], ['switch', /^Sticklets/], 'Back to the games', 'Al')
  await find('button', 'Number Worms')
  expect(all('button', 'Sticklets')).toEqual([])
  await spendUntil('Bye!')
  await press('Bye!', 'Al')
  await find('button', 'Bye!')

  await openApp({ station, query: { game: 'number-worms', guest: '' } })
  expect((await find('alert')).textContent).toContain('grown-up')
  await press('OK', 'Al')
  await shows('Time is up for now. Everything is saved.')
  await press('Bye!', 'Guest')
  await enter(PIN)
  await press('Age 9')
  await select('main.shelf')
})

test('the recovery code resets a forgotten PIN, and the area locks itself when left alone', async () => {
  await openApp({ setsUp: true })
  const code = await setUp('Home')
  await hold()
  await press('Forgot the PIN')
  await enter(code)
  await shows('Choose a PIN')
  expect(await choosePin('97531')).not.toBe(code)
  await find('tab', 'Settings')
  await wait(121)
  await hold()
  await enter(PIN)
  await shows('That is not the PIN.')
})

test('a rotation calls each child in turn, behind their picture password', async () => {
  await openApp({ setsUp: true })
  await setUp('Classroom')
  await press(['tab', 'Classes'], 'Import a list')
  await offerFile('Choose a file', 'class.csv', 'Name,Grade\nAda Okafor,3\nBen Tan,3')
  await press('Add 2 pupils', ['tab', 'Settings'], ['switch', /^Picture passwords/])
  await press(['tab', 'Classes'], 'Ada Okafor')
  await select('.password small')
  const password = textsOf('.password small')
  await press('Close', ['tab', 'Together'], ['radio', 'Sticklets'], ['radio', '3 min'])
  await pressText('What to practice')
  await press(['checkbox', 'Perimeter'], 'Done', 'Start: 2 turns, 6 min')

  await find('heading', 'Ada O.')
  await press('Go!', ...password.toReversed())
  expect((await find('alert')).textContent).toBe('Not those. Try again!')
  await press(...password)
  await find('button', 'Start')
  expect(snapshot().game).toBe('sticklets')
  await spend(65)
  expect((await find('alert')).textContent.trim()).toBe('2 minutes left')
  await spendUntil('Great playing, Ada O.!')
  await spendUntil('Ben T.')
  await press('Not here')
  await find('heading', 'Everyone has had a turn!')
})

test('a library visit runs out, staff add time, and a visit that is left alone is asked about and ended', async () => {
  await openApp({ setsUp: true })
  await setUp('Library', '10 min')
  await press('Age 6')
  await find('img', '10 minutes left')
  await spendUntil('Bye!')
  await passGate('Grown-ups: press and hold for more time')
  await find('img', '10 minutes left')

  await wait(92)
  await press('I am here!')
  await wait(92)
  await find('button', 'I am here!')
  await wait(20)
  await find('button', 'Touch to play!')
})
