import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFlags } from './flags.ts'
import { readLaunch } from './launch.ts'
import { SKILLS } from './learning/curriculum/math.ts'
import { FOCUSES } from './learning/grades.ts'
import { readWorkCode, workCode, workLink } from './work-code.ts'

const IDS = SKILLS.map(({ id }) => id)
const TABLES = { skills: ['count-to-5', 'times-tables'], tables: [7, 10] }
const good = (assignment, unknownSkills = 0) => ({ kind: 'good', assignment, unknownSkills })

test('codes that teachers have printed keep their meaning, whatever the order of the skills', () => {
  expect(readWorkCode('1f-fractions-20w', IDS)).toEqual(good({ focus: 'fractions' }))
  expect(readWorkCode('1s-vxq3zwxb01-7a-vr7', IDS)).toEqual(good(TABLES))
  expect(readWorkCode('1s-vxq3zwxb01-7a-vr7', ['times-tables', 'added-later', 'count-to-5'])).toEqual(
    good({ ...TABLES, skills: ['times-tables', 'count-to-5'] }),
  )
})

test('no two skills share a code', () => {
  expect(new Set(IDS.map((id) => workCode({ skills: [id] }).split('-')[1])).size).toBe(IDS.length)
})

test('any assignment comes back from its link as it was', () => {
  const assignments = fc.oneof(
    fc.record({ focus: fc.constantFrom(...FOCUSES) }),
    fc.record(
      {
        skills: fc.subarray(IDS, { minLength: 1 }),
        tables: fc.subarray([2, 3, 4, 5, 6, 7, 8, 9, 10], { minLength: 1 }),
      },
      { requiredKeys: ['skills'] },
    ),
  )
  fc.assert(
    fc.property(assignments, (assignment) => {
      const query = new URL(workLink('https://school.example/play', assignment)).searchParams
      expect(readWorkCode(readLaunch(Object.fromEntries(query)).launch.work, IDS)).toEqual(good(assignment))
    }),
    { numRuns: 20, examples: [[{ skills: IDS }]] },
  )
})

test.each(['https://s.example/play/', 'https://s.example/play/index.html'])(
  'a link keeps the address %s',
  (address) => {
    expect(workLink(address, TABLES)).toBe(`${address}?work=1s-vxq3zwxb01-7a-vr7`)
  },
)

test('a code that is cut short, or has any one character changed, is damaged', () => {
  const code = workCode(TABLES)
  const damaged = Array.from(code, (character, at) => [
    code.slice(0, at),
    code.slice(0, at) + (character === 'x' ? 'y' : 'x') + code.slice(at + 1),
  ]).flat()
  expect(new Set(damaged.map((each) => readWorkCode(each, IDS).kind))).toEqual(new Set(['damaged']))
})

test('unknown skills are left out and counted, and work with nothing known is from a newer version', () => {
  expect(readWorkCode(workCode({ skills: ['calculus', 'count-to-5'] }), IDS)).toEqual(
    good({ skills: ['count-to-5'] }, 1),
  )
  for (const newer of [{ skills: ['calculus'] }, { focus: 'calculus' }, { ...TABLES, tables: [12] }])
    expect(readWorkCode(workCode(newer), IDS)).toEqual({ kind: 'newer' })
})

test('a code may be in capitals or end a sentence, and the flag carries it too', () => {
  const code = workCode(TABLES)
  expect(readLaunch({ work: `${code.toUpperCase()}).` }).launch).toEqual({ work: code })
  expect(readFlags(['--work', code])).toMatchObject({ query: { work: code }, mistakes: [] })
  expect(readFlags(['--work', 'the 7s']).mistakes).toEqual([
    '--work must be the code that comes with an assignment’s link, not "the 7s"',
  ])
})
