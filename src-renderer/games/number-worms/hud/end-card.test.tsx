import { expect, test } from 'vitest'
import { openApp, press, pressKeys, snapshot, textsOf } from '../../../../tests/driver/screen-bench.tsx'
import { eat, passUntil, startWorm } from '../../../../tests/driver/players/screen-players.ts'

/** Fruit is never laid straight ahead. */
async function hitAWall() {
  const { heading } = snapshot().state.worm
  await pressKeys(`Arrow${heading[0].toUpperCase()}${heading.slice(1)}`)
  await passUntil(({ phase }) => phase === 'ended')
  return textsOf('.worm-end h2, .worm-end .missed p').map((text) => text.trim())
}

test('only a child who has answered something is told that no question was missed', async () => {
  await openApp({ query: { game: 'number-worms', level: 1, grade: '2', guest: '' } })
  await startWorm()
  await eat('right')
  expect(await hitAWall()).toEqual(['Bonk! A wall!', 'No missed questions!'])
  await press('Play Again')
  await passUntil(({ fruit }) => fruit.length > 0)
  expect(await hitAWall()).toEqual(['Bonk! A wall!', 'Tap the right fruit to go there.'])
})
