// The Pythagorean theorem: why it holds, its converse, and its use.
import type { Random } from '../../../random.ts'
import type { Piece, Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { rectangleAt, shifted, triangle } from '../../figures/geometry.ts'
import { equation, power } from '../../math/expressions.ts'
import { eitherSign, twoDifferent } from '../../math/numbers.ts'
import { oneOf, yesOrNo, type Draft } from '../../questions/draft.ts'
import { labelledShape, lineByLine, paperOf, region } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const proof = skillsSection('why-pythagoras-works').phrase

const TRIPLES = [
  [3, 4, 5],
  [6, 8, 10],
  [9, 12, 15],
  [5, 12, 13],
  [12, 16, 20],
  [8, 15, 17],
  [15, 20, 25],
  [10, 24, 26],
  [18, 24, 30],
  [20, 21, 29],
] as const

const squared = (side: number | string) => power(side, 2)

/** Four copies of a right triangle in a square, laid in the two ways that the proof compares. Each starts at its right angle. */
function arrangements(a: number, b: number) {
  const side = a + b
  const tilted: Point[] = [
    [a, 0],
    [side, a],
    [b, side],
    [0, b],
  ]
  const inCorners: Point[][] = [
    [
      [0, 0],
      [a, 0],
      [0, b],
    ],
    [
      [side, 0],
      [side, a],
      [a, 0],
    ],
    [
      [side, side],
      [b, side],
      [side, a],
    ],
    [
      [0, side],
      [0, b],
      [b, side],
    ],
  ]
  const inPairs: Point[][] = [
    [
      [0, a],
      [a, a],
      [0, side],
    ],
    [
      [a, side],
      [0, side],
      [a, a],
    ],
    [
      [side, 0],
      [side, a],
      [a, 0],
    ],
    [
      [a, a],
      [a, 0],
      [side, a],
    ],
  ]
  return { side, tilted, inCorners, inPairs, onLegs: [rectangleAt([0, 0], a, a), rectangleAt([a, a], b, b)] }
}

function firstArrangement(a: number, b: number, colour: number, name?: string): Piece[] {
  const { tilted, inCorners } = arrangements(a, b)
  const labelled = (at: number) => (at === 0 ? [String(a), name ? null : 'x', String(b)] : [])
  return [
    { corners: tilted, colour: null, name },
    ...inCorners.map((corners, at) => ({ corners, colour, sides: labelled(at) })),
  ]
}

const laid = (side: number, triangles: Point[][]) => paperOf(side, ...triangles.map((each) => region(each)))

function tiltedSquare(random: Random): Draft {
  const [a, b] = twoDifferent(() => random.int(2, 7))
  const { side, tilted, inCorners, inPairs } = arrangements(a, b)
  const [whole, corners, answer] = [side ** 2, 2 * a * b, a * a + b * b]
  return {
    words: proof('tilted'),
    figure: { kind: 'pieces', pieces: firstArrangement(a, b, anyColour(random), '?') },
    answer,
    spacing: 2,
    mistakes: [
      ['stopped-early', whole],
      ['stopped-early', corners],
    ],
    hint: proof('tiltedHint'),
    model: laid(side, inCorners),
    workedSteps: [
      {
        say: proof('whole', { a, b, area: `${squared(side)} = ${whole}` }),
        show: paperOf(side, region(rectangleAt([0, 0], side, side), whole)),
      },
      {
        say: proof('corners', { area: `2 × ${a} × ${b} = ${corners}` }),
        show: laid(side, inPairs),
      },
      {
        say: proof('left', { area: `${whole} − ${corners} = ${answer} = ${squared(a)} + ${squared(b)}` }),
        show: paperOf(side, region(tilted, answer)),
      },
    ],
  }
}

function rearranging(random: Random): Draft {
  const [a, b] = twoDifferent(() => random.int(3, 6))
  const { side, inCorners, inPairs, onLegs } = arrangements(a, b)
  const [colour, beside] = [anyColour(random), (corners: Point[]) => shifted(corners, [1.15 * side, 0])]
  const pieces = [
    ...firstArrangement(a, b, colour),
    ...onLegs.map((corners) => ({ corners: beside(corners), colour: null })),
    ...inPairs.map((corners) => ({ corners: beside(corners), colour })),
  ]
  const shared = { figure: { kind: 'pieces', pieces }, model: laid(side, inCorners) } as const
  const asked = random.pick(['equation', 'equation', 'equal', 'square'])
  if (asked === 'square')
    return {
      ...shared,
      words: proof('whySquare'),
      ...oneOf(proof('acutePair'), [proof('equalSides'), proof('equalAngles'), proof('insideSquare')]),
      hint: proof('squareHint'),
      workedSteps: [proof('onALine'), proof('leavesRight')],
    }
  const sliding = [proof('before'), { say: proof('after', { a, b }), show: laid(side, inPairs) }]
  if (asked === 'equal')
    return {
      ...shared,
      words: proof('whyEqual'),
      ...oneOf(proof('sameTaken'), [proof('samePerimeter'), proof('allSquares'), proof('halfEach')]),
      hint: proof('equalHint'),
      workedSteps: [...sliding, proof('sameLeft')],
    }
  const legs = `${squared(a)} + ${squared(b)}`
  return {
    ...shared,
    words: proof('whichEquation'),
    ...oneOf(`x² = ${legs}`, [
      ['sides-added', `x = ${a} + ${b}`],
      `x² = ${squared(`(${a} + ${b})`)}`,
      `x = ${legs}`,
    ]),
    hint: proof('equationHint'),
    workedSteps: [...sliding, proof('equate', { legs })],
  }
}

function converse(random: Random): Draft {
  const [a, b, hypotenuse] = random.pick(TRIPLES.slice(1, 8))
  const truth = random.chance(0.5)
  const c = hypotenuse + (truth ? 0 : hypotenuse - b === 1 ? 1 : eitherSign(random, 1))
  const [first = 0, second = 0, third = 0] = random.shuffle([a, b, c])
  const legs = `${squared(a)} + ${squared(b)}`
  return {
    words: proof('converse', { first, second, third }),
    ...yesOrNo(truth),
    hint: proof('converseHint', { c }),
    ...lineByLine(`${legs} = ?`, [
      [
        proof('ifRight', { a, b, sum: `${legs} = ${hypotenuse ** 2}` }),
        `${a * a} + ${b * b} = ${hypotenuse ** 2}`,
      ],
      [proof('longest', { square: `${squared(c)} = ${c * c}` }), `${squared(c)} = ${c * c}`],
      [proof(truth ? 'matches' : 'differs')],
    ]),
  }
}

export const PYTHAGORAS = [
  defineSkill({
    id: 'pythagoras',
    grade: '8',
    standards: ['8.G.B.7'],
    focus: 'geometry',
    prerequisites: ['square-and-cube-roots', 'triangle-areas'],
    sticker: 'classical-building',
    write({ random, step, by, say }) {
      const [short, long, c] = random.pick(by(TRIPLES.slice(0, 6), TRIPLES.slice(0, 7), TRIPLES.slice(3)))
      const [a, b] = random.chance(0.5) ? [short, long] : [long, short]
      const findsLeg = by(false, true, random.chance(0.5))
      const [slope, upright] = findsLeg ? ([c, '?'] as const) : (['?', b] as const)
      const figure = random.chance(0.5)
        ? labelledShape(random, triangle(a, b, 0), [a, slope, upright])
        : labelledShape(random, triangle(a, b, a), [a, upright, slope])
      const answer = findsLeg ? b : c
      const total = findsLeg ? equation(c * c, '−', a * a) : equation(a * a, '+', b * b)
      const rooting = [
        say('root', { square: answer ** 2, root: `√${answer ** 2} = ${answer}` }),
        `x = ${answer}`,
      ] as const
      const isStory = step === 3 && random.chance(0.5)
      const values = { a, b, c, place: findsLeg ? 'kite' : 'field' }
      const sketching = isStory ? [[say('sketch', values)] as const] : []
      return {
        ...(isStory ? { words: say(findsLeg ? 'kite' : 'field', values) } : { words: say('ask'), figure }),
        answer,
        mistakes: [
          ['sides-added', findsLeg ? c - a : a + b],
          ['stopped-early', answer ** 2],
        ],
        errorHints: { 'stopped-early': say('notRooted') },
        hint: say(isStory ? 'sketchHint' : findsLeg ? 'legHint' : 'hypotenuseHint', values),
        ...(findsLeg
          ? lineByLine(`x² + ${squared(a)} = ${squared(c)}`, [
              ...sketching,
              [say('leg', { c }), `x² + ${a * a} = ${c * c}`],
              [say('subtract', { total }), `x² = ${b * b}`],
              rooting,
            ])
          : lineByLine(`x² = ${squared(a)} + ${squared(b)}`, [
              ...sketching,
              [say('hypotenuse'), `x² = ${a * a} + ${b * b}`],
              [say('add', { a, b, total }), `x² = ${c * c}`],
              rooting,
            ])),
      }
    },
  }),
  defineSkill({
    id: 'why-pythagoras-works',
    grade: '8',
    standards: [],
    focus: 'geometry',
    prerequisites: ['pythagoras', 'triangle-angles'],
    sticker: 'moai',
    write: ({ random, by }) => by(tiltedSquare, rearranging, converse)(random),
  }),
]
