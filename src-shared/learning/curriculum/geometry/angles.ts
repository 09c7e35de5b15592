// Working out angles from the angles beside them.
import type { Random } from '../../../random.ts'
import type { Phrase } from '../../../text/phrase.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { triangleWithAngles } from '../../figures/geometry.ts'
import type { BarModel } from '../../figures/manipulatives/bar-model.ts'
import { equation } from '../../math/expressions.ts'
import { drawPair, drawUntil, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import type { Draft } from '../../questions/draft.ts'
import { barOf, type Teaching } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('missing-angles')
const triangles = skillsSection('triangle-angles').phrase

const IN_DEGREES = { unit: '°', spacing: 10, most: 180 } as const

/** Finds what is left of a total. `why` says what the angles make together. */
function remainderOf(total: number, known: readonly number[], why: Phrase): Teaching {
  const [used, left] = [sum(known), total - sum(known)]
  const model = barOf([...known, [left, '?']], total, '°')
  const gathering = {
    say: phrase('known', { sum: `${known.join(' + ')} = ${used}` }),
    show: barOf([used, [left, '?']], total, '°'),
  }
  return {
    model,
    workedSteps: [
      why,
      ...(known.length > 1 ? [gathering] : []),
      {
        say: phrase('left', { difference: equation(total, '−', used) }),
        show: barOf([...known, left], total, '°'),
      },
    ],
  }
}

function crossingLines(random: Random, size: number): Draft {
  const [isOpposite, beside] = [random.chance(0.5), 180 - size]
  const asked = {
    ...IN_DEGREES,
    words: phrase('ask'),
    figure: {
      kind: 'angles',
      from: 5 * random.int(1, 6),
      sizes: [size, beside, size, beside],
      labels: [`${size}°`, isOpposite ? null : '?', isOpposite ? '?' : null, null],
    },
    errorHints: { 'other-part': phrase('oppositeOrBeside') },
  } as const
  if (!isOpposite)
    return {
      ...asked,
      answer: beside,
      mistakes: [
        ['other-part', size],
        ['wrong-total-angle', Math.abs(90 - size)],
      ],
      hint: phrase('totalHint', { total: 180 }),
      ...remainderOf(180, [size], phrase('total', { total: 180 })),
    }
  const lines = (between: string | null, opposite: string): BarModel => ({
    kind: 'barModel',
    bars: [`${size}°`, opposite].flatMap(
      (label) =>
        barOf(
          [
            [size, label],
            [beside, between],
          ],
          180,
          '°',
        ).bars,
    ),
  })
  return {
    ...asked,
    answer: size,
    mistakes: [['other-part', beside]],
    hint: phrase('oppositeHint'),
    model: lines(null, '?'),
    workedSteps: [
      {
        say: phrase('between', { size, difference: equation(180, '−', size) }),
        show: lines(`${beside}°`, '?'),
      },
      {
        say: phrase('opposite', { difference: equation(180, '−', beside) }),
        show: lines(`${beside}°`, `${size}°`),
      },
    ],
  }
}

function acrossParallels(random: Random): Draft {
  const angle = random.pick([random.int(52, 75), random.int(105, 128)])
  const sizeAt = (place: number) => (place % 2 === 0 ? angle : 180 - angle)
  const given = random.int(0, 3)
  const asked = (given + random.int(1, 3)) % 4
  const [size, answer] = [sizeAt(given), sizeAt(asked)]
  const labels = run(0, 8).map((place) => (place === given ? `${size}°` : place === asked + 4 ? '?' : null))
  const line = (known: string | null, other: string | null) =>
    barOf(
      [
        [size, known],
        [180 - size, other],
      ],
      180,
      '°',
    )
  return {
    ...IN_DEGREES,
    words: triangles('parallel'),
    figure: { kind: 'transversal', angle, labels },
    answer,
    mistakes: [['other-part', 180 - answer]],
    errorHints: { 'other-part': triangles('wideOrNarrow') },
    hint: triangles('parallelHint', { size }),
    model: line(`${size}°`, null),
    workedSteps: [
      triangles('slide', { size }),
      {
        say:
          answer === size
            ? triangles('opposite', { size })
            : triangles('beside', { difference: equation(180, '−', size) }),
        show: line(`${size}°`, `${180 - size}°`),
      },
    ],
  }
}

export const ANGLES = [
  defineSkill({
    id: 'add-angles',
    grade: '4',
    standards: ['4.MD.C.7'],
    focus: 'geometry',
    prerequisites: ['kinds-of-angle', 'subtract-within-1000'],
    sticker: 'folding-hand-fan',
    write({ random, step, by, say }) {
      const a = by(5 * random.int(6, 14), 5 * random.int(5, 13), random.int(32, 78))
      const b = by(5 * random.int(6, 16), 90 - a, random.int(32, 88))
      const shared = {
        figure: { kind: 'angles', from: 0, sizes: [a, b], labels: [`${a}°`, step === 1 ? `${b}°` : '?'] },
        unit: '°',
        spacing: by(5, 5, 10),
      } as const
      const values = { a, b, whole: a + b }
      if (step === 1)
        return {
          ...shared,
          words: say('whole'),
          answer: a + b,
          mistakes: [['subtracted-instead', Math.abs(a - b)]],
          hint: say('wholeHint', values),
          model: barOf([a, b], '?', '°'),
          workedSteps: [
            say('turns', values),
            { say: say('add', { sum: equation(a, '+', b) }), show: barOf([a, b], a + b, '°') },
          ],
        }
      return {
        ...shared,
        words: say('part', values),
        answer: b,
        mistakes: [['added-instead', 2 * a + b]],
        hint: say('partHint', values),
        ...remainderOf(a + b, [a], say('parts', values)),
      }
    },
  }),
  defineSkill({
    id: 'angle-pairs',
    grade: '7',
    standards: ['7.G.B.5'],
    focus: 'geometry',
    prerequisites: ['add-angles', 'one-step-equations'],
    sticker: 'chopsticks',
    write({ random, step, by }) {
      const total = by(random.pick([90, 180]), 180, 180)
      const a = drawUntil(
        () => random.int(27, total - (step === 3 ? 100 : 27)),
        (drawn) => Math.abs(2 * drawn - total) > 8,
      )
      if (step === 2) return crossingLines(random, a)
      const known = step === 3 ? [a, random.int(30, 65)] : [a]
      const answer = total - sum(known)
      return {
        ...IN_DEGREES,
        words: phrase('ask'),
        figure: {
          kind: 'angles',
          from: 0,
          sizes: [...known, answer],
          labels: [...known.map((size) => `${size}°`), '?'],
        },
        answer,
        mistakes: [
          ['wrong-total-angle', Math.abs(270 - total - sum(known))],
          ['stopped-early', total - a],
        ],
        hint: phrase('totalHint', { total }),
        ...remainderOf(total, known, phrase('total', { total })),
      }
    },
  }),
  defineSkill({
    id: 'triangle-angles',
    grade: '8',
    standards: ['8.G.A.5'],
    focus: 'geometry',
    prerequisites: ['angle-pairs'],
    sticker: 'tent',
    write({ random, step, say }) {
      if (step === 3 && random.chance(0.5)) return acrossParallels(random)
      const [a, other] = drawPair(
        () => random.int(35, 70),
        () => random.int(35, 85),
        (x, y) => x + y < 140 && x + y !== 90,
      )
      const b = step === 2 ? a : other
      const top = 180 - a - b
      if (step === 3)
        return {
          ...IN_DEGREES,
          words: say('outside', { a, b }),
          answer: a + b,
          mistakes: [['stopped-early', top]],
          errorHints: { 'stopped-early': say('thatIsInside') },
          hint: say('outsideHint'),
          model: barOf([a, b, [top, null]], 180, '°'),
          workedSteps: [
            {
              say: say('third', { difference: `180 − ${a} − ${b} = ${top}` }),
              show: barOf([a, b, top], 180, '°'),
            },
            { say: say('line', { top }), show: barOf([[a + b, '?'], top], 180, '°') },
            {
              say: say('exterior', { difference: equation(180, '−', top) }),
              show: barOf([a + b, top], 180, '°'),
            },
          ],
        }
      const figure = {
        kind: 'shape',
        colour: anyColour(random),
        corners: triangleWithAngles(a, b),
        angles: step === 1 ? [`${a}°`, `${b}°`, '?'] : ['?', '?', `${top}°`],
      } as const
      if (step === 1)
        return {
          ...IN_DEGREES,
          words: phrase('ask'),
          figure,
          answer: top,
          mistakes: [
            ['stopped-early', a + b],
            ['stopped-early', 180 - a],
          ],
          hint: say('thirdHint', { a, b }),
          ...remainderOf(180, [a, b], say('total')),
        }
      return {
        ...IN_DEGREES,
        words: say('equal'),
        figure,
        answer: a,
        mistakes: [['stopped-early', 2 * a]],
        hint: say('equalHint', { top }),
        model: barOf([[a, '?'], [a, '?'], top], 180, '°'),
        workedSteps: [
          say('total'),
          { say: say('both', { difference: equation(180, '−', top) }), show: barOf([2 * a, top], 180, '°') },
          { say: say('each', { half: equation(2 * a, '÷', 2) }), show: barOf([a, a, top], 180, '°') },
        ],
      }
    },
  }),
]
