// Finding x.
import { among, type Mistake, type NumberDraft } from '../../questions/draft.ts'
import { equation, linear, plus, term } from '../../math/expressions.ts'
import {
  decimal,
  drawPair,
  eitherSign,
  exact,
  ratio,
  run,
  twoDifferent,
  unround,
  written,
  type Exact,
} from '../../math/numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-equations')

const removing = (amount: Exact, result: string, letter = '') =>
  phrase('undo', {
    operator: exact(amount).lt(0) ? 'add' : 'subtract',
    amount: letter ? term(exact(amount).abs().valueOf()) : written(exact(amount).abs()),
    result,
  })
const dividing = (amount: Exact, x: Exact) =>
  phrase('undo', { operator: 'divide', amount: written(amount), result: `x = ${written(x)}` })

const solving = (
  math: string,
  answer: Exact,
  mistakes: Mistake[],
  workedSteps: NumberDraft['workedSteps'],
): NumberDraft => ({ words: phrase('solve'), math, answer, mistakes, workedSteps })

/** The last steps of `times × x + constant = total`. */
function undoing(times: number, constant: number, x: number) {
  return [
    ...(constant === 0 ? [] : [removing(constant, `${term(times)} = ${times * x}`)]),
    ...(times === 1 ? [] : [dividing(times, x)]),
  ]
}

export const EQUATIONS = [
  defineSkill({
    id: 'one-step-equations',
    grade: '6',
    standards: ['6.EE.B.7', '6.EE.B.5'],
    focus: 'algebra',
    prerequisites: ['missing-factors', 'substitute'],
    sticker: 'unlocked',
    compact: 'slow',
    write({ random, step, by }) {
      const x = by(exact(random.int(6, 45)), exact(random.int(4, 15)), decimal(unround(random, [11, 59]), 1))
      if (step === 1 || (step === 3 && random.chance(0.5))) {
        const added = decimal(unround(random, [7, 39]), by(0, 0, 1))
        return {
          ...solving(
            `x + ${written(added)} = ${written(x.add(added))}`,
            x,
            [['not-undone', x.add(added).add(added)]],
            [removing(added, `x = ${written(x)}`)],
          ),
          spacing: decimal(1, by(0, 0, 1)),
        }
      }
      const times = random.int(3, by(9, 9, 5))
      return {
        ...solving(
          `${times}x = ${written(x.mul(times))}`,
          x,
          [
            ['subtracted-to-divide', x.mul(times).sub(times)],
            ['not-undone', x.mul(times * times)],
          ],
          [dividing(times, x)],
        ),
        spacing: decimal(1, by(0, 0, 1)),
      }
    },
  }),
  defineSkill({
    id: 'picture-inequalities',
    grade: '6',
    standards: ['6.EE.B.8'],
    focus: 'algebra',
    prerequisites: ['compare-signed-numbers'],
    sticker: 'left-right-arrow',
    write({ random, step, within, say }) {
      const [first, dot, ray] = [
        within([0, 12], [-10, -3], [-12, 0]),
        random.int(2, 6),
        random.pick(['left', 'right'] as const),
      ]
      const edge = first + dot
      const edges = [edge, edge + eitherSign(random, 1)].sort((a, b) => a - b)
      return {
        words: say('ask'),
        figure: {
          kind: 'numberLine',
          dot,
          ray,
          labels: run(first, 9).map((mark, at) => (step === 3 && at % 4 > 0 ? null : written(mark))),
        },
        ...among(
          edges.flatMap((each) => [`x < ${each}`, `x > ${each}`]),
          2 * edges.indexOf(edge) + Number(ray === 'right'),
        ),
        workedSteps: [say('seen', { edge, ray })],
      }
    },
  }),
  defineSkill({
    id: 'two-step-equations',
    grade: '7',
    standards: ['7.EE.B.4'],
    focus: 'algebra',
    prerequisites: ['one-step-equations', 'divide-signed-numbers'],
    sticker: 'locked-with-key',
    compact: 'slow',
    write({ random, step }) {
      const sign = (size: number) => (step === 1 ? size : eitherSign(random, size))
      const [times, constant, x] = [random.int(2, 6), sign(random.int(1, 9)), sign(random.int(2, 9))]
      if (step === 3) {
        const outside = eitherSign(random, times)
        const total = outside * (x + constant)
        const divided = phrase('undo', {
          operator: 'divide',
          amount: outside,
          result: `${linear(1, constant)} = ${x + constant}`,
        })
        return {
          ...solving(
            `${outside}(${linear(1, constant)}) = ${total}`,
            x,
            [
              ['stopped-early', x + constant],
              ['not-undone', x + 2 * constant],
              ['part-not-multiplied', ratio(total - constant, outside)],
            ],
            [divided, ...undoing(1, constant, x)],
          ),
          least: 'any',
        }
      }
      const total = times * x + constant
      return {
        ...solving(
          `${linear(times, constant)} = ${total}`,
          x,
          [
            ['stopped-early', times * x],
            ['not-undone', ratio(total + constant, times)],
            ['sign-mistaken', -x],
          ],
          undoing(times, constant, x),
        ),
        least: step === 1 ? undefined : 'any',
      }
    },
  }),
  defineSkill({
    id: 'x-on-both-sides',
    grade: '8',
    standards: ['8.EE.C.7'],
    focus: 'algebra',
    prerequisites: ['two-step-equations', 'simplify-with-signs'],
    sticker: 'person-juggling-medium',
    compact: 'slow',
    write({ random, step }) {
      const [a, c] = drawPair(
        () => random.int(3, 8),
        () => random.int(1, 6),
        (m, n) => m > n,
      )
      const sign = (size: number) => (step === 1 ? size : eitherSign(random, size))
      const [x, inside] = [sign(random.int(2, 8)), sign(random.int(1, step === 3 ? 4 : 9))]
      const b = step === 3 ? a * inside : inside
      const d = (a - c) * x + b
      const left = step === 3 ? `${a}(${linear(1, inside)})` : linear(a, b)
      const working = [
        ...(step === 3 ? [`${left} = ${linear(a, b)}`] : []),
        removing(c, `${linear(a - c, b)} = ${d}`, 'x'),
        ...undoing(a - c, b, x),
      ]
      return {
        ...solving(
          `${left} = ${linear(c, d)}`,
          x,
          [
            ['not-undone', ratio(d - b, a + c)],
            ['not-undone', ratio(d + b, a - c)],
            ['sign-mistaken', -x],
            ['stopped-early', d - b],
          ],
          working,
        ),
        least: 'any',
      }
    },
  }),
  defineSkill({
    id: 'two-equations',
    grade: '8',
    standards: ['8.EE.C.8'],
    focus: 'algebra',
    prerequisites: ['x-on-both-sides'],
    sticker: 'crossed-flags',
    write({ random, step, say }) {
      const [x, y] = twoDifferent(() => random.int(step === 3 ? -6 : 2, 10))
      const [a, b] = [random.int(2, 5), random.int(2, 3)]
      const shared = { words: say('ask'), answer: x, least: step === 3 ? 'any' : undefined } as const
      if (step === 1)
        return {
          ...shared,
          math: `x + y = ${x + y}\nx − y = ${x - y}`,
          mistakes: [
            ['other-part', y],
            ['stopped-early', 2 * x],
          ],
          workedSteps: [say('added', { result: `2x = ${2 * x}` }), equation(2 * x, '÷', 2)],
        }
      if (step === 2)
        return {
          ...shared,
          math: `y = ${a}x\nx + y = ${x + a * x}`,
          mistakes: [['other-part', a * x]],
          workedSteps: [
            say('substituted', { result: `x + ${a}x = ${x + a * x}` }),
            equation(x + a * x, '÷', a + 1),
          ],
        }
      return {
        ...shared,
        math: `${a + 1}x${plus(b, 'y')} = ${(a + 1) * x + b * y}\nx${plus(b, 'y')} = ${x + b * y}`,
        mistakes: [
          ['other-part', y],
          ['sign-mistaken', -x],
          ['stopped-early', a * x],
        ],
        workedSteps: [say('subtracted', { result: `${a}x = ${a * x}` }), equation(a * x, '÷', a)],
      }
    },
  }),
]
