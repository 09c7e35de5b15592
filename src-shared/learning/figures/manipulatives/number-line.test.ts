import { expect, test } from 'vitest'
import { afterLineMove, jumpSize, trailOf, valueFound, type NumberLine } from './number-line.ts'

const lineOf = (marks: string, more: Partial<NumberLine> = {}): NumberLine => ({
  kind: 'numberLine',
  marks: marks.split(', '),
  frog: 0,
  ...more,
})
const jumped = (line: NumberLine, ...marks: number[]) =>
  marks.reduce((now, to) => afterLineMove(now, { kind: 'jump', to }), line)
const labelsOf = (line: NumberLine) => trailOf(line).map(({ label }) => label)

test('hops from mark to mark are counted, and other jumps are measured', () => {
  expect(labelsOf(jumped(lineOf('7, 8, 9, 10'), 1, 2, 3))).toEqual(['1', '2', '3'])
  expect(labelsOf(jumped(lineOf('7, 8, 9, 10'), 1, 3))).toEqual(['+1', '+2'])
  expect(labelsOf(jumped(lineOf('−10, −5, 0', { frog: 2, open: true }), 1, 0))).toEqual(['−5', '−5'])
})

test('a jump is measured exactly, in the pieces that the line is cut into', () => {
  expect(jumpSize(lineOf('0.1, 0.2, 0.3'), 0, 2)).toBe('+0.2')
  expect(jumpSize(lineOf('3/4, 1, 1 1/4'), 2, 0)).toBe('−2/4')
})

test('no jump gives away a value that is hidden', () => {
  const line = jumped(lineOf('0, 25, 50, 75, 100', { labelled: [0, 4] }), 1, 2)
  expect(jumpSize(line, 0, 2)).toBeNull()
  expect(labelsOf(line)).toEqual(['1', '2'])
})

test('the frog finds hidden values, but not the one that is asked', () => {
  const line = lineOf('0, 25, 50, 75, 100', { labelled: [0, 4], points: [{ at: 3 }] })
  expect([2, 3].map((mark) => valueFound(jumped(line, mark)))).toEqual(['50', null])
})

test('jumping back rubs out the trail, and the frog stays on the line', () => {
  const line = lineOf('0, 1, 2, 3')
  expect(jumped(line, 1, 2, 3, 1).trail).toEqual([0])
  expect(jumped(line, 1, 0)).toEqual(line)
  expect(jumped(line, -1, 4)).toBe(line)
})
