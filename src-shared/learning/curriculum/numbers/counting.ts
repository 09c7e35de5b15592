// Counting, from things on a page to jumps of a hundred.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { oneOf, yesOrNo } from '../../questions/draft.ts'
import { things } from '../../figures/figure.ts'
import { countingOut, hiddenNumber, howMany, miscounts, reversed } from '../methods/counting.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { lineFrom } from './lines.ts'
import { frames, plates } from '../operations/models.ts'
import { defineSkill } from './strand.ts'

export const COUNTING = [
  defineSkill({
    id: 'count-to-10',
    grade: 'k',
    standards: ['K.CC.B.4', 'K.CC.B.5'],
    focus: 'counting',
    prerequisites: ['count-to-5'],
    sticker: 'front-facing-baby-chick',
    compact: 'quick',
    write: ({ random, within }) => howMany(random.pick(COUNTING_PICTURES), within([3, 6], [5, 8], [7, 10])),
  }),
  defineSkill({
    id: 'count-to-20',
    grade: 'k',
    standards: ['K.CC.A.3', 'K.CC.B.5'],
    focus: 'counting',
    prerequisites: ['count-to-10', 'know-numerals'],
    sticker: 'grapes',
    compact: 'slow',
    write({ random, step, within, say }) {
      const count = within([11, 14], [14, 20], [11, 20])
      if (step === 3) return howMany(random.pick(COUNTING_PICTURES), count)
      return {
        words: say('ask'),
        figure: { kind: 'tenFrames', counts: [count, 0] },
        answer: count,
        mistakes: [...miscounts(count), ...reversed(count)],
        ...countingOut(count),
      }
    },
  }),
  defineSkill({
    id: 'count-on-to-100',
    grade: 'k',
    standards: ['K.CC.A.1', 'K.CC.A.2'],
    focus: 'counting',
    prerequisites: ['next-number'],
    sticker: 'locomotive',
    compact: 'slow',
    missing: true,
    write({ random, step, within }) {
      if (step > 1 && random.chance(0.3)) return hiddenNumber(10 * random.int(1, 7), 10, random.int(2, 3))
      return hiddenNumber(within([4, 14], [15, 46], [47, 97]), 1, random.int(1, 3))
    },
  }),
  defineSkill({
    id: 'compare-groups',
    grade: 'k',
    standards: ['K.CC.C.6'],
    focus: 'counting',
    prerequisites: ['more-and-fewer', 'count-to-10'],
    sticker: 'watermelon',
    write({ random, by, within, say }) {
      const [picture = 'star', otherPicture = 'duck'] = random.shuffle(COUNTING_PICTURES)
      const count = within([3, 5], [4, 7], [6, 9])
      const gap = by(2, random.int(2, 3), 1)
      const counts = { more: count + gap, fewer: count - gap, same: count }
      const wanted = random.pick(['more', 'fewer', 'same'] as const)
      const other = counts[wanted]
      const model = frames([count], { picture })
      const wrong = Object.values(counts).filter((each) => each !== other)
      return {
        words: say(wanted),
        figure: things(picture, [count]),
        ...oneOf(
          things(otherPicture, [other]),
          wrong.map((each) => {
            const group = things(otherPicture, [each])
            if (wanted === 'same') return gap === 1 ? ['miscounted', group] : group
            return each === count ? group : ['opposite-picked', group]
          }),
        ),
        hint: say('look', { wanted }),
        model,
        workedSteps: [
          { say: say('counted', { count }), show: { ...model, counted: count } },
          say('means', { wanted, count }),
          { say: say('found', { other, wanted }), show: plates([count, other]) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'compare-numerals',
    grade: 'k',
    standards: ['K.CC.C.7'],
    focus: 'counting',
    prerequisites: ['know-numerals'],
    sticker: 'crocodile',
    compact: 'slow',
    write({ random, step, by, say }) {
      const pool = by(run(1, 6), run(1, 10), run(random.int(4, 7), 4))
      const [a = 0, b = 0, c = 0] = random.shuffle(pool)
      const [small = 0, middle = 0, large = 0] = [a, b, c].sort((x, y) => x - y)
      const line = lineFrom(1, 10)
      const marked = { ...line, points: [a, b, c].map((number) => ({ at: number - 1 })) }
      const wanted = step > 1 && random.chance(0.5) ? 'smallest' : 'biggest'
      const [right, opposite] = wanted === 'biggest' ? [large, small] : [small, large]
      return {
        words: say(wanted),
        ...oneOf(String(right), [['opposite-picked', String(opposite)], String(middle)]),
        hint: say('hop', { a, b, c, wanted }),
        model: { ...line, frog: 0 },
        workedSteps: [
          { say: say('find', { a, b, c }), show: marked },
          { say: say('found', { right, wanted }), show: { ...marked, frog: right - 1 } },
        ],
      }
    },
  }),
  defineSkill({
    id: 'count-to-120',
    grade: '1',
    standards: ['1.NBT.A.1'],
    focus: 'counting',
    prerequisites: ['count-on-to-100'],
    sticker: 'bus',
    compact: 'slow',
    missing: true,
    write({ random, by, within }) {
      const start = by(
        10 * random.int(2, 9) + random.int(1, 6),
        10 * random.int(2, 8) + random.int(7, 9),
        random.int(97, 117),
      )
      return hiddenNumber(start, 1, within([1, 3], [1, 3], [0, 3]))
    },
  }),
  defineSkill({
    id: 'skip-count',
    grade: '2',
    standards: ['2.NBT.A.2'],
    focus: 'counting',
    prerequisites: ['count-to-120'],
    sticker: 'kangaroo',
    compact: 'slow',
    missing: true,
    write({ random, step, by, within }) {
      const jump = random.pick(by([5, 10], [5, 10, 100], [5, 10, 100]))
      const start =
        jump === 100
          ? random.int(100, 690)
          : jump === 10 && step > 1
            ? random.int(100, 960)
            : jump * within([1, 12], [20, 60], [60, 190])
      return hiddenNumber(start, jump, within([2, 3], [2, 3], [1, 2]))
    },
  }),
  defineSkill({
    id: 'odd-and-even',
    grade: '2',
    standards: ['2.OA.C.3'],
    focus: 'counting',
    prerequisites: ['count-to-20'],
    sticker: 'socks',
    write({ random, step, within, say }) {
      const truth = random.chance(0.5)
      const kind = random.pick(['even', 'odd'])
      const isEven = truth === (kind === 'even')
      const count = drawUntil(
        () => within([3, 10], [9, 20], [5, 20]),
        (drawn) => (drawn % 2 === 0) === isEven,
      )
      const half = Math.floor(count / 2)
      const sharing = (each: number) => ({ ...plates([each, each]), pile: count - 2 * each })
      return {
        ...(step < 3
          ? { words: say('shown', { kind }), figure: { kind: 'tenFrames', counts: [count, 0] } }
          : { words: say('ask', { count, kind }) }),
        ...yesOrNo(truth),
        hint: say('share'),
        model: sharing(0),
        workedSteps: [
          { say: say('pairs'), show: sharing(1) },
          { say: say('shared', { half }), show: sharing(half) },
          say(isEven ? 'even' : 'odd', { count, half }),
        ],
      }
    },
  }),
]
