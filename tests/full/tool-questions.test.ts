import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { expect, test } from 'vitest'
import { tool } from '../driver/tool.ts'

test('questions are the same for the same seed, in the fixed shape', () => {
  const line = 'questions --grade 3 --count 5 --seed 9 --skill times-tables --lang es'
  const { rows } = tool(line)
  expect(rows).toHaveLength(5)
  expect(tool(line).rows).toEqual(rows)
  expect(rows[0]).toEqual({
    skill: 'times-tables',
    text: expect.stringMatching(/^\d+ × \d+ = \?$/),
    spoken: expect.stringContaining('¿Cuánto es'),
    answer: expect.any(String),
    options: expect.arrayContaining([rows[0].answer]),
    hint: expect.any(String),
    steps: expect.arrayContaining([expect.any(String)]),
    hasFigure: false,
  })
})

test('tutor asks, reads each reply before the next question, and ends with the report', async () => {
  const tutor = spawn(
    process.execPath,
    'scripts/run.js tool tutor --grade 3 --seed 4 --focus multiplication'.split(' '),
  )
  const rows = []
  for await (const line of createInterface({ input: tutor.stdout })) {
    const row = JSON.parse(line)
    rows.push(row)
    const given = /^(7 × \d+|\d+ × 7) = \?$/.test(row.text) ? '1' : row.answer
    if (rows.length <= 60) tutor.stdin.write(`${JSON.stringify({ given, seconds: 3.2 })}\r\n`)
    else tutor.stdin.end()
  }
  expect(rows).toHaveLength(62)
  expect(Object.keys(rows[0])).toEqual([
    'skill',
    'text',
    'spoken',
    'answer',
    'options',
    'hint',
    'steps',
    'hasFigure',
  ])
  const report = rows.at(-1)
  expect(report).toMatchObject({
    mastered: expect.arrayContaining([expect.any(String)]),
    errors: [],
    guessing: false,
  })
  expect(report.mastered).not.toContain('times-tables')
  expect(report.weakFacts.length).toBeGreaterThanOrEqual(3)
  expect(report.weakFacts.filter((fact) => !/^(7 × \d+|\d × 7)$/.test(fact))).toEqual([])
})
