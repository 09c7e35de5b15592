// Stories of equal groups and of comparing, in one step or several.
import { literal, type Phrase } from '../../../text/phrase.ts'
import { bars, type BarModel } from '../../figures/manipulatives/bar-model.ts'
import { equation } from '../../math/expressions.ts'
import { drawPair } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { jumpsThatFit } from '../methods/dividing-strategies.ts'
import { divisionFact, timesFact } from '../methods/multiplying.ts'
import { told } from '../methods/story-plots.ts'
import { barOf, equalParts, part, unknown } from './models.ts'
import { defineSkill } from './strand.ts'
import { cast } from '../things.ts'

function multiplying(groups: number, size: number, structure: BarModel, why: Phrase): NumberDraft {
  const fact = timesFact(groups, size)
  const { answer, mistakes, nearMisses, errorHints } = fact
  const story = {
    structure,
    equation: `${groups} × ${size} = ?`,
    others: [
      ['factors-added', `${groups} + ${size} = ?`],
      `${Math.max(groups, size)} ÷ ${Math.min(groups, size)} = ?`,
    ],
  } as const
  return {
    answer,
    mistakes,
    nearMisses,
    errorHints: { ...errorHints, 'factors-added': why },
    ...told(story, why, fact),
  }
}

function dividing(answer: number, divisor: number, structure: BarModel, why: Phrase): NumberDraft {
  const [fact, total] = [divisionFact(answer, divisor), answer * divisor]
  const story = {
    structure,
    equation: `${total} ÷ ${divisor} = ?`,
    others: [
      ['multiplied-instead', `${total} × ${divisor} = ?`],
      ['subtracted-to-divide', `${total} − ${divisor} = ?`],
    ],
  } as const
  return {
    answer,
    mistakes: [['multiplied-instead', total * divisor], ...(fact.mistakes ?? [])],
    errorHints: { 'multiplied-instead': why, 'subtracted-to-divide': why },
    ...told(story, why, fact),
  }
}

/** One group, and a stretch for the unknown number of others. */
const groupsIn = (total: number, size: number, name: Phrase) => ({
  ...barOf([part(size, { look: 'second' }), part(total - size, { label: '…' })]),
  name,
})

/** With two and two, adding gives what multiplying does, so the wrong equation would be right. */
const notBothTwo = (a: number, b: number) => a * b > 4

export const MULTIPLY_AND_DIVIDE_STORIES = [
  defineSkill({
    id: 'times-stories',
    grade: '3',
    standards: ['3.OA.A.3'],
    focus: 'multiplication',
    prerequisites: ['times-tables', 'equal-groups'],
    sticker: 'package',
    write({ random, within, say }) {
      const [groups, size] = drawPair(
        () => within([2, 5], [3, 6], [6, 9]),
        () => within([2, 5], [5, 10], [6, 9]),
        notBothTwo,
      )
      const [plot, values] = [random.pick(['boxes', 'rows']), { ...cast(random), groups, size }]
      return {
        words: say(plot, values),
        ...multiplying(groups, size, bars(barOf(equalParts(groups, size), '?')), say(`${plot}Why`, values)),
      }
    },
  }),
  defineSkill({
    id: 'division-stories',
    grade: '3',
    standards: ['3.OA.A.3', '3.OA.A.2'],
    focus: 'division',
    prerequisites: ['division-facts'],
    sticker: 'shopping-bags',
    write({ random, by, within, say }) {
      const [answer, size] = drawPair(
        () => within([2, 6], [3, 9], [5, 9]),
        () => within([2, 5], [3, 5], [6, 9]),
        notBothTwo,
      )
      const total = answer * size
      const [plot, values] = [
        by('share', 'bags', random.pick(['share', 'bags'])),
        { ...cast(random), total, size },
      ]
      const bar =
        plot === 'share' ? barOf(equalParts(size, answer, '?')) : groupsIn(total, size, say('bagsBar'))
      return {
        words: say(plot, values),
        ...dividing(answer, size, bars({ ...bar, total: String(total) }), say(`${plot}Why`, values)),
      }
    },
  }),
  defineSkill({
    id: 'two-step-stories',
    grade: '3',
    standards: ['3.OA.D.8'],
    focus: 'algebra',
    prerequisites: ['times-stories', 'subtracting-stories-to-100'],
    sticker: 'footprints',
    write({ random, step, by, say }) {
      const [groups, size, more] = [random.int(3, 6), random.int(4, 9), random.int(2, 7)]
      const product = groups * size
      const [plot, total] = [by('extra', 'gives', 'keeps'), product + more]
      const values = { ...cast(random), groups, size, more, total }
      const asked = { words: say(plot, values), hint: say(`${plot}Hint`, values) }
      if (step === 3) {
        const shared = (label: string) =>
          bars(barOf([part(more, { look: 'second' }), ...equalParts(groups, size, label)], total))
        return {
          ...asked,
          answer: size,
          mistakes: [['stopped-early', product]],
          story: {
            structure: shared('?'),
            equation: `(${total} − ${more}) ÷ ${groups} = ?`,
            others: [
              ['stopped-early', `${total} − ${more} = ?`],
              ['added-instead', `(${total} + ${more}) ÷ ${groups} = ?`],
            ],
          },
          errorHints: { 'added-instead': asked.hint },
          model: shared('?'),
          workedSteps: [
            {
              say: say('rest', { more, sum: equation(total, '−', more) }),
              show: bars(barOf(equalParts(groups, size, '?'), product)),
            },
            {
              say: say('share', { groups, sum: equation(product, '÷', groups) }),
              show: shared(String(size)),
            },
          ],
        }
      }
      const [sign, opposite, error] =
        step === 1 ? (['+', '−', 'subtracted-instead'] as const) : (['−', '+', 'added-instead'] as const)
      const change = step === 1 ? more : -more
      const loose = part(more, { look: step === 1 ? 'second' : 'takenAway' })
      const structure =
        step === 1
          ? bars(barOf([...equalParts(groups, size), loose], '?'))
          : bars(barOf(equalParts(groups, size)), barOf([unknown(product - more), loose]))
      const packed = bars(
        step === 1 ? barOf([part(product), loose], '?') : barOf([unknown(product - more), loose], product),
      )
      return {
        ...asked,
        answer: product + change,
        mistakes: [
          ['stopped-early', product],
          [error, product - change],
        ],
        errorHints: { [error]: asked.hint },
        story: {
          structure,
          equation: `${groups} × ${size} ${sign} ${more} = ?`,
          others: [
            [error, `${groups} × ${size} ${opposite} ${more} = ?`],
            ['factors-added', `${groups} + ${size} ${sign} ${more} = ?`],
          ],
        },
        model: structure,
        workedSteps: [
          { say: say('packs', { sum: equation(groups, '×', size) }), show: packed },
          say(step === 1 ? 'loose' : 'given', { more, sum: equation(product, sign, more) }),
        ],
      }
    },
  }),
  defineSkill({
    id: 'times-as-many',
    grade: '4',
    standards: ['4.OA.A.1', '4.OA.A.2'],
    focus: 'multiplication',
    prerequisites: ['times-stories', 'division-facts'],
    sticker: 'sauropod',
    write({ random, step, by, within, say }) {
      const [times, small] = [random.int(3, 8), within([3, 9], [4, 12], [4, 12])]
      const [plot, large] = [by('bare', 'larger', 'smaller'), times * small]
      const values = { ...cast(random), times, small, large }
      const label = step === 3 ? '?' : String(small)
      const named = (name: string) => (step === 1 ? {} : { name: literal(name) })
      const structure = bars(
        { ...barOf([part(small, { label, look: 'second' })]), ...named(values.child) },
        { ...barOf(equalParts(times, small, label), step === 3 ? large : '?'), ...named(values.friend) },
      )
      const why = say(`${plot}Why`, values)
      return {
        words: say(plot, values),
        ...(step < 3 ? multiplying(times, small, structure, why) : dividing(small, times, structure, why)),
      }
    },
  }),
  defineSkill({
    id: 'remainder-stories',
    grade: '4',
    standards: ['4.OA.A.3'],
    focus: 'division',
    prerequisites: ['remainders', 'two-step-stories'],
    sticker: 'minibus',
    write({ random, by, say }) {
      const [size, quotient, b] = [random.int(6, 9), random.int(4, 9), random.int(5, 10)]
      const left = random.int(1, size - 1)
      const total = size * quotient + left
      const [plot, a] = [by('full', 'left', 'vans'), total - b]
      const values = { ...cast(random), a, b, size, quotient, left, more: quotient + 1 }
      const story = {
        structure: bars(
          barOf([part(a), part(b, { look: 'second' })]),
          groupsIn(total, size, say(`${plot}Bar`)),
        ),
        equation: `(${a} + ${b}) ÷ ${size} = ?`,
        others: [['multiplied-instead', `(${a} + ${b}) × ${size} = ?`], `(${a} − ${b}) ÷ ${size} = ?`],
      } as const
      const fitting = jumpsThatFit(total, size)
      const opening = say('total', { size, sum: equation(a, '+', b) })
      const method = told(story, opening, fitting)
      return {
        words: say(plot, values),
        answer: by(quotient, left, quotient + 1),
        mistakes: [
          ['stopped-early', total],
          ['remainder-mishandled', by(quotient + 1, quotient, quotient)],
        ],
        errorHints: { 'remainder-mishandled': say(`${plot}Slip`) },
        ...method,
        hint: say(`${plot}Hint`, values),
        workedSteps:
          plot === 'left' ? method.workedSteps : [...method.workedSteps, say(`${plot}Why`, values)],
      }
    },
  }),
]
