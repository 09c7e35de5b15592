// Rules that turn an input into an output.
import type { Figure, Point } from '../../figures/figure.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation, linear, plus, point, power } from '../../math/expressions.ts'
import { run, twoDifferent, written } from '../../math/numbers.ts'
import { building, yesOrNo, type Mistake } from '../../questions/draft.ts'
import { hops } from '../numbers/lines.ts'
import { gridOf, pairedLine, slopeTriangle, table } from './pairs.ts'
import { defineSkill } from './strand.ts'

export const FUNCTIONS = [
  defineSkill({
    id: 'two-patterns',
    grade: '5',
    standards: ['5.OA.B.3'],
    focus: 'algebra',
    prerequisites: ['number-rules'],
    sticker: 'zebra',
    write({ random, step, say }) {
      if (step === 3) {
        const [a, b] = twoDifferent(() => random.int(1, 4))
        const steps = random.int(2, Math.floor(10 / Math.max(a, b)))
        const after = (count: number): Point => [count * a, count * b]
        const [[x, y], [shortX, shortY]] = [after(steps), after(steps - 1)]
        const empty = gridOf({ kind: 'grid', min: 0, max: 10, points: [] })
        const pinned = (pin: Point) => ({ ...empty, pin })
        const values = { a, b, steps, x, y, point: point(x, y) }
        return {
          words: say('plot', values),
          ...building(empty, pinned([x, y]), [
            ['order-swapped', pinned([y, x])],
            pinned([shortX, shortY]),
            pinned([shortY, shortX]),
          ]),
          hint: say('plotHint', values),
          errorHints: { 'order-swapped': say('across') },
          workedSteps: [
            {
              say: say('origin', values),
              show: { ...pinned(after(1)), paths: slopeTriangle(after(0), after(1)) },
            },
            {
              say: say('plotted', values),
              show: { ...pinned([x, y]), points: run(0, steps).map((count) => ({ at: after(count) })) },
            },
          ],
        }
      }
      const [a, times] = [random.int(2, 9), random.int(2, step === 1 ? 4 : 7)]
      const [b, reached] = [a * times, a * random.int(5, 9)]
      const values = { a, b, times, reached, nextA: 2 * a, nextB: 2 * b }
      const inputs = step === 1 ? [0, a, 2 * a, reached] : run(0, 4, a)
      const known = (count: number) =>
        pairedLine(
          inputs,
          inputs.map((input, at) => (at < count ? input * times : '?')),
        )
      const shared = {
        hint: say('pairHint'),
        errorHints: { 'same-amount-added': say('gapGrows') },
        model: known(2),
      }
      const paired = { say: say('pairs', values), show: known(3) }
      if (step === 1)
        return {
          ...shared,
          words: say('match', values),
          answer: reached * times,
          spacing: b,
          mistakes: [['same-amount-added', reached + b - a]],
          workedSteps: [
            paired,
            say('ratio', values),
            { say: say('scaled', { reached, done: equation(reached, '×', times) }), show: known(4) },
          ],
        }
      return {
        ...shared,
        words: say('times', values),
        answer: times,
        mistakes: [['same-amount-added', b - a]],
        workedSteps: [
          paired,
          {
            say: say('divided', { first: equation(b, '÷', a), second: equation(2 * b, '÷', 2 * a) }),
            show: known(4),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'input-and-output',
    grade: '6',
    standards: ['6.EE.C.9'],
    focus: 'algebra',
    prerequisites: ['substitute', 'number-rules'],
    sticker: 'factory',
    write({ random, step, by, within, say }) {
      const [times, extra] = [within([1, 1], [3, 9], [2, 5]), within([3, 12], [0, 0], [1, 5])]
      const xs = [...run(random.int(1, by(4, 3, 1)), 3), random.int(8, 12)]
      const at = (x: number) => times * x + extra
      const [first = 0, second = 0, third = 0, last = 0] = xs
      const ys = xs.map((x) => (x === last ? '?' : at(x)))
      const [model, rule] = [pairedLine(xs, ys), `y = ${linear(times, extra)}`]
      const applied = (x: number) => `${times > 1 ? `${times} × ` : ''}${x}${plus(extra)} = ${at(x)}`
      const finding =
        step === 3
          ? [
              { say: say('grows', { times }), show: { ...model, jumps: hops(0, 2, '+1') } },
              say('extra', { product: equation(times, '×', first), y: at(first), extra, rule }),
            ]
          : [say('pairs', { first: applied(first), second: applied(second) }), say('rule', { rule })]
      const unfinished: Mistake[] = step === 3 ? [['stopped-early', times * last]] : []
      return {
        words: say('ask'),
        figure: table(xs, ys),
        answer: at(last),
        mistakes: [
          ['jump-ignored', at(third + 1)],
          ['same-amount-added', at(third) + last - third],
          ...unfinished,
        ],
        hint: say(by('addHint', 'timesHint', 'bothHint'), { last }),
        errorHints: { 'jump-ignored': say('leap', { third, last }), 'same-amount-added': say('faster') },
        model,
        workedSteps: [
          ...finding,
          { say: say('use', { last, done: applied(last) }), show: pairedLine(xs, xs.map(at)) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'function-or-not',
    grade: '8',
    standards: ['8.F.A.1'],
    focus: 'algebra',
    prerequisites: ['input-and-output'],
    sticker: 'control-knobs',
    write({ random, step, by, say }) {
      const truth = random.chance(0.5)
      const [x = 0, ...otherXs] = random.shuffle(run(by(1, -4, -4), 9))
      const [first = 0, second = 0, third = 0, fourth = 0] = random.shuffle(run(by(1, -4, -4), 9))
      // Past the first step a function repeats an output, which is allowed and looks as if it were not.
      const repeatsOutput = step > 1 && truth
      const ys = [first, second, third, repeatsOutput ? first : fourth]
      const points = random.shuffle(
        ys.map((y, at) => [at === 0 || (at === 1 && !truth) ? x : (otherXs[at] ?? 0), y] as const),
      )
      const [min, max] = by([0, 10], [-5, 5], [-5, 5])
      const graph: Figure<'grid'> = { kind: 'grid', min, max, points: points.map((at) => ({ at })) }
      const inputs = points.map(([each]) => each)
      const uprights = (truth ? inputs : [x]).map(
        (each) =>
          ({
            through: [
              [each, min],
              [each, max],
            ],
            look: 'segment',
          }) as const,
      )
      return {
        words: say('ask'),
        figure:
          step === 3
            ? graph
            : table(
                inputs,
                points.map(([, each]) => each),
              ),
        ...yesOrNo(truth),
        model: gridOf(graph),
        workedSteps: [
          say('meaning', { inputs: inputs.join(', ') }),
          ...(repeatsOutput ? [say('shared', { first })] : []),
          { say: say(truth ? 'yes' : 'no', { x, first, second }), show: gridOf(graph, ...uprights) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'linear-or-not',
    grade: '8',
    standards: ['8.F.A.3'],
    focus: 'algebra',
    prerequisites: ['input-and-output', 'work-out-powers'],
    sticker: 'straight-ruler',
    write({ random, step, by, say }) {
      const [truth, a, b] = [random.chance(0.5), random.int(2, 6), random.int(1, 9)]
      type Rule = readonly [written: string, at: (x: number) => number]
      // A multiple of six divides by each of the inputs that are tried.
      const shared = 6 * (a - 1)
      const lines: readonly Rule[] = [
        [linear(a, b), (x) => a * x + b],
        [`${a}(x + ${b})`, (x) => a * (x + b)],
        [`${power(b + 1, 2)} − ${a}x`, (x) => (b + 1) ** 2 - a * x],
      ]
      const curves: readonly Rule[] = [
        [`${a}${power('x', 2)} + ${b}`, (x) => a * x * x + b],
        [`x(x + ${b})`, (x) => x * (x + b)],
        [`${shared} ÷ x + ${b}`, (x) => shared / x + b],
      ]
      const [rule, byRule] = random.pick((truth ? lines : curves).slice(...by([0, 1], [0, 1], [1, 3])))
      const at = step === 2 && !truth ? (x: number) => b + a * x + (x * (x - 1)) / 2 : byRule
      const xs = step === 2 ? run(0, 4) : run(1, 3)
      const filled = pairedLine(xs, xs.map(at))
      const changes = xs.slice(1).map((x) => at(x) - at(x - 1))
      const differences = working(...xs.slice(1).map((x) => equation(at(x), '−', at(x - 1))))
      return {
        words: say('ask'),
        ...(step === 2 ? { figure: table(xs, xs.map(at)) } : { math: `y = ${rule}` }),
        ...yesOrNo(truth),
        hint: say(step === 2 ? 'tableHint' : 'tryHint'),
        model: step === 2 ? filled : pairedLine(xs, ['?', '?', '?']),
        workedSteps: [
          ...(step === 2 ? [] : [{ say: say('tried', { outputs: xs.map(at).join(', ') }), show: filled }]),
          { say: say('changes', { changes: changes.map(written).join(', ') }), show: differences },
          truth ? say('line', { rule: `y = ${linear(at(1) - at(0), at(0))}` }) : say('curve'),
        ],
      }
    },
  }),
]
