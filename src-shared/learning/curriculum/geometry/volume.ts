// The space inside a solid, and the area of its faces.
import type { Random } from '../../../random.ts'
import { equation, power } from '../../math/expressions.ts'
import type { Figure, Solid } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { addingUp } from '../methods/multiplying.ts'
import { asFraction, ratio, sum } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const figureOf = (
  random: Random,
  solid: Solid,
  [width, depth, height]: readonly [number, number, number],
): Figure => ({
  kind: 'solid',
  solid,
  width,
  depth,
  height,
  labelled: solid !== 'cubes',
  colour: anyColour(random),
})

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
        figure: figureOf(random, 'cubes', [width, depth, height]),
        answer: layer * height,
        spacing: 2,
        mistakes: [
          ['hidden-parts-missed', layer * height - (width - 1) * (depth - 1) * (height - 1)],
          ['faces-for-cubes', layer + height * (width + depth)],
          ['one-group-off', layer * (height + 1)],
        ],
        workedSteps: [
          say('layer', { layer: equation(width, '×', depth) }),
          say('layers', { layers: equation(height, '×', layer) }),
        ],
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
      const [base, volume] = [width * depth, width * depth * height]
      const baseArea = equation(width, '×', depth)
      if (step === 3)
        return {
          words: say('height', { volume, width, depth }),
          answer: height,
          mistakes: [
            ['stopped-early', depth * height],
            ['subtracted-to-divide', volume - base],
          ],
          workedSteps: [baseArea, equation(volume, '÷', base)],
        }
      return {
        words: say('ask'),
        figure: figureOf(random, 'box', [width, depth, height]),
        answer: volume,
        spacing: step === 1 ? 2 : 10,
        mistakes: [
          ['factors-added', width + depth + height],
          ['stopped-early', base],
        ],
        workedSteps: [baseArea, equation(base, '×', height)],
      }
    },
  }),
  defineSkill({
    id: 'surface-area',
    grade: '6',
    standards: ['6.G.A.4'],
    focus: 'geometry',
    prerequisites: ['box-volume'],
    sticker: 'ribbon',
    write({ random, step, within, say }) {
      const width = within([2, 10], [3, 6], [6, 10])
      const [depth, height] =
        step === 1 ? [width, width] : [within([2, 2], [2, 4], [3, 6]), within([2, 2], [2, 5], [4, 7])]
      const faces = [width * depth, width * height, depth * height]
      return {
        words: say('ask'),
        figure: figureOf(random, 'box', [width, depth, height]),
        answer: 2 * sum(faces),
        spacing: step === 1 ? 6 : 4,
        mistakes: [
          ['hidden-parts-missed', sum(faces)],
          ['formulas-swapped', width * depth * height],
        ],
        workedSteps: [
          say('faces'),
          `${width} × ${depth} + ${width} × ${height} + ${depth} × ${height} = ${faces.join(' + ')}`,
          ...addingUp(faces),
          say('twice', { double: equation(2, '×', sum(faces)) }),
        ],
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
    write({ random, step, by, say }) {
      const radius = random.int(by(2, 2, 1), 6)
      const height = step === 1 ? random.int(radius + 1, 12) : 3 * random.int(2, 4)
      const asked = {
        words: say('ask'),
        figure: figureOf(random, by('cylinder', 'cone', 'sphere'), [
          radius,
          radius,
          step === 3 ? 2 * radius : height,
        ]),
      }
      if (step === 3) {
        const answer = ratio(4 * radius ** 3, 3)
        return {
          ...asked,
          answer,
          notation: asFraction,
          spacing: ratio(radius === 1 ? 1 : 4, Number(answer.d)),
          mistakes: [
            ['formulas-swapped', ratio(4 * radius ** 2, 3)],
            ['stopped-early', 4 * radius ** 3],
            ['stopped-early', radius ** 3],
          ],
          workedSteps: [
            `${power(radius, 3)} = ${radius ** 3}`,
            `4/3 × ${radius ** 3} = ${asFraction(answer)}`,
          ],
        }
      }
      const cylinder = radius ** 2 * height
      return {
        ...asked,
        answer: cylinder / by(1, 3, 1),
        spacing: radius,
        mistakes: [
          ['exponent-as-factor', (2 * radius * height) / by(1, 3, 1)],
          ['formulas-swapped', step === 1 ? ratio(cylinder, 3) : cylinder],
        ],
        workedSteps: [
          `${power(radius, 2)} × ${height} = ${cylinder}`,
          ...(step === 2 ? [equation(cylinder, '÷', 3)] : []),
        ],
      }
    },
  }),
]
