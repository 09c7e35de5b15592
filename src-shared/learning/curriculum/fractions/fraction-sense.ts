// What a fraction is: a part of a shape, and a place on a line.
import { oneOf } from '../../questions/draft.ts'
import type { Figure } from '../../figures/figure.ts'
import { over, ratio, run } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const parts = (whole: 'bar' | 'circle', count: number, shaded: number): Figure => ({
  kind: 'parts',
  whole,
  parts: count,
  shaded,
})
const WHOLES = ['bar', 'circle'] as const

export const FRACTION_SENSE = [
  defineSkill({
    id: 'halves-and-fourths',
    grade: '1',
    standards: ['1.G.A.3'],
    focus: 'fractions',
    prerequisites: ['name-shapes'],
    sticker: 'last-quarter-moon',
    write({ random, by, say }) {
      const [count, whole] = [random.pick([2, 4]), random.pick(WHOLES)]
      const draw = (pieces: number) => parts(by(whole, whole, random.pick(WHOLES)), pieces, by(0, 1, 1))
      return {
        words: say(by('cut', 'shaded', 'quarter'), { count }),
        ...oneOf(draw(count), [6 - count, random.pick([3, 5])].map(draw)),
        workedSteps: [say('means', { count })],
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
      const [shaded, count] = random.pick(
        by(
          [
            [1, 2],
            [1, 3],
            [1, 4],
          ],
          [
            [1, 3],
            [2, 3],
            [3, 4],
          ],
          [
            [1, 3],
            [1, 4],
            [2, 3],
            [3, 4],
          ],
        ),
      )
      const whole = random.pick(WHOLES)
      const others = random
        .shuffle([
          [1, 2],
          [1, 3],
          [1, 4],
          [2, 3],
          [3, 4],
          [1, 6],
        ] as const)
        .filter(([top, bottom]) => top * count !== shaded * bottom)
      const draw = (top: number, bottom: number) => parts(step < 3 ? whole : random.pick(WHOLES), bottom, top)
      return {
        words: say('ask', { share: say('share', { shaded, count }) }),
        ...oneOf(
          draw(shaded, count),
          others.map(([top, bottom]) =>
            bottom === count ? ['other-part', draw(top, bottom)] : draw(top, bottom),
          ),
        ),
        workedSteps: [say('means', { count, shaded })],
      }
    },
  }),
  defineSkill({
    id: 'name-fractions',
    grade: '3',
    standards: ['3.NF.A.1', '3.G.A.2'],
    focus: 'fractions',
    prerequisites: ['equal-shares'],
    sticker: 'lemon',
    compact: 'slow',
    write({ random, step, by, say }) {
      const bottom = random.pick(by([2, 3, 4], [6, 8], [3, 4, 6, 8]))
      const top = random.int(1, bottom - 1)
      return {
        words: say(step === 3 ? 'white' : 'shaded'),
        figure: parts(random.pick(WHOLES), bottom, step === 3 ? bottom - top : top),
        answer: ratio(top, bottom),
        notation: over(bottom),
        spacing: ratio(1, bottom),
        mistakes: [
          ['part-to-part', `${top}/${bottom - top}`],
          ['other-part', ratio(bottom - top, bottom)],
          ['marks-counted', `${top}/${bottom + 1}`],
          ['part-to-part', `${top}/${bottom + top}`],
        ],
        workedSteps: [say('counted', { top, bottom })],
      }
    },
  }),
  defineSkill({
    id: 'fractions-on-a-line',
    grade: '3',
    standards: ['3.NF.A.2'],
    focus: 'fractions',
    prerequisites: ['name-fractions', 'number-lines'],
    sticker: 'railway-track',
    write({ random, step, by, say }) {
      const bottom = random.pick(by([3, 4], [6, 8], [2, 3, 4, 6, 8]))
      const top = random.int(1, bottom - 1) + (step === 3 && random.chance(0.7) ? bottom : 0)
      return {
        words: say('ask'),
        figure: {
          kind: 'numberLine',
          dot: top,
          labels: run(0, bottom * by(1, 1, 2) + 1).map((mark) =>
            mark % bottom === 0 ? String(mark / bottom) : null,
          ),
        },
        answer: ratio(top, bottom),
        notation: over(bottom),
        spacing: ratio(1, bottom),
        mistakes: [
          ['marks-counted', `${top + 1}/${bottom + 1}`],
          ['marks-counted', `${top}/${bottom + 1}`],
          ['scale-ignored', `${top}/${2 * bottom}`],
        ],
        workedSteps: [say('jumps', { bottom }), say('dot', { top })],
      }
    },
  }),
]
