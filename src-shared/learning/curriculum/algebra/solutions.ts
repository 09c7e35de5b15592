// Which numbers make an equation or an inequality true.
import { working } from '../../figures/written-methods/working.ts'
import { linear, term } from '../../math/expressions.ts'
import { eitherSign, run, written } from '../../math/numbers.ts'
import { among, yesOrNo } from '../../questions/draft.ts'
import { lineFrom } from '../numbers/lines.ts'
import { balanceOf, equationOf, type Side } from './balancing.ts'
import { defineSkill } from './strand.ts'

export const signBetween = (a: number, b: number) => (a < b ? '<' : a > b ? '>' : '=')

const MARKS = 9
const SPACES_BETWEEN_LABELS = 4

export const SOLUTIONS = [
  defineSkill({
    id: 'test-a-value',
    grade: '6',
    standards: ['6.EE.B.5'],
    focus: 'algebra',
    prerequisites: ['substitute'],
    sticker: 'magic-wand',
    write({ random, step, say }) {
      const [times, extra, x] = [random.int(2, 6), random.int(1, 9), random.int(4, 9)]
      const left: Side = [times, extra]
      const value = times * x + extra
      const put = (tried: number | '?') => `${times} × ${tried} + ${extra}`
      if (step === 3) {
        const fewer = random.int(1, times - 1)
        const right: Side = [fewer, value - fewer * x]
        const choices = run(x - random.int(0, 3), 4)
        const [miss = x + 1] = choices.filter((choice) => choice !== x)
        const trying = (key: 'fails' | 'fits', tried: number) => ({
          say: say(key, { x: tried, left: times * tried + extra, right: value + fewer * (tried - x) }),
          show: balanceOf([0, times * tried + extra], [0, value + fewer * (tried - x)], tried),
        })
        return {
          words: say('which'),
          math: equationOf(left, right),
          ...among(choices.map(String), choices.indexOf(x)),
          hint: say('tryHint'),
          model: working(`${put('?')} = ${fewer} × ? + ${value - fewer * x}`),
          workedSteps: [say('tryEach'), trying('fails', miss), trying('fits', x)],
        }
      }
      const truth = random.chance(0.5)
      const sign = step === 1 ? '=' : random.pick(['<', '>'] as const)
      const gap = random.int(1, times)
      // An inequality is sometimes false only because its sides are equal.
      const off = sign === '=' ? (truth ? 0 : eitherSign(random, gap)) : truth ? gap : random.pick([0, -gap])
      const total = sign === '>' ? value - off : value + off
      const lines = [linear(times, extra), `= ${put(x)}`, `= ${value}`]
      return {
        words: say('ask', { x }),
        math: `${linear(times, extra)} ${sign} ${total}`,
        ...yesOrNo(truth),
        hint: say('putHint', { x }),
        model: working(linear(times, extra), `= ${put('?')}`),
        workedSteps: [
          { say: say('put', { x, times, term: term(times) }), show: working(...lines.slice(0, 2)) },
          { say: say('worked', { done: `${times * x} + ${extra} = ${value}` }), show: working(...lines) },
          {
            say: say('verdict', {
              x,
              truth: String(truth),
              comparison: `${value} ${signBetween(value, total)} ${total}`,
            }),
            show: balanceOf([0, value], [0, total], x),
          },
        ],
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
      const labelled = run(0, MARKS).filter((at) => step < 3 || at % SPACES_BETWEEN_LABELS === 0)
      const model = { ...lineFrom(first, MARKS), labelled, points: [{ at: dot, ray }] }
      const named = { ...model, labelled: [...new Set([...labelled, dot])] }
      const spaces = labelled.includes(dot) ? 0 : dot % SPACES_BETWEEN_LABELS
      const [sign, tried] = ray === 'left' ? ['<', edge - 2] : ['>', edge + 2]
      const inequality = `x ${sign} ${written(edge)}`
      const options = {
        inOrder: true,
        choices: edges.flatMap((each) =>
          ['<', '>'].map((way) => ({
            shown: `x ${way} ${written(each)}`,
            right: each === edge && way === sign,
            mistake: each === edge ? ('sign-reversed' as const) : undefined,
          })),
        ),
      }
      if (step === 2 && random.chance(0.5)) {
        const values = { edge, ray, tried, inequality }
        const bare = { ...model, points: [] }
        return {
          words: say('weather', values),
          ...options,
          hint: say('weatherHint', values),
          errorHints: { 'sign-reversed': say('tryWeather', values) },
          model: bare,
          workedSteps: [
            { say: say('example', values), show: { ...bare, frog: tried - first } },
            { say: say('allOfThem', values), show: model },
          ],
        }
      }
      return {
        words: say('ask'),
        figure: {
          kind: 'numberLine',
          dot,
          ray,
          labels: model.marks.map((mark, at) => (labelled.includes(at) ? mark : null)),
        },
        ...options,
        hint: say('find'),
        errorHints: { 'sign-reversed': say('otherWay', { tried }) },
        model,
        workedSteps: [
          { say: say(spaces > 0 ? 'counted' : 'edge', { edge, spaces, from: edge - spaces }), show: named },
          { say: say('tried', { tried }), show: { ...named, frog: tried - first } },
          say('seen', { edge, ray, inequality }),
        ],
      }
    },
  }),
]
