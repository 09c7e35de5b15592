import { expect, test } from 'vitest'
import { describeFault } from './fault.ts'

test('keeps an error’s class and place, and drops its message and folders', () => {
  const error = new TypeError('Maya.js:1:1 is not a function')
  error.stack = `TypeError: ${error.message}\n    at draw (/Users/Maya/app/start-x1.js:10:22)`
  expect(describeFault(error)).toEqual({ kind: 'TypeError', frames: ['start-x1.js:10:22'] })
  expect(describeFault('Maya')).toEqual({ kind: 'UnknownError', frames: [] })
})
