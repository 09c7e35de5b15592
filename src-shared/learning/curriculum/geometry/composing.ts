// Putting shapes together to make larger ones.
import type { Random } from '../../../random.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { anyColour, polygon, shapeName } from '../../figures/flat-shapes.ts'
import { cornerAt } from '../../figures/geometry.ts'
import { run } from '../../math/numbers.ts'
import { oneOf } from '../../questions/draft.ts'
import { blockFilling, dissect, fourSidedFilling, OUTLINES, WHOLES, type Dissection } from './dissections.ts'
import { barOf } from './models.ts'
import { defineSkill } from './strand.ts'

const plain = (corners: readonly Point[], colour: number): Figure => ({ kind: 'shape', corners, colour })

function apart(random: Random, { pieces }: Dissection): Figure {
  const first = anyColour(random)
  return {
    kind: 'pieces',
    apart: true,
    pieces: pieces.map(({ corners }, at) => ({ corners, colour: first + at })),
  }
}

export const COMPOSING = [
  defineSkill({
    id: 'put-shapes-together',
    grade: 'k',
    standards: ['K.G.B.6'],
    focus: 'geometry',
    prerequisites: ['name-shapes'],
    sticker: 'hut',
    write({ random, step, by, say }) {
      const whole = random.pick(WHOLES)
      // A square is a rectangle too, so it cannot be a wrong answer for one.
      const others = random.shuffle(
        WHOLES.filter((other) => other !== whole && (whole !== 'rectangle' || other !== 'square')),
      )
      const cut = (name: typeof whole) =>
        dissect(random, name, by('two', 'more', random.pick(['two', 'more'])))
      const [made, colour] = [cut(whole), anyColour(random)]
      const values = { shape: shapeName(whole), whole, sides: made.corners.length, count: made.pieces.length }
      if (step === 3)
        return {
          words: say('which'),
          figure: plain(made.corners, colour),
          ...oneOf(
            apart(random, made),
            others.map((other) => apart(random, cut(other))),
          ),
          hint: say('whichHint', values),
          workedSteps: [say('wanted', values), say('slideEach'), say('these', values)],
        }
      return {
        words: say('push'),
        figure: apart(random, made),
        ...oneOf(
          plain(made.corners, colour),
          others.map((other) => plain(OUTLINES[other], colour)),
        ),
        hint: say('pushHint', values),
        workedSteps: [say('slide', values), say('outside', values)],
      }
    },
  }),
  defineSkill({
    id: 'fill-a-shape',
    grade: '1',
    standards: ['1.G.A.2'],
    focus: 'geometry',
    prerequisites: ['put-shapes-together', 'sides-and-corners'],
    sticker: 'nut-and-bolt',
    write({ random, step, say }) {
      const colour = anyColour(random)
      if (step === 1) {
        const { pieces } = dissect(random, random.pick(WHOLES), 'more')
        const gap = random.pick(pieces)
        const others = random.shuffle(
          (['triangle', 'square', 'rhombus', 'trapezoid'] as const).filter((name) => name !== gap.name),
        )
        return {
          words: say('gap'),
          figure: {
            kind: 'pieces',
            pieces: pieces.map((each) => ({ corners: each.corners, colour: each === gap ? null : colour })),
          },
          ...oneOf(
            plain(gap.corners, colour),
            others.map((name) => ({ ...polygon(name, random, true), colour })),
          ),
          hint: say('gapHint'),
          workedSteps: [
            say('trace', { sides: gap.corners.length, name: gap.name }),
            say('fits', { shape: shapeName(gap.name) }),
          ],
        }
      }
      const { corners, piece, name, count } =
        step === 2 && random.chance(0.5) ? blockFilling(random) : fourSidedFilling(random, step === 2 ? 8 : 6)
      const laid = (...inside: (readonly Point[])[]): Figure => ({
        kind: 'pieces',
        pieces: [
          { corners, colour: null },
          ...inside.map((each, at) => ({ corners: each, colour: colour + at })),
        ],
      })
      const values = { shape: shapeName(name), count }
      if (step === 2)
        return {
          words: say('many', values),
          figure: laid(piece),
          answer: count,
          hint: say('manyHint', values),
          workedSteps: [say('next', values), say('counted', { numbers: run(1, count).join(', ') })],
        }
      const pairs = run(2, count, 0)
      return {
        words: say('pairs', values),
        figure: laid(
          ...[
            [0, 1, 3],
            [1, 2, 3],
          ].map((half) => half.map((at) => cornerAt(piece, at))),
        ),
        answer: 2 * count,
        mistakes: [['stopped-early', count]],
        errorHints: { 'stopped-early': say('notPairs', values) },
        hint: say('pairsHint', values),
        workedSteps: [
          { say: say('pairsFit', values), show: barOf(pairs, '?') },
          {
            say: say('byTwos', { numbers: run(2, count, 2).join(', ') }),
            show: barOf(pairs, 2 * count),
          },
        ],
      }
    },
  }),
]
