// Numbers below zero: what they mean, and their order.
import { equation } from '../../math/expressions.ts'
import { decimal, exact, run, twoDifferent, unround, written, type Exact } from '../../math/numbers.ts'
import { comparing, type NumberDraft } from '../../questions/draft.ts'
import { hops, lineFrom, lineThrough } from './lines.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('compare-signed-numbers')

/** A signed answer, whose opposite is always on offer to be mistaken for it. */
export function signed(answer: Exact, { mistakes = [], ...draft }: Omit<NumberDraft, 'answer'>): NumberDraft {
  const opposite = exact(answer).neg()
  const isNamed = mistakes.some(([, made]) => opposite.equals(made))
  return {
    ...draft,
    answer,
    least: 'any',
    mistakes: isNamed ? mistakes : [...mistakes, ['sign-mistaken', opposite]],
  }
}

/** The steps that put two values on a line and read off their order. The left one may be written another way. */
function byPosition(left: string, a: Exact, b: Exact, { line, pointAt }: ReturnType<typeof lineThrough>) {
  const order = exact(a).compare(b)
  const comparison = `${left} ${order < 0 ? '<' : order > 0 ? '>' : '='} ${written(b)}`
  const below = String(exact(a).lt(0) && exact(b).lt(0))
  return [
    {
      say: phrase('placed', { below, a: written(a), b: written(b) }),
      show: { ...line, points: (order === 0 ? [a] : [a, b]).map(pointAt) },
    },
    phrase(order === 0 ? 'same' : 'right', { greater: written(order < 0 ? b : a), comparison }),
  ]
}

/** The marks of the line that has a dot on it: zero's place, and the spaces between its numbers. */
const DOT_LINE = { marks: 13, zero: 8, spaces: 4 }

export const SIGNED_NUMBERS = [
  defineSkill({
    id: 'below-zero',
    grade: '6',
    standards: ['6.NS.C.6', '6.NS.C.5'],
    focus: 'counting',
    prerequisites: ['number-lines'],
    sticker: 'thermometer',
    write({ random, step, say }) {
      if (step === 1) {
        const [plot, size] = [random.pick(['diver', 'cold', 'owes', 'hill']), random.int(5, 30)]
        const answer = plot === 'hill' ? size : -size
        const { line, at, pointAt } = lineThrough([-size, size], 5)
        return signed(answer, {
          words: say('story', { plot, size }),
          spacing: size,
          hint: say('storyHint', { plot }),
          model: { ...line, frog: at(0) },
          workedSteps: [
            { say: say('sides', { plot }), show: { ...line, points: [{ at: at(0) }] } },
            {
              say: say('side', { size, answer, left: String(answer < 0) }),
              show: {
                ...line,
                points: [pointAt(answer)],
                jumps: [{ from: at(0), to: at(answer), label: String(size) }],
              },
            },
          ],
        })
      }
      const { marks, zero, spaces } = DOT_LINE
      const size = step === 2 ? exact(random.pick([1, 2, 5])) : decimal(random.pick([25, 50]), 2)
      const away = random.pick([-7, -6, -5, -3, -2, -1, 1, 3])
      const [answer, dot] = [size.mul(away), zero + away]
      const labelled = run(0, marks).filter((at) => at % spaces === 0)
      const line = { ...lineFrom(size.mul(-zero), marks, size), labelled, points: [{ at: dot, label: '?' }] }
      const labels = line.marks.map((mark, at) => (labelled.includes(at) ? mark : null))
      const hopped = { ...line, jumps: hops(zero, dot), frog: dot }
      const next = written(size.mul(spaces))
      return signed(answer, {
        words: say('dot'),
        figure: { kind: 'numberLine', labels, dot },
        spacing: size,
        mistakes: [['scale-ignored', away]],
        hint: say('dotHint', { next }),
        model: { ...line, frog: zero },
        workedSteps: [
          {
            say: say('scale', { spaces, next, size: written(size) }),
            show: { ...line, jumps: hops(zero, zero + spaces) },
          },
          { say: say('marks', { marks: Math.abs(away), left: String(away < 0) }), show: hopped },
          {
            say: say('far', { distance: equation(Math.abs(away), '×', size), answer: written(answer) }),
            show: { ...hopped, points: [{ at: dot, label: written(answer) }] },
          },
        ],
      })
    },
  }),
  defineSkill({
    id: 'compare-signed-numbers',
    grade: '6',
    standards: ['6.NS.C.7'],
    focus: 'counting',
    prerequisites: ['below-zero'],
    sticker: 'snowflake',
    compact: 'slow',
    write({ random, step, by, say }) {
      if (step === 3) {
        const size = random.int(4, 15)
        const right = random.pick([
          size,
          size + random.int(1, 3),
          random.pick([-size, size - random.int(1, 3)]),
        ])
        const through = lineThrough([-size, size, right])
        const { line, at, pointAt } = through
        const model = { ...line, points: [pointAt(-size)] }
        return {
          ...comparing([`|−${size}|`, size], [written(right), right], []),
          hint: say('barsHint', { size, right }),
          model,
          workedSteps: [
            {
              say: say('distance', { size }),
              show: { ...model, jumps: [{ from: at(0), to: at(-size), label: String(size) }] },
            },
            ...byPosition(`|−${size}|`, size, right, through),
          ],
        }
      }
      const [x, y] = twoDifferent(() => by(random.int(-12, 5), -unround(random, [5, 45]), 0))
      const [a, b] = [decimal(x, step - 1), decimal(y, step - 1)]
      const [left, right] = [written(a), written(b)]
      const through = lineThrough([a, b, 0], decimal(1, step - 1))
      // Only where the sizes are in the opposite order would a child who ignores the signs go wrong.
      const sizesMislead = (Math.abs(x) - Math.abs(y)) * (x - y) < 0
      return {
        ...comparing([left, a], [right, b], [], sizesMislead ? 'signs-ignored' : undefined),
        hint: say('find', { left, right }),
        errorHints: { 'signs-ignored': say('sizes') },
        model: through.line,
        workedSteps: byPosition(left, a, b, through),
      }
    },
  }),
]
