// Measuring length, and changing units.
import { oneOf } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import type { Figure } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { countingBy, countingTo, miscounts } from '../methods/counting.ts'
import { asMixed, decimal, exact, ratio, run, unround, written } from '../../math/numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const units = skillsSection('units')

const { phrase } = skillsSection('family-length')

type UnitName = Parameters<typeof units.phrase>[0]
const METRIC = [
  ['m', 100, 'cm'],
  ['km', 1000, 'm'],
  ['kg', 1000, 'g'],
  ['L', 1000, 'mL'],
] as const
const OTHER = [
  ['ft', 12, 'in'],
  ['h', 60, 'min'],
  ['min', 60, 's'],
  ['lb', 16, 'oz'],
] as const

function converting(amount: string, from: UnitName, to: UnitName, extra = 0) {
  return {
    math: phrase(extra ? 'mixed' : 'convert', {
      amount,
      extra,
      from: units.phrase(from),
      to: units.phrase(to),
    }),
    spoken: phrase(extra ? 'aloudMixed' : 'aloud', {
      amount,
      extra,
      from: phrase('units', { unit: from }),
      to: phrase('units', { unit: to }),
    }),
  }
}

const rateOf = (large: UnitName, size: number, small: UnitName) =>
  phrase('rate', { large: phrase('unit', { unit: large }), size, small: phrase('units', { unit: small }) })

export const LENGTH = [
  defineSkill({
    id: 'longer-or-shorter',
    grade: 'k',
    standards: ['K.MD.A.2'],
    focus: 'measurement',
    prerequisites: ['long-and-short'],
    sticker: 'snake',
    write({ random, by, say }) {
      const wanted = by('longer', 'shorter', random.pick(['longer', 'shorter']))
      const [length, gap] = [random.int(12, 16), by(3, 3, 2) * (wanted === 'longer' ? 1 : -1)]
      const pencil = (long: number): Figure => ({
        kind: 'pencil',
        length: long,
        room: 22,
        cubes: false,
        colour: anyColour(random),
      })
      return {
        words: say(wanted),
        figure: pencil(length),
        ...oneOf(
          pencil(length + gap * by(2, 2, 1)),
          [1, 2].map((times) => ['opposite-picked', pencil(length - gap * times)]),
        ),
        workedSteps: [say('ends', { wanted })],
      }
    },
  }),
  defineSkill({
    id: 'measure-with-cubes',
    grade: '1',
    standards: ['1.MD.A.2'],
    focus: 'measurement',
    prerequisites: ['longer-or-shorter', 'count-to-20'],
    sticker: 'pencil',
    compact: 'slow',
    write({ random, within, say }) {
      const length = within([3, 6], [7, 10], [11, 14])
      return {
        words: say('ask'),
        figure: { kind: 'pencil', length, room: length, cubes: true, colour: anyColour(random) },
        answer: length,
        mistakes: miscounts(length),
        workedSteps: [countingTo(length)],
      }
    },
  }),
  defineSkill({
    id: 'read-a-ruler',
    grade: '2',
    standards: ['2.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['measure-with-cubes'],
    sticker: 'crayon',
    write({ random, within, say }) {
      const unit = random.pick(['cm', 'in'] as const)
      const start = within([0, 0], [1, 1], [2, 4])
      const answer = random.int(3, (unit === 'cm' ? 12 : 9) - start)
      const end = start + answer
      return {
        words: say('ask', { unit }),
        figure: { kind: 'ruler', unit, length: unit === 'cm' ? 12 : 9, marksPerUnit: 1, start, end },
        answer,
        mistakes: [
          ['start-ignored', end],
          ['marks-counted', answer + 1],
        ],
        workedSteps: [say('ends', { start, end }), ...(start > 0 ? [equation(end, '−', start)] : [])],
      }
    },
  }),
  defineSkill({
    id: 'number-lines',
    grade: '2',
    standards: ['2.MD.B.6'],
    focus: 'counting',
    prerequisites: ['count-to-120'],
    sticker: 'cricket',
    write({ random, by, within, say }) {
      const jump = by(1, random.pick([5, 10]), 2)
      const start = jump === 10 ? 0 : 10 * within([0, 9], [0, 5], [0, 8])
      const dot = random.pick([1, 2, 3, 4, 6, 7, 8, 9])
      const from = dot - (dot % 5)
      return {
        words: say('ask'),
        figure: {
          kind: 'numberLine',
          dot,
          labels: run(0, 11).map((mark) => (mark % 5 === 0 ? String(start + mark * jump) : null)),
        },
        answer: start + dot * jump,
        spacing: jump,
        mistakes: [
          ['scale-ignored', start + from * jump + (dot % 5)],
          ['marks-counted', start + (dot + 1) * jump],
        ],
        workedSteps: [countingBy(jump, start + from * jump, (dot % 5) + 1)],
      }
    },
  }),
  defineSkill({
    id: 'fractions-of-an-inch',
    grade: '3',
    standards: ['3.MD.B.4'],
    focus: 'measurement',
    prerequisites: ['read-a-ruler', 'fractions-on-a-line'],
    sticker: 'paintbrush',
    write({ random, by, within, say }) {
      const [marks, inches] = [by(2, 4, 4), within([0, 0], [0, 0], [1, 3])]
      const start = inches * marks
      const [whole, parts] = [random.int(1, 6 - inches), random.int(1, marks - 1)]
      const answer = ratio(whole * marks + parts, marks)
      return {
        words: say('ask'),
        figure: {
          kind: 'ruler',
          unit: 'in',
          length: 7,
          marksPerUnit: marks,
          start,
          end: start + whole * marks + parts,
        },
        answer,
        notation: asMixed,
        spacing: ratio(1, marks),
        mistakes: start > 0 ? [['start-ignored', answer.add(inches)]] : [],
        workedSteps: [...(start ? [say('start', { inches })] : []), say('past', { whole, parts, marks })],
      }
    },
  }),
  defineSkill({
    id: 'large-units-to-small',
    grade: '4',
    standards: ['4.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['multiply-by-one-digit', 'read-a-ruler'],
    sticker: 'hourglass-done',
    compact: 'slow',
    write({ random, step, by }) {
      const [large, size, small] = random.pick(by(METRIC, OTHER, [METRIC[0], OTHER[0], OTHER[1]]))
      const [amount, extra] = [random.int(2, 9), step === 3 ? random.int(2, Math.min(size - 1, 45)) : 0]
      return {
        ...converting(String(amount), large, small, extra),
        answer: amount * size + extra,
        spacing: size,
        mistakes: [
          ['wrong-unit-size', amount * 10 + extra],
          ['wrong-unit-size', amount * 100 + extra],
          ['stopped-early', amount * size],
        ],
        workedSteps: [
          rateOf(large, size, small),
          equation(amount, '×', size),
          ...(extra ? [equation(amount * size, '+', extra)] : []),
        ],
      }
    },
  }),
  defineSkill({
    id: 'convert-units',
    grade: '5',
    standards: ['5.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['large-units-to-small', 'powers-of-ten'],
    sticker: 'test-tube',
    write({ random, step, by }) {
      const [large, size, small] = random.pick(by([...METRIC, ...OTHER], METRIC, METRIC))
      const many = step === 1 ? exact(random.int(3, 12)) : decimal(unround(random, [2, 95]), random.int(1, 2))
      const [amount, answer] = step === 2 ? [many, many.mul(size)] : [many.mul(size), many]
      return {
        ...(step === 2
          ? converting(written(amount), large, small)
          : converting(written(amount), small, large)),
        answer,
        spacing: by(1, 50, decimal(5, 2)),
        mistakes: [
          ['wrong-unit-size', answer.mul(10)],
          ['wrong-unit-size', answer.div(10)],
          ['wrong-unit-size', answer.mul(100)],
          ['wrong-unit-size', answer.div(100)],
        ],
        workedSteps: [rateOf(large, size, small), equation(amount, step === 2 ? '×' : '÷', size)],
      }
    },
  }),
]
