import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { MAX_LOG_BYTES, openLog } from './log.ts'

test('the log rotates, and a fault leaves no name in it', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const log = openLog(folder)
  const line = 'x'.repeat(10_000)
  for (let written = 0; written < MAX_LOG_BYTES * 3; written += line.length) log.line(line)
  log.fault(new TypeError('Maya is not a function'))

  expect(readdirSync(folder).sort()).toEqual(['playshelf.log', 'playshelf.old.log'])
  for (const file of readdirSync(folder))
    expect(statSync(path.join(folder, file)).size).toBeLessThan(MAX_LOG_BYTES + 2 * line.length)
  const newest = readFileSync(path.join(folder, 'playshelf.log'), 'utf8')
  expect(newest).toContain('main fault: TypeError log.test.ts')
  expect(newest).not.toContain('Maya')
})
