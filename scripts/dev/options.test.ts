import { expect, test } from 'vitest'
import { readDevOptions } from './options.ts'

const read = (line) => readDevOptions(line.split(' ').filter(Boolean))

test.each([
  ['', false, '47812', []],
  ['--browser --lang es', true, '47812', ['--lang', 'es']],
  ['--game sticklets --port 5000 --guest', false, '5000', ['--game', 'sticklets', '--guest']],
  ['--port=0 --level=2 --game=sticklets --browser', true, '0', ['--level=2', '--game=sticklets']],
])('"%s" is shared out between the script and the app', (line, browser, port, appArgs) => {
  expect(read(line)).toMatchObject({ browser, port, appArgs, flags: { unknown: [] } })
})

test.each([
  ['--port', '--port needs a value'],
  ['--port --browser', '--port needs a value'],
  ['--browser=firefox', '--browser takes no value'],
  ['--lang french', 'not "french"'],
])('"%s" is refused with its cause', (line, cause) => {
  expect(read(line)).toEqual({ exit: { code: 2, text: expect.stringContaining(cause) } })
})

test('help lists the app’s flags and the script’s', () => {
  expect(read('--help')).toEqual({
    exit: {
      code: 0,
      text: expect.stringMatching(/^Usage: npm run dev -- .*--game ID.*--browser.*--port N/s),
    },
  })
})
