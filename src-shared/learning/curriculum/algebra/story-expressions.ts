// Turning a story into an expression with a letter in it.
import { bars, type BarModel } from '../../figures/manipulatives/bar-model.ts'
import { twoDifferent } from '../../math/numbers.ts'
import { oneOf } from '../../questions/draft.ts'
import { cast } from '../things.ts'
import { equalParts } from './bars.ts'
import { defineSkill } from './strand.ts'

/** The width of `x`, where a plain number's is one. */
const WIDE = 2

type Reason = 'joined' | 'taken' | 'repeated' | 'shared' | 'eachGrows'

/** What the story does next, the expression so far, and its picture with that or a `?` on it. */
type Stage = readonly [Reason, expression: string, picture: (label: string) => BarModel]

interface Plot {
  stages: readonly [Stage] | readonly [Stage, Stage]
  wrong: Parameters<typeof oneOf>[1]
}

function plots(a: number, b: number) {
  const boxes = equalParts(a, 'x', WIDE)
  const adding = (parts: typeof boxes) => (total: string) =>
    bars({ parts: [...parts, { size: 1, label: String(b), look: 'second' }], total })
  const taking = (total: string) => (label: string) =>
    bars({
      parts: [
        { size: 2 * WIDE, label },
        { size: 1, label: String(b), look: 'takenAway' },
      ],
      total,
    })
  // One share stands on its own, since its expression is too long to write inside it.
  const sharing = (total: string) => (label: string) =>
    bars({ parts: equalParts(a, null), total }, { parts: equalParts(1, null), total: label })
  const filled: Stage = ['repeated', `${a}x`, (total) => bars({ parts: boxes, total })]
  const lost: Stage = ['taken', `x − ${b}`, taking('x')]
  const oneBox = adding(equalParts(1, 'x', WIDE))
  return {
    more: {
      stages: [['joined', `x + ${b}`, oneBox]],
      wrong: [['subtracted-instead', `x − ${b}`], `${b}x`, `${b} − x`],
    },
    fewer: {
      stages: [lost],
      wrong: [['order-swapped', `${b} − x`], ['added-instead', `x + ${b}`], `x ÷ ${b}`],
    },
    groups: { stages: [filled], wrong: [['factors-added', `x + ${a}`], `x ÷ ${a}`, `x − ${a}`] },
    shares: {
      stages: [['shared', `x ÷ ${a}`, sharing('x')]],
      wrong: [
        ['order-swapped', `${a} ÷ x`],
        ['multiplied-instead', `${a}x`],
        ['subtracted-to-divide', `x − ${a}`],
      ],
    },
    groupsAndMore: {
      stages: [filled, ['joined', `${a}x + ${b}`, adding(boxes)]],
      wrong: [['factors-added', `x + ${a} + ${b}`], `${a}(x + ${b})`, `${b}x + ${a}`],
    },
    groupsAndFewer: {
      stages: [filled, ['taken', `${a}x − ${b}`, taking(`${a}x`)]],
      wrong: [['order-swapped', `${b} − ${a}x`], `${a}(x − ${b})`, `${b}x − ${a}`],
    },
    moreInEach: {
      stages: [
        ['eachGrows', `x + ${b}`, oneBox],
        ['repeated', `${a}(x + ${b})`, (total) => bars({ parts: equalParts(a, `x + ${b}`), total })],
      ],
      wrong: [['part-not-multiplied', `${a}x + ${b}`], `${b}(x + ${a})`, `${b}x + ${a}`],
    },
    restShared: {
      stages: [lost, ['shared', `(x − ${b}) ÷ ${a}`, sharing(`x − ${b}`)]],
      wrong: [
        ['left-to-right', `x − ${b} ÷ ${a}`],
        ['order-swapped', `${a} ÷ (x − ${b})`],
        `x ÷ ${a} − ${b}`,
      ],
    },
  } satisfies Record<string, Plot>
}

export const STORY_EXPRESSIONS = [
  defineSkill({
    id: 'write-expressions',
    grade: '6',
    standards: ['6.EE.B.6'],
    focus: 'algebra',
    prerequisites: ['words-to-expressions', 'substitute'],
    sticker: 'fountain-pen',
    write({ random, by, say }) {
      const [a, b] = twoDifferent(() => random.int(2, 6))
      const key = random.pick(
        by(
          ['more', 'fewer', 'groups', 'shares'],
          ['groupsAndMore', 'groupsAndFewer'],
          ['moreInEach', 'restShared'],
        ),
      )
      const { stages, wrong }: Plot = plots(a, b)[key]
      const [first, last = first] = stages
      const [[opening, , firstPicture], [, right]] = [first, last]
      const values = { ...cast(random), a, b }
      return {
        words: say(key, values),
        ...oneOf(right, wrong),
        // Either amount can be shared out evenly.
        hint: say('pretend', { tried: key === 'restShared' ? 5 * a + b : 5 * a }),
        errorHints: {
          'factors-added': say('equalGroups'),
          'part-not-multiplied': say('everyBox', values),
          'left-to-right': say('restFirst', values),
        },
        model: firstPicture('?'),
        workedSteps: [
          say(opening === 'repeated' || opening === 'eachGrows' ? 'inEach' : 'start', values),
          ...stages.map(([reason, expression, picture]) => ({
            say: say(reason, { a, b, expression }),
            show: picture(expression),
          })),
        ],
      }
    },
  }),
]
