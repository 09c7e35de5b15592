import path from 'node:path'
import { expect, test } from 'vitest'
import { fileFor, isAppAddress, pageAddress } from './app-address.ts'

test('serves the page and its files from the app’s folder', () => {
  expect(fileFor(pageAddress({ game: 'number-worms' }), 'out')).toBe(path.join('out', 'index.html'))
  expect(fileFor('app://playshelf/assets/index-a_1.js', 'out')).toBe(
    path.join('out', 'assets', 'index-a_1.js'),
  )
})

test.each([
  'app://playshelf/..%2f..%2fpackage.json',
  'app://playshelf/..%5cmain',
  'app://playshelf/C:/x',
  'app://playshelf/.hidden',
  'app://other/index.html',
  'file:///index.html',
  '',
])('has no file for "%s"', (address) => expect(fileFor(address, 'out')).toBeNull())

test('is not fooled by an address that only begins like ours', () => {
  expect(
    ['app://playshelf/', 'app://playshelf.example/', 'app://playshelf@example/'].map(isAppAddress),
  ).toEqual([true, false, false])
})
