// The faces of solids, and shapes and solids that are made of simpler ones.
import type { Random } from '../../../random.ts'
import type { Figure, Piece, Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { rectangleAt, shifted, triangle, turned } from '../../figures/geometry.ts'
import { equation } from '../../math/expressions.ts'
import { run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import type { Draft } from '../../questions/draft.ts'
import {
  barOf,
  labelledShape,
  lineByLine,
  paperOf,
  productByPlaces,
  region,
  sideLabels,
  solidFigure,
} from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const surface = skillsSection('surface-area').phrase
const prisms = skillsSection('prisms-and-composites').phrase

/** Faces that match have the same colour. */
function boxNet(random: Random, [width, depth, height]: readonly [number, number, number]): Figure {
  const first = anyColour(random)
  const face = (at: Point, across: number, up: number, pair: number, ...sides: (number | null)[]): Piece => ({
    corners: rectangleAt(at, across, up),
    colour: width === depth && width === height ? first : first + pair,
    sides: sideLabels(sides),
  })
  return {
    kind: 'pieces',
    pieces: [
      face([-depth, 0], depth, height, 0, null, null, null, height),
      face([0, 0], width, height, 1),
      face([width, 0], depth, height, 0),
      face([width + depth, 0], width, height, 1),
      face([0, height], width, depth, 2, null, depth, width),
      face([0, -depth], width, depth, 2),
    ],
  }
}

function cubeSurface(random: Random): Draft {
  const edge = random.int(2, 10)
  const face = edge ** 2
  const faces = (label: string | null, total: number | string) =>
    barOf(
      run(0, 6).map(() => [1, label] as const),
      total,
    )
  return {
    words: surface('cubeNet'),
    figure: boxNet(random, [edge, edge, edge]),
    answer: 6 * face,
    spacing: 6,
    mistakes: [
      ['stopped-early', face],
      ['formulas-swapped', edge ** 3],
    ],
    errorHints: { 'formulas-swapped': surface('thatIsVolume'), 'stopped-early': surface('oneFace') },
    hint: surface('cubeHint'),
    model: faces(null, '?'),
    workedSteps: [
      surface('six'),
      { say: surface('face', { product: equation(edge, '×', edge) }), show: faces(String(face), '?') },
      { say: surface('allSix', { product: productByPlaces(6, face) }), show: faces(String(face), 6 * face) },
    ],
  }
}

function pyramidSurface(random: Random): Draft {
  const [edge, colour] = [2 * random.int(2, 5), anyColour(random)]
  const slant = edge / 2 + random.int(2, 4)
  const flap = shifted(triangle(edge, slant, edge / 2), [-edge / 2, edge / 2])
  const [base, each] = [edge ** 2, (edge * slant) / 2]
  const faces = (square: string | null, flaps: string | null, total: number | string) =>
    barOf([[base, square], ...run(0, 4).map(() => [each, flaps] as const)], total)
  return {
    words: surface('pyramidNet', { edge, slant }),
    figure: {
      kind: 'pieces',
      pieces: [
        { corners: rectangleAt([-edge / 2, -edge / 2], edge, edge), colour },
        ...run(0, 4, 90).map((degrees) => ({ corners: turned(flap, degrees), colour: colour + 1 })),
      ],
    },
    answer: base + 4 * each,
    spacing: 4,
    mistakes: [
      ['half-forgotten', base + 8 * each],
      ['stopped-early', 4 * each],
      ['stopped-early', base + each],
    ],
    errorHints: { 'half-forgotten': surface('flapIsHalf') },
    hint: surface('pyramidHint'),
    model: faces(null, null, '?'),
    workedSteps: [
      { say: surface('base', { product: equation(edge, '×', edge) }), show: faces(String(base), null, '?') },
      {
        say: surface('flap', { area: `${edge} × ${slant} ÷ 2 = ${each}` }),
        show: faces(String(base), String(each), '?'),
      },
      {
        say: surface('allFive', { sum: `${base} + 4 × ${each} = ${base + 4 * each}` }),
        show: faces(String(base), String(each), base + 4 * each),
      },
    ],
  }
}

function house(random: Random): Draft {
  const [width, wall, roof] = [2 * random.int(3, 6), random.int(3, 6), random.int(2, 5)]
  const corners: Point[] = [
    [0, 0],
    [width, 0],
    [width, wall],
    [width / 2, wall + roof],
    [0, wall],
  ]
  const [lower, upper, size] = [width * wall, (width * roof) / 2, Math.max(width, wall + roof)]
  const split = (...areas: number[]) =>
    paperOf(size, region(rectangleAt([0, 0], width, wall), areas[0]), region(corners.slice(2), areas[1]))
  return {
    words: prisms('wall'),
    figure: {
      ...labelledShape(random, corners, [width, wall]),
      height: { corner: 3, label: String(wall + roof) },
    },
    answer: lower + upper,
    spacing: 3,
    mistakes: [
      ['half-forgotten', lower + 2 * upper],
      ['stopped-early', lower],
    ],
    hint: prisms('wallHint'),
    model: paperOf(size, region(corners)),
    workedSteps: [
      { say: prisms('rectangle', { product: equation(width, '×', wall) }), show: split(lower) },
      prisms('roof', { difference: equation(wall + roof, '−', wall) }),
      { say: prisms('gable', { area: `${width} × ${roof} ÷ 2 = ${upper}` }), show: split(lower, upper) },
      prisms('both', { sum: equation(lower, '+', upper) }),
    ],
  }
}

function prismVolume(random: Random): Draft {
  const [width, depth, height] = [random.int(5, 9), random.int(5, 10), 2 * random.int(2, 4)]
  const end = (width * height) / 2
  return {
    words: prisms('volume'),
    figure: solidFigure(random, 'prism', [width, depth, height]),
    answer: end * depth,
    spacing: 10,
    mistakes: [
      ['half-forgotten', 2 * end * depth],
      ['stopped-early', end],
      ['factors-added', width + depth + height],
    ],
    errorHints: { 'half-forgotten': prisms('halfABox') },
    hint: prisms('volumeHint', { depth }),
    ...lineByLine(`? = (${width} × ${height} ÷ 2) × ${depth}`, [
      [prisms('slices')],
      [prisms('end', { area: `${width} × ${height} ÷ 2 = ${end}` }), `= ${end} × ${depth}`],
      [prisms('length', { depth, product: productByPlaces(depth, end) }), `= ${end * depth}`],
    ]),
  }
}

function prismSurface(random: Random): Draft {
  const [width, height, slope] = random.pick([
    [4, 3, 5],
    [3, 4, 5],
    [8, 6, 10],
    [6, 8, 10],
    [12, 5, 13],
    [12, 9, 15],
  ])
  const depth = random.int(5, 10)
  const [ends, sides] = [width * height, [width, height, slope].map((edge) => edge * depth)]
  const answer = ends + sum(sides)
  const around = `(${width} + ${height} + ${slope}) × ${depth}`
  return {
    words: prisms('surface'),
    figure: solidFigure(random, 'prism', [width, depth, height]),
    answer,
    spacing: 6,
    mistakes: [
      ['half-forgotten', answer + ends],
      ['hidden-parts-missed', ends / 2 + slope * depth],
      ['formulas-swapped', (ends * depth) / 2],
    ],
    errorHints: { 'half-forgotten': surface('flapIsHalf'), 'formulas-swapped': surface('thatIsVolume') },
    hint: prisms('surfaceHint', { depth }),
    ...lineByLine(`? = ${width} × ${height} + ${around}`, [
      [prisms('ends', { product: equation(width, '×', height) }), `= ${ends} + ${around}`],
      [prisms('wrap', { depth, product: `${around} = ${sum(sides)}` }), `= ${ends} + ${sum(sides)}`],
      [prisms('faces', { sum: equation(ends, '+', sum(sides)) }), `= ${answer}`],
    ]),
  }
}

export const SURFACES = [
  defineSkill({
    id: 'surface-area',
    grade: '6',
    standards: ['6.G.A.4'],
    focus: 'geometry',
    prerequisites: ['box-volume', 'triangle-areas'],
    sticker: 'ribbon',
    write({ random, step, within, say }) {
      if (step === 1) return cubeSurface(random)
      if (step === 3 && random.chance(0.5)) return pyramidSurface(random)
      const edges = [
        within([5, 7], [5, 7], [6, 10]),
        within([2, 4], [2, 4], [3, 6]),
        within([3, 5], [3, 5], [4, 7]),
      ] as const
      const [width, depth, height] = edges
      const faces = [width * depth, width * height, depth * height]
      const values = {
        top: equation(width, '×', depth),
        front: equation(width, '×', height),
        side: equation(depth, '×', height),
      }
      const pairs = (label: (face: number) => string | null, total: number | string) =>
        barOf(
          faces.flatMap(
            (face) =>
              [
                [face, label(face)],
                [face, label(face)],
              ] as const,
          ),
          total,
        )
      return {
        words: say(step === 2 ? 'boxNet' : 'ask'),
        figure: step === 2 ? boxNet(random, edges) : solidFigure(random, 'box', edges),
        answer: 2 * sum(faces),
        spacing: 4,
        mistakes: [
          [step === 2 ? 'stopped-early' : 'hidden-parts-missed', sum(faces)],
          ['formulas-swapped', width * depth * height],
        ],
        errorHints: { 'formulas-swapped': say('thatIsVolume'), 'stopped-early': say('notTwins') },
        hint: say('pairsHint'),
        model: pairs(() => null, '?'),
        workedSteps: [
          say('pairs'),
          { say: say('faces', values), show: pairs(String, '?') },
          {
            say: say('three', { sum: `${faces.join(' + ')} = ${sum(faces)}` }),
            show: barOf([sum(faces), sum(faces)], '?'),
          },
          {
            say: say('twice', { double: equation(2, '×', sum(faces)) }),
            show: barOf([sum(faces), sum(faces)], 2 * sum(faces)),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'prisms-and-composites',
    grade: '7',
    standards: ['7.G.B.6'],
    focus: 'geometry',
    prerequisites: ['surface-area'],
    sticker: 'camping',
    write: ({ random, by }) => by(house, prismVolume, prismSurface)(random),
  }),
]
