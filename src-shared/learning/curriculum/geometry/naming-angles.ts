// Naming lines and angles, and measuring angles.
import type { Random } from '../../../random.ts'
import type { Point } from '../../figures/figure.ts'
import { toward } from '../../figures/geometry.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { equation } from '../../math/expressions.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { among, type Draft } from '../../questions/draft.ts'
import { barOf } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const naming = skillsSection('kinds-of-angle').phrase
const measuring = skillsSection('read-a-protractor').phrase

const KINDS = ['acute', 'right', 'obtuse'] as const
/** By how many arrows each has. */
const STRAIGHT = ['segment', 'ray', 'line'] as const
const PAIRS = ['parallel', 'perpendicular', 'neither'] as const

const through = (middle: Point, degrees: number): [Point, Point] => [
  toward(degrees, -2.6, middle),
  toward(degrees, 2.6, middle),
]

function nameStraight(random: Random): Draft {
  const arrows = random.int(0, 2)
  return {
    words: naming('called'),
    figure: { kind: 'lines', lines: [{ ends: through([0, 0], 15 * random.int(0, 23)), arrows }] },
    ...among(
      STRAIGHT.map((name) => naming(name)),
      arrows,
    ),
    hint: naming('endsHint'),
    workedSteps: [naming('ends'), naming('endsSeen', { arrows })],
  }
}

function namePair(random: Random): Draft {
  const [pair, degrees] = [random.pick(PAIRS), 15 * random.int(0, 11)]
  const between = { parallel: 0, perpendicular: 90, neither: 5 * random.int(7, 11) }[pair]
  const gap = pair === 'parallel' ? 0.8 : 0
  const ends = [
    through(toward(degrees + 90, gap), degrees),
    through(toward(degrees - 90, gap), degrees + between),
  ]
  return {
    words: naming('pair'),
    figure: { kind: 'lines', lines: ends.map((each) => ({ ends: each, arrows: 2 })) },
    ...among(
      PAIRS.map((name) => naming(name)),
      PAIRS.indexOf(pair),
    ),
    hint: naming('pairHint'),
    workedSteps: [naming('pairMeans'), naming('pairSeen', { pair })],
  }
}

function partOfATurn(random: Random): Draft {
  const parts = random.pick([3, 4, 6, 9, 10, 12])
  const [shaded, each] = [random.int(2, Math.ceil(parts / 2)), 360 / parts]
  const turn = (label: string) =>
    barOf(
      run(0, parts).map((part) => [1, part < shaded ? label : null] as const),
      360,
      '°',
    )
  const values = { parts, shaded, each }
  return {
    words: measuring('turn', values),
    figure: { kind: 'parts', whole: 'circle', parts, shaded },
    answer: shaded * each,
    unit: '°',
    spacing: 10,
    mistakes: [
      ['stopped-early', each],
      ['wrong-total-angle', (shaded * each) / 2],
    ],
    errorHints: { 'wrong-total-angle': measuring('halfTurn') },
    hint: measuring('turnHint', values),
    model: turn('?'),
    workedSteps: [
      measuring('fullTurn'),
      { say: measuring('onePart', { parts, share: equation(360, '÷', parts) }), show: turn(String(each)) },
      measuring('allParts', { shaded, all: equation(shaded, '×', each) }),
    ],
  }
}

/** The protractor's scale, laid out straight. */
const scaleFrom = (from: number): NumberLine => ({
  kind: 'numberLine',
  marks: run(0, 19, 10).map(String),
  labelled: run(0, 7, 3),
  frog: from / 10,
})

export const NAMING_ANGLES = [
  defineSkill({
    id: 'kinds-of-angle',
    grade: '4',
    standards: ['4.G.A.1'],
    focus: 'geometry',
    prerequisites: ['quadrilaterals'],
    sticker: 'boomerang',
    write({ random, step, within, say }) {
      if (step > 1 && random.chance(0.5)) return step === 2 ? nameStraight(random) : namePair(random)
      const kind = random.pick(KINDS)
      const size = 90 + (KINDS.indexOf(kind) - 1) * 5 * within([8, 13], [7, 13], [4, 7])
      return {
        words: say('ask'),
        figure: {
          kind: 'angles',
          from: step === 1 ? 0 : 15 * random.int(1, 23),
          sizes: [size],
          labels: [null],
        },
        ...among(
          KINDS.map((each) => say(each)),
          KINDS.indexOf(kind),
        ),
        hint: say('angleHint'),
        workedSteps: [say('means'), say('why', { kind })],
      }
    },
  }),
  defineSkill({
    id: 'read-a-protractor',
    grade: '4',
    standards: ['4.MD.C.6', '4.MD.C.5'],
    focus: 'measurement',
    prerequisites: ['kinds-of-angle', 'number-lines'],
    sticker: 'sunrise',
    write({ random, step, by, within, say }) {
      if (step === 2 && random.chance(0.4)) return partOfATurn(random)
      const from = 10 * within([0, 0], [0, 0], [1, 5])
      const size = drawUntil(
        () => 10 * random.int(2, by(16, 16, 12)) + by(0, 5, 0),
        (drawn) => drawn !== 90,
      )
      const to = from + size
      const jump = (label: string) => ({
        ...scaleFrom(from),
        jumps: [{ from: from / 10, to: to / 10, label }],
      })
      return {
        words: say('ask'),
        figure: { kind: 'angles', from, sizes: [size], labels: [null], protractor: true },
        answer: size,
        unit: '°',
        spacing: 10,
        most: 180,
        mistakes: [step === 3 ? ['start-ignored', to] : ['wrong-scale', 180 - size]],
        hint: say(by('zeroHint', 'halfwayHint', 'betweenHint')),
        // A model would crowd the protractor, so there is none until it has been read.
        workedSteps:
          step === 3
            ? [
                { say: say('rays', { from, to }), show: jump('?') },
                { say: say('between', { difference: equation(to, '−', from) }), show: jump(`${size}°`) },
              ]
            : [
                say('fromZero', { wide: String(size > 90) }),
                say(step === 1 ? 'crosses' : 'halfway', { to, before: to - 5, after: to + 5 }),
              ],
      }
    },
  }),
]
