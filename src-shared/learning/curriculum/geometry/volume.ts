// The space inside a box, counted in cubes and then by its edges.
import type { Random } from '../../../random.ts'
import { equation } from '../../math/expressions.ts'
import { asFraction, asMixed, drawUntil, ratio, run } from '../../math/numbers.ts'
import type { Draft } from '../../questions/draft.ts'
import {
  barOf,
  lineByLine,
  productByPlaces,
  rectangleOf,
  solidFigure,
  squares,
  type Teaching,
} from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('box-volume')
const fractional = skillsSection('fraction-edges').phrase

function inLayers(width: number, depth: number, height: number): Teaching {
  const layer = width * depth
  const layers = (total: number | string) => barOf(run(layer, height, 0), total)
  return {
    model: squares(depth, width),
    workedSteps: [
      {
        say: phrase('layer', { width, depth, product: equation(depth, '×', width) }),
        show: squares(depth, width, depth),
      },
      { say: phrase('layers', { height, layer }), show: layers('?') },
      { say: phrase('all', { product: productByPlaces(height, layer) }), show: layers(height * layer) },
    ],
  }
}

function missingHeight(width: number, depth: number, height: number): Draft {
  const [base, volume] = [width * depth, width * depth * height]
  const layer = { size: 1, label: `${width} × ${depth}` }
  return {
    words: phrase('height', { volume, width, depth }),
    answer: height,
    mistakes: [
      ['stopped-early', depth * height],
      ['subtracted-to-divide', volume - base],
    ],
    story: {
      structure: {
        kind: 'barModel',
        bars: [
          {
            name: phrase('layerCount'),
            parts: [layer, layer, { size: 1, label: '…', look: 'second' }],
            total: String(volume),
          },
        ],
      },
      equation: `${width} × ${depth} × ? = ${volume}`,
      others: [
        ['factors-added', `${width} + ${depth} + ? = ${volume}`],
        ['multiplied-instead', `${width} × ${depth} × ${volume} = ?`],
      ],
    },
    hint: phrase('heightHint', { volume }),
    model: rectangleOf('?', layer.label, volume),
    workedSteps: [
      {
        say: phrase('layer', { width, depth, product: equation(depth, '×', width) }),
        show: rectangleOf('?', String(base), volume),
      },
      phrase('howManyLayers', { base, volume }),
      {
        say: phrase('divide', { check: equation(height, '×', base), quotient: equation(volume, '÷', base) }),
        show: barOf(run(base, height, 0), volume),
      },
    ],
  }
}

function smallCubes(random: Random): Draft {
  const [width, depth, height, perUnit] = [
    random.int(3, 6),
    random.int(2, 4),
    random.int(2, 5),
    random.pick([2, 2, 3]),
  ]
  const [count, inUnit] = [width * depth * height, perUnit ** 3]
  const [answer, edge] = [ratio(count, inUnit), `1/${perUnit}`]
  return {
    words: fractional('small', { edge }),
    figure: solidFigure(random, 'cubes', [width, depth, height]),
    answer,
    notation: asMixed,
    spacing: ratio(1, Number(answer.d)),
    mistakes: [
      ['stopped-early', count],
      ['wrong-unit-size', ratio(count, perUnit)],
    ],
    errorHints: { 'stopped-early': fractional('notUnits'), 'wrong-unit-size': fractional('threeWays') },
    hint: fractional('smallHint'),
    ...lineByLine(`? = (${width} × ${depth} × ${height}) × (${edge})³`, [
      [
        fractional('count', { product: `${width} × ${depth} × ${height} = ${count}` }),
        `= ${count} × (${edge})³`,
      ],
      [fractional('each', { perUnit, inUnit }), `= ${count} × 1/${inUnit}`],
      [
        fractional('total', { product: `${count} × 1/${inUnit} = ${asMixed(answer)}` }),
        `= ${asMixed(answer)}`,
      ],
    ]),
  }
}

/** A box's edges in halves, of which one or two are not whole. */
const edgesInHalves = (random: Random) =>
  drawUntil(
    () => [random.int(5, 9), random.int(3, 6), random.int(3, 7)] as const,
    (halves) => [1, 2].includes(halves.filter((count) => count % 2 === 1).length),
  )

export const VOLUME = [
  defineSkill({
    id: 'count-cubes',
    grade: '5',
    standards: ['5.MD.C.3', '5.MD.C.4'],
    focus: 'measurement',
    prerequisites: ['area-in-squares'],
    sticker: 'card-file-box',
    write({ random, within, say }) {
      const [width, depth, height] = [
        within([2, 6], [3, 7], [4, 7]),
        within([2, 3], [2, 4], [3, 5]),
        within([2, 2], [3, 3], [3, 5]),
      ]
      const layer = width * depth
      return {
        words: say('ask'),
        figure: solidFigure(random, 'cubes', [width, depth, height]),
        answer: layer * height,
        spacing: 2,
        mistakes: [
          ['hidden-parts-missed', layer * height - (width - 1) * (depth - 1) * (height - 1)],
          ['faces-for-cubes', layer + height * (width + depth)],
          ['one-group-off', layer * (height + 1)],
        ],
        errorHints: { 'one-group-off': say('layerOff') },
        hint: say('layersHint'),
        ...inLayers(width, depth, height),
      }
    },
  }),
  defineSkill({
    id: 'box-volume',
    grade: '5',
    standards: ['5.MD.C.5'],
    focus: 'geometry',
    prerequisites: ['count-cubes', 'multiply-by-one-digit'],
    sticker: 'toolbox',
    write({ random, step, within, say }) {
      const [width, depth, height] = [
        within([3, 6], [7, 12], [3, 6]),
        within([2, 4], [3, 6], [2, 5]),
        within([2, 5], [4, 8], [3, 9]),
      ]
      if (step === 3) return missingHeight(width, depth, height)
      return {
        words: say('ask'),
        figure: solidFigure(random, 'box', [width, depth, height]),
        answer: width * depth * height,
        spacing: step === 1 ? 2 : 10,
        mistakes: [
          ['factors-added', width + depth + height],
          ['stopped-early', width * depth],
        ],
        errorHints: { 'stopped-early': say('oneLayer') },
        hint: say('volumeHint', { width, depth, height }),
        ...inLayers(width, depth, height),
      }
    },
  }),
  defineSkill({
    id: 'fraction-edges',
    grade: '6',
    standards: ['6.G.A.2'],
    focus: 'geometry',
    prerequisites: ['box-volume', 'multiply-fractions'],
    sticker: 'amphora',
    write({ random, step, say }) {
      if (step === 1) return smallCubes(random)
      const halves = edgesInHalves(random)
      const [across, back, up] = halves
      const figure = solidFigure(random, 'box', [across / 2, back / 2, up / 2])
      const [count, edges] = [across * back * up, halves.map((each) => ratio(each, 2))]
      if (step === 2) {
        const [width = '', depth = '', height = ''] = edges.map(asMixed)
        const { model, workedSteps } = inLayers(across, back, up)
        return {
          words: say('pack'),
          figure,
          answer: count,
          spacing: 6,
          mistakes: [
            ['wrong-unit-size', ratio(count, 4)],
            ['stopped-early', across * back],
          ],
          errorHints: { 'wrong-unit-size': say('threeWays'), 'stopped-early': phrase('oneLayer') },
          hint: say('packHint'),
          model,
          workedSteps: [say('halves', { width, depth, height, across, back, up }), ...workedSteps],
        }
      }
      const [answer, fractions] = [ratio(count, 8), edges.map(asFraction).join(' × ')]
      const bottom = edges.reduce((product, edge) => product * Number(edge.d), 1)
      const top = answer.mul(bottom).valueOf()
      return {
        words: phrase('ask'),
        figure,
        answer,
        notation: asMixed,
        spacing: ratio(1, Number(answer.d)),
        mistakes: [
          ['factors-added', ratio(across + back + up, 2)],
          ['stopped-early', ratio(across * back, 4)],
        ],
        errorHints: { 'stopped-early': say('onlyBase') },
        hint: say('formulaHint'),
        ...lineByLine(`? = ${edges.map(asMixed).join(' × ')}`, [
          [say('improper'), `= ${fractions}`],
          [say('multiply', { top, bottom }), `= ${top}/${bottom}`],
          [say('wholes', { quotient: `${top} ÷ ${bottom} = ${asMixed(answer)}` }), `= ${asMixed(answer)}`],
        ]),
      }
    },
  }),
]
