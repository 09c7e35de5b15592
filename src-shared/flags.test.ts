import { expect, test } from 'vitest'
import { earlyExit, readFlags } from './flags.ts'

const read = (line) => readFlags(line.split(' '))

test('reads every flag, with its value apart or attached', () => {
  expect(
    read('. --kiosk --data-dir saves --lang=es --game number-worms --level 7 --grade K --guest'),
  ).toEqual({
    help: false,
    version: false,
    kiosk: true,
    dataDir: 'saves',
    query: { lang: 'es', game: 'number-worms', level: '7', grade: 'K', guest: '' },
    unknown: [],
    mistakes: [],
  })
})

test('the window follows the station unless a flag says otherwise', () => {
  expect([read('.').kiosk, read('--windowed').kiosk, read('--kiosk').kiosk]).toEqual([null, false, true])
})

test('leaves Chromium’s flags alone', () => {
  const flags = read('--no-sandbox --inspect=0 .')
  expect(flags.unknown).toEqual(['no-sandbox', 'inspect'])
  expect(earlyExit(flags, '1.0.0')).toBeNull()
})

test.each([
  ['--grade 9', '--grade must be one of pk, k, 1, 2, 3, 4, 5, 6, 7, 8, not "9"'],
  [
    '--lang french',
    '--lang must be one of en, es, ar, zh, fr, pt, or the tag of a language pack, not "french"',
  ],
  ['--level 0', '--level must be a whole number from 1, not "0"'],
  ['--game ../x', '--game must be the id of a game, such as number-worms, not "../x"'],
  ['--data-dir --kiosk', '--data-dir needs a value'],
  ['--kiosk=false', '--kiosk takes no value'],
  ['--kiosk --windowed', '--kiosk and --windowed cannot be used together'],
])('%s is refused with its cause', (line, cause) => {
  expect(earlyExit(read(line), '1.0.0')).toEqual({ text: `playshelf: ${cause}\nSee --help.`, code: 2 })
})

test('help and version print and leave', () => {
  expect(earlyExit(read('--version'), '1.2.3')).toEqual({ text: '1.2.3', code: 0 })
  expect(earlyExit(read('--help --grade 9'), '1.2.3')).toMatchObject({
    text: expect.stringContaining('--data-dir DIR'),
    code: 0,
  })
})
