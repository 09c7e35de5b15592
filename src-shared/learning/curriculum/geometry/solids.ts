// Slicing solids, and the volumes of round ones.
import type { Random } from '../../../random.ts'
import type { Cut, Solid } from '../../figures/figure.ts'
import { shapeName } from '../../figures/flat-shapes.ts'
import { equation, power } from '../../math/expressions.ts'
import { asFraction, ratio } from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { lineByLine, productByPlaces, solidFigure } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const slicing = skillsSection('cross-sections').phrase
const round = skillsSection('round-volumes').phrase

const FACES = ['circle', 'triangle', 'rectangle', 'trapezoid'] as const
/** A cut, its face, and the message that says why. */
type Section = readonly [Solid, Cut, (typeof FACES)[number], Parameters<typeof slicing>[0]]

const LIKE_THE_BASE: readonly Section[] = [
  ['box', 'level', 'rectangle', 'sameAsBase'],
  ['cylinder', 'level', 'circle', 'sameAsBase'],
  ['cone', 'level', 'circle', 'smallerBase'],
  ['pyramid', 'level', 'rectangle', 'smallerBase'],
  ['prism', 'upright', 'triangle', 'sameAsEnd'],
  ['sphere', 'level', 'circle', 'ball'],
]
const ACROSS_THE_BASE: readonly Section[] = [
  ['box', 'upright', 'rectangle', 'fourFaces'],
  ['cylinder', 'upright', 'rectangle', 'straightSides'],
  ['cone', 'upright', 'triangle', 'throughTip'],
  ['pyramid', 'upright', 'triangle', 'throughTip'],
  ['pyramid', 'offCentre', 'trapezoid', 'pastTip'],
  ['prism', 'level', 'rectangle', 'alongPrism'],
]

const isRound = (solid: Solid) => solid === 'cylinder' || solid === 'cone' || solid === 'sphere'

/** No cut of these is a square. */
function measuresFor(random: Random, solid: Solid): [number, number, number] {
  const radius = random.int(2, 4)
  return isRound(solid)
    ? [radius, radius, 2 * radius + random.int(1, 4)]
    : [random.int(7, 9), random.int(4, 5), random.int(6, 8)]
}

function areaOfCut(random: Random): Draft {
  const [solid, cut] = random.pick([
    ['box', 'level'],
    ['box', 'upright'],
    ['cylinder', 'upright'],
    ['cone', 'upright'],
  ])
  const measures = measuresFor(random, solid)
  const [width, depth, height] = measures
  const [long, high] =
    solid !== 'box' ? [2 * width, height] : cut === 'level' ? [width, depth] : [depth, height]
  const [answer, product] =
    solid === 'cone' ? [(long * high) / 2, `${long} × ${high} ÷ 2`] : [long * high, `${long} × ${high}`]
  const values = { solid, cut, long, high, radius: width }
  return {
    words: slicing('area', values),
    figure: { ...solidFigure(random, solid, measures), cut },
    answer,
    spacing: 4,
    mistakes:
      solid === 'box'
        ? [
            ['formulas-swapped', width * depth * height],
            ['perimeter-for-area', 2 * (long + high)],
          ]
        : [
            ['radius-and-diameter', ratio(answer, 2)],
            ['half-forgotten', long * high],
          ],
    hint: slicing('areaHint'),
    workedSteps: [
      slicing(solid === 'box' ? 'boxFace' : solid === 'cone' ? 'throughTip' : 'straightSides', values),
      slicing(solid === 'box' ? 'boxEdges' : 'roundEdges', values),
      slicing('multiply', { solid, product: `${product} = ${answer}` }),
    ],
  }
}

function sphereVolume(random: Random): Draft {
  const radius = random.int(1, 6)
  const [cube, answer] = [radius ** 3, ratio(4 * radius ** 3, 3)]
  return {
    words: round('ask', { solid: 'sphere' }),
    math: '? × π',
    figure: solidFigure(random, 'sphere', [radius, radius, 2 * radius]),
    answer,
    notation: asFraction,
    spacing: ratio(radius === 1 ? 1 : 4, Number(answer.d)),
    mistakes: [
      ['formulas-swapped', ratio(4 * radius ** 2, 3)],
      ['stopped-early', 4 * cube],
      ['stopped-early', cube],
    ],
    hint: round('sphereHint', { radius }),
    ...lineByLine(`? × π = 4/3 × ${power(radius, 3)} × π`, [
      [round('sphere')],
      [round('cube', { product: `${radius} × ${radius} × ${radius} = ${cube}` }), `= 4/3 × ${cube} × π`],
      [
        round('fourThirds', { product: `4 × ${cube} ÷ 3 = ${asFraction(answer)}` }),
        `= ${asFraction(answer)} × π`,
      ],
    ]),
  }
}

export const SOLIDS = [
  defineSkill({
    id: 'cross-sections',
    grade: '7',
    standards: ['7.G.A.3'],
    focus: 'geometry',
    prerequisites: ['box-volume', 'triangle-areas'],
    sticker: 'bread',
    write({ random, step, say }) {
      if (step === 3) return areaOfCut(random)
      const [solid, cut, face, why] = random.pick(step === 1 ? LIKE_THE_BASE : ACROSS_THE_BASE)
      const values = { solid, cut, shape: shapeName(face) }
      return {
        words: say('ask', values),
        figure: { ...solidFigure(random, solid, measuresFor(random, solid), false), cut },
        ...oneOf(
          values.shape,
          FACES.filter((other) => other !== face).map((other) => shapeName(other)),
        ),
        hint: say(step === 1 ? 'parallelHint' : 'edgesHint', values),
        workedSteps: [say('look'), say(why, values)],
      }
    },
  }),
  defineSkill({
    id: 'round-volumes',
    grade: '8',
    standards: ['8.G.C.9'],
    focus: 'geometry',
    prerequisites: ['circles', 'box-volume'],
    sticker: 'ice-cream',
    write({ random, step, say }) {
      if (step === 3) return sphereVolume(random)
      const radius = random.int(2, 6)
      const [solid, height, share] =
        step === 1
          ? (['cylinder', random.int(radius + 1, 12), 1] as const)
          : (['cone', 3 * random.int(2, 4), 3] as const)
      const [base, cylinder, third] = [radius ** 2, radius ** 2 * height, step === 1 ? '' : ' ÷ 3']
      const values = { solid, radius, height, base }
      const coning = [
        say('third', { quotient: equation(cylinder, '÷', 3) }),
        `= ${cylinder / share} × π`,
      ] as const
      return {
        words: say('ask', values),
        math: '? × π',
        figure: solidFigure(random, solid, [radius, radius, height]),
        answer: cylinder / share,
        spacing: radius,
        mistakes: [
          ['exponent-as-factor', (2 * radius * height) / share],
          ['formulas-swapped', step === 1 ? ratio(cylinder, 3) : cylinder],
        ],
        errorHints: {
          'exponent-as-factor': say('notDoubled', values),
          'formulas-swapped': say('whichSolid'),
        },
        hint: say('baseHint', values),
        ...lineByLine(`? × π = ${power(radius, 2)} × π × ${height}${third}`, [
          [say('base', values), `= ${base} × π × ${height}${third}`],
          [say('stack', { height, product: productByPlaces(height, base) }), `= ${cylinder} × π${third}`],
          ...(step === 2 ? [coning] : []),
        ]),
      }
    },
  }),
]
