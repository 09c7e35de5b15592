// Halves, thirds and fourths of shapes, before fractions are written.
import type { Random } from '../../../random.ts'
import type { Figure } from '../../figures/figure.ts'
import { building, oneOf } from '../../questions/draft.ts'
import type { Terms } from './equivalence.ts'
import { unnamedBar } from './models.ts'
import { defineSkill } from './strand.ts'

export const WHOLES = ['bar', 'circle'] as const
type Whole = (typeof WHOLES)[number]

/** By the number of parts. They are plainly unequal, and the first few never add up to a fair share. */
const UNEQUAL: Record<number, readonly (readonly number[])[]> = {
  2: [
    [1, 3],
    [3, 1],
    [1, 2],
  ],
  3: [
    [1, 2, 5],
    [4, 2, 1],
  ],
  4: [
    [1, 1, 3, 5],
    [5, 2, 1, 1],
  ],
}

const equal = (whole: Whole, [shaded, parts]: Terms): Figure => ({ kind: 'parts', whole, parts, shaded })

/** It would be right, if counting the parts were enough. */
const unequal = (random: Random, whole: Whole, [shaded, parts]: Terms): ['unequal-parts', Figure] => [
  'unequal-parts',
  { kind: 'parts', whole, parts, shaded, sizes: random.pick(UNEQUAL[parts] ?? []) },
]

const SHARES: readonly Terms[] = [
  [1, 2],
  [1, 3],
  [1, 4],
  [2, 3],
  [3, 4],
  [2, 4],
]

export const EQUAL_SHARES = [
  defineSkill({
    id: 'halves-and-fourths',
    grade: '1',
    standards: ['1.G.A.3'],
    focus: 'fractions',
    prerequisites: ['name-shapes'],
    sticker: 'last-quarter-moon',
    write({ random, by, say }) {
      const [count, usual, shaded] = [random.pick([2, 4]), random.pick(WHOLES), by(0, 1, 1)]
      const whole = () => by(usual, usual, random.pick(WHOLES))
      return {
        words: say(by('cut', 'shaded', 'quarter'), { count }),
        ...oneOf(equal(whole(), [shaded, count]), [
          unequal(random, whole(), [shaded, count]),
          equal(whole(), [shaded, random.pick([6 - count, 3])]),
        ]),
        hint: say('hint', { count }),
        model: unnamedBar(0, 1),
        workedSteps: [
          say('whole'),
          { say: say('halve'), show: unnamedBar(0, 2) },
          ...(count === 4 ? [{ say: say('again'), show: unnamedBar(0, 4) }] : []),
          ...(shaded ? [{ say: say('shade', { count }), show: unnamedBar(1, count) }] : []),
        ],
      }
    },
  }),
  defineSkill({
    id: 'equal-shares',
    grade: '2',
    standards: ['2.G.A.3'],
    focus: 'fractions',
    prerequisites: ['halves-and-fourths'],
    sticker: 'moon-cake',
    write({ random, step, by, say }) {
      const [shaded, count] = random.pick(by(SHARES.slice(0, 3), SHARES.slice(1), SHARES.slice(1, 5)))
      const values = { shaded, count, share: say('share', { shaded, count }) }
      const [empty, right] = [unnamedBar(0, count), unnamedBar(shaded, count)]
      const teaching = {
        model: empty,
        errorHints: { 'other-part': say('white') },
        workedSteps: [say('cut', values), { say: say('shade', values), show: right }],
      }
      if (step === 2 && random.chance(0.4))
        return {
          ...teaching,
          words: say('build', values),
          hint: say('buildHint', values),
          ...building(empty, right, [
            ['other-part', unnamedBar(count - shaded, count)],
            unnamedBar(count, count),
            unnamedBar(shaded, count + 1),
            unnamedBar(1, count + 2),
          ]),
        }
      const usual = random.pick(WHOLES)
      const whole = () => by(usual, usual, random.pick(WHOLES))
      const others = random.shuffle(SHARES).filter(([top, bottom]) => top * count !== shaded * bottom)
      return {
        ...teaching,
        words: say('ask', values),
        hint: say('hint', values),
        ...oneOf(equal(whole(), [shaded, count]), [
          unequal(random, whole(), [shaded, count]),
          ...others.map(([top, bottom]): Figure | ['other-part', Figure] => {
            const figure = equal(whole(), [top, bottom])
            return bottom === count && top === count - shaded ? ['other-part', figure] : figure
          }),
        ]),
      }
    },
  }),
]
