import { expect, test } from 'vitest'
import {
  all,
  find,
  hold,
  makePlayer,
  openApp,
  press,
  pressKeys,
  select,
  shows,
  snapshot,
  textsOf,
} from '../../../../tests/driver/screen-bench.tsx'
import { eat, startWorm } from '../../../../tests/driver/players/screen-players.ts'

test('a player made with a keyboard keeps their language, sound and grade', async () => {
  const station = await openApp()
  await press('New player', 'Panda')
  await pressKeys(...Array.from('<b>li wei'), 'Enter')
  await press('Age 6', 'Change grade and focus', 'Age 9', 'Multiplying')
  await press('Language', 'Español', 'Listo', 'Gusanos y Números', 'Sonido', 'Inicio', 'Cambiar de jugador')
  await find('heading', 'Who is playing?')

  await openApp({ station })
  await press('<b>li Wei')
  await shows(/Grado 4\s*Multiplicar/)
  expect(document.documentElement.lang).toBe('es')
  await press('Gusanos y Números')
  expect((await find('button', 'Sonido')).getAttribute('aria-pressed')).toBe('false')
})

test('a guest plays, and leaves nothing behind', async () => {
  const station = await openApp()
  await press('Guest', 'Age 6', 'Number Worms')
  await startWorm()
  await eat()
  expect(snapshot().state.score).toBe(50)

  await openApp({ station })
  expect(textsOf('main li')).toEqual(['New player', 'Guest'])
  await press('Guest', 'Age 6', 'Number Worms', 'Scores')
  await find('dialog', 'Scores')
  expect(all('listitem')).toEqual([])
})

test('a shortcut opens a game at once, and says what it could not follow', async () => {
  await openApp({ query: { game: 'number-worms', level: 7, grade: '3', guest: '', lang: 'es' } })
  await find('dialog', 'Nivel 7')

  await openApp({ query: { game: 'chess', guest: '' } })
  expect((await find('alert')).textContent).toContain('“chess”, which is not on the shelf')
  await press('OK')
  expect(snapshot()).toMatchObject({ screen: 'shelf', game: null })
})

test('a tap on the grown-ups’ button is not enough, and a grown-up can delete a player', async () => {
  await openApp()
  await makePlayer('Al')
  await press('Grown-ups: press and hold')
  expect((await select('.hold-tip')).textContent).toBe('Press and hold')
  expect(snapshot().screen).toBe('shelf')
  await hold()
  await press(['tab', 'Players'], 'Al', 'Delete', 'Delete')
  await shows('Nobody has made a player yet.')
})

test('with no WebGL a game says so, and the shelf stays', async () => {
  await openApp({ hasWebGl: false })
  await press('Guest', 'Age 8', 'Sticklets')
  expect((await find('alert')).textContent).toContain('WebGL 2 is missing or turned off')
  await select('main.shelf')
})
