// Reading rulers and number lines.
import type { Random } from '../../../random.ts'
import type { Figure } from '../../figures/figure.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { asMixed, drawUntil, ratio, run } from '../../math/numbers.ts'
import { building, type Draft } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { when } from './errors.ts'
import { compared, hopping, numberLine } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const reading = skillsSection('read-a-ruler').phrase
const lines = skillsSection('number-lines').phrase

const RULER_LENGTHS = { cm: 12, in: 9 }

/** A pencil of whole units, laid from `start`. */
export function pencilOnRuler(random: Random, start: number) {
  const unit = random.pick(['cm', 'in'] as const)
  const length = random.int(3, RULER_LENGTHS[unit] - start)
  const end = start + length
  const figure: Figure = { kind: 'ruler', unit, length: RULER_LENGTHS[unit], marksPerUnit: 1, start, end }
  const line = numberLine(run(0, RULER_LENGTHS[unit] + 1), {
    points: [{ at: start }, { at: end }],
    frog: start,
  })
  return { unit, length, end, figure, line }
}

/** An answer placed on `line`. The `errors` come first among the wrong marks, and its neighbours make up the rest. */
export function placing(
  random: Random,
  line: NumberLine,
  right: number,
  errors: readonly (readonly [Misconception, number])[] = [],
) {
  const at = (frog: number): NumberLine => ({ ...line, frog })
  const isWrong = (mark: number) => mark in line.marks && mark !== right && mark !== line.frog
  const named = errors.filter(([, mark]) => isWrong(mark))
  // The answer may lie at either end of the marks on offer, so the middle one is no better a guess.
  const middle = right + random.between(-2, 2)
  const others = run(0, line.marks.length)
    .filter((mark) => isWrong(mark) && named.every(([, other]) => other !== mark))
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))
  return building(line, at(right), [
    ...named.map(([error, mark]): [Misconception, NumberLine] => [error, at(mark)]),
    ...others.slice(0, 3).map(at),
  ])
}

const everyFifth = (start: number, jump: number) => numberLine(run(start, 11, jump), { labelled: [0, 5, 10] })

function numberOnLine(random: Random, start: number, jump: number): Draft {
  const line = everyFifth(start, jump)
  const dot = random.pick([1, 2, 3, 4, 6, 7, 8, 9])
  const [from, hops] = [dot - (dot % 5), dot % 5]
  const [known, answer] = [start + from * jump, start + dot * jump]
  const isPlaced = random.chance(0.5)
  const model = { ...line, frog: from, ...(!isPlaced && { points: [{ at: dot }] }) }
  const taught = {
    model,
    workedSteps: [
      lines('space', { known, next: known + 5 * jump, jump }),
      {
        say: lines('count', { known, numbers: run(known + jump, hops, jump).join(', ') }),
        show: hopping(model, from, dot, () => `+${jump}`),
      },
    ],
  }
  if (isPlaced)
    return {
      words: lines('place', { number: answer }),
      ...placing(random, line, dot, hops * jump < 5 ? [['scale-ignored', from + hops * jump]] : []),
      hint: lines('placeHint', { known, number: answer }),
      ...taught,
    }
  return {
    words: lines('ask'),
    figure: { kind: 'numberLine', dot, labels: line.marks.map((mark, at) => (at % 5 === 0 ? mark : null)) },
    answer,
    spacing: jump,
    mistakes: [['scale-ignored', known + hops]],
    hint: lines('readHint', { known }),
    ...taught,
  }
}

function jumpOnLine(random: Random): Draft {
  const [start, size, way] = [5 * random.int(2, 18), random.int(3, 7), random.pick([1, -1])]
  const from = way > 0 ? random.int(0, 10 - size) : random.int(size, 10)
  const to = from + way * size
  const line = { ...everyFifth(start, 1), frog: from }
  const values = { from: start + from, size, back: String(way < 0) }
  return {
    words: lines('jump', { sum: `${start + from} ${way > 0 ? '+' : '−'} ${size}` }),
    ...placing(random, line, to, [
      ['counted-the-start', to - way],
      [way > 0 ? 'subtracted-instead' : 'added-instead', from - way * size],
    ]),
    hint: lines('jumpHint', values),
    errorHints: { 'added-instead': lines('way', values), 'subtracted-instead': lines('way', values) },
    model: line,
    workedSteps: [
      lines('way', values),
      {
        say: lines('first', { ...values, next: start + from + way }),
        show: hopping(line, from, from + way, String),
      },
      { say: lines('lands', { size, to: start + to }), show: hopping(line, from, to, String) },
    ],
  }
}

export const RULERS = [
  defineSkill({
    id: 'read-a-ruler',
    grade: '2',
    standards: ['2.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['measure-with-cubes'],
    sticker: 'crayon',
    write({ random, within, say }) {
      // From the 1, reading the end and counting the marks would give the same wrong answer.
      const start = within([0, 0], [2, 3], [4, 5])
      const { unit, length, end, figure, line } = pencilOnRuler(random, start)
      return {
        words: say('ask', { unit }),
        figure,
        answer: length,
        mistakes: when(start > 0, ['start-ignored', end], ['marks-counted', length + 1]),
        hint: start > 0 ? say('offsetHint', { start }) : say('zeroHint'),
        errorHints: { 'start-ignored': say('offset', { start }) },
        model: line,
        workedSteps: [
          start > 0 ? say('offset', { start }) : say('zero'),
          { say: say('space', { unit }), show: hopping(line, start, start + 1, String) },
          { say: say('spaces', { start, end, length }), show: hopping(line, start, end, String) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'compare-lengths',
    grade: '2',
    standards: ['2.MD.A.4'],
    focus: 'measurement',
    prerequisites: ['read-a-ruler', 'subtract-within-20'],
    sticker: 'yarn',
    write({ random, step, within, say }) {
      const start = within([0, 0], [0, 0], [2, 4])
      const { unit, length, end, figure } = drawUntil(
        () => pencilOnRuler(random, start),
        (pencil) => step !== 2 || pencil.length > 4,
      )
      const string = step === 2 ? random.int(2, length - 1) : length + random.int(2, 8)
      const [long, short] = [Math.max(string, length), Math.min(string, length)]
      const drawn = (label: number | null, gap?: number) => {
        const pencil = { name: say('pencil'), size: length, label }
        const other = { name: say('string'), size: string, label: string }
        return step === 2 ? compared(pencil, other, gap) : compared(other, pencil, gap)
      }
      return {
        words: say(step === 2 ? 'pencilLonger' : 'stringLonger', { unit, string }),
        figure,
        answer: long - short,
        mistakes: [
          ['added-instead', long + short],
          ['stopped-early', length],
          ...when(start > 0 && string > end, ['start-ignored', string - end]),
        ],
        hint: say('measureFirst', { string }),
        errorHints: {
          'added-instead': say('together'),
          'stopped-early': say('onlyPencil'),
          'start-ignored': reading('offset', { start }),
        },
        model: drawn(null),
        workedSteps: [
          { say: say('measure', { start, end, length, unit }), show: drawn(length) },
          say('gap', { long, short }),
          { say: say('subtract', { long, short, gap: long - short }), show: drawn(length, long - short) },
        ],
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
    write({ random, step }) {
      if (step === 3) return jumpOnLine(random)
      const jump = step === 1 ? 1 : random.pick([2, 5, 10])
      return numberOnLine(random, 10 * random.int(0, 10 - jump), jump)
    },
  }),
  defineSkill({
    id: 'fractions-of-an-inch',
    grade: '3',
    standards: ['3.MD.B.4'],
    focus: 'measurement',
    prerequisites: ['read-a-ruler', 'fractions-on-a-line'],
    sticker: 'paintbrush',
    write({ random, step, by, within, say }) {
      const isPlotted = step > 1 && random.chance(0.5)
      const [marks, start] = [by(2, 4, 4), within([0, 0], [0, 0], [1, 3])]
      const [inches, parts] = [random.int(1, 6 - start), random.int(1, marks - 1)]
      const [answer, last] = [ratio(inches * marks + parts, marks), start + inches]
      const inParts = (from: number, wholes: number) =>
        numberLine(
          run(from * marks, wholes * marks + 1).map((mark) => asMixed(ratio(mark, marks))),
          { labelled: run(0, wholes + 1, marks) },
        )
      const lastInch = { ...inParts(last, 1), points: [{ at: parts }], frog: 0 }
      const taught = {
        figure: {
          kind: 'ruler',
          unit: 'in',
          length: 7,
          marksPerUnit: marks,
          start: start * marks,
          end: last * marks + parts,
        },
        hint: say('wholeFirst', { start }),
        errorHints: { 'start-ignored': reading('offset', { start }) },
        workedSteps: [
          { say: say('wholes', { start, last, inches }), show: lastInch },
          say('space', { marks }),
          {
            say: say('past', { parts, marks, last, length: asMixed(answer) }),
            show: hopping(lastInch, 0, parts, () => `1/${marks}`),
          },
        ],
      } as const
      if (!isPlotted)
        return {
          words: say('ask'),
          ...taught,
          model: lastInch,
          answer,
          notation: asMixed,
          spacing: ratio(1, marks),
          mistakes: when(start > 0, ['start-ignored', answer.add(start)]),
        }
      const first = inches - random.int(0, 1)
      const right = (inches - first) * marks + parts
      return {
        words: say('plot'),
        ...taught,
        ...placing(random, inParts(first, 3), right, [['start-ignored', right + start * marks]]),
      }
    },
  }),
]
