// Reading a function as a whole: its rate, its start, and where it rises and falls.
import type { Random } from '../../../random.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation, linear, term } from '../../math/expressions.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { among, oneOf } from '../../questions/draft.ts'
import { gridOf, pairedLine, slopeTriangle, table } from './pairs.ts'
import { signBetween } from './solutions.ts'
import { defineSkill } from './strand.ts'

const GRID_SIZE = 10

/** A straight part of a graph. */
interface Stretch {
  from: number
  to: number
  slope: number
}

const wayOf = (slope: number) => (slope > 0 ? 'up' : slope < 0 ? 'down' : 'level')

/** A dot for each minute, on a graph that turns where its slope changes and stays on the grid. */
function tankGraph(random: Random, widths: readonly number[], drawSlopes: () => readonly number[]) {
  return drawUntil(
    () => {
      const [ordered, start] = [random.shuffle(widths), random.int(0, GRID_SIZE)]
      const stretches: Stretch[] = drawSlopes().map((slope, at) => ({
        from: sum(ordered.slice(0, at)),
        to: sum(ordered.slice(0, at + 1)),
        slope,
      }))
      const at = (x: number): Point => [
        x,
        start + sum(stretches.map(({ from, to, slope }) => slope * Math.max(0, Math.min(x, to) - from))),
      ]
      const figure: Figure<'grid'> = {
        kind: 'grid',
        min: 0,
        max: GRID_SIZE,
        points: run(0, GRID_SIZE + 1).map((x) => ({ at: at(x) })),
      }
      const joined = { through: [at(0), ...stretches.map(({ to }) => at(to))], look: 'segment' } as const
      const pointingAt = ({ from, to }: Stretch) =>
        gridOf({ ...figure, points: [{ at: at(from) }, { at: at(to) }] }, joined, {
          through: [at(from), at(to)],
          look: 'arrow',
        })
      return { stretches, figure, model: gridOf(figure, joined), pointingAt }
    },
    ({ stretches, figure }) =>
      figure.points.every(({ at: [, y] }) => y >= 0 && y <= GRID_SIZE) &&
      stretches.every(({ slope }, at) => slope !== stretches[at + 1]?.slope),
  )
}

/** The slope that is asked for, and those from which the other parts' are drawn. */
const ASKED = {
  up: { right: [1, 2], others: [0, 0, -1, -1, -2] },
  down: { right: [-1, -2], others: [0, 0, 1, 1, 2] },
  level: { right: [0], others: [1, 1, 2, -1, -1, -2] },
  fastestUp: { right: [2, 3], others: [1, 0, -2] },
  fastestDown: { right: [-2, -3], others: [-1, 0, 2] },
} as const

const STORIES = [
  [1, 0, -1],
  [1, -1, 0],
  [0, 1, -1],
  [0, -1, 1],
  [-1, 1, 0],
  [-1, 0, 1],
] as const

export const GRAPHS = [
  defineSkill({
    id: 'compare-functions',
    grade: '8',
    standards: ['8.F.A.2'],
    focus: 'algebra',
    prerequisites: ['slope-and-intercept'],
    sticker: 'horse-racing',
    write({ random, step, by, say }) {
      const wanted = step === 1 ? 'rate' : random.pick(['rate', 'start'] as const)
      const a = { rate: random.int(2, by(6, 3, 6)), start: random.int(2, by(9, 4, 9)) }
      // The other property mostly favours the other function, so that it is no way to the answer.
      const lead = random.pick([1, -1, 0])
      const decoy = lead !== 0 && random.chance(0.7) ? -lead : random.pick([1, -1])
      const b = {
        rate: a.rate - (wanted === 'rate' ? lead : decoy),
        start: a.start - (wanted === 'start' ? lead : decoy),
      }
      const [first, across] = by([0, random.int(1, 2)], [0, 2], [random.int(1, 3), random.int(2, 3)])
      const at = (x: number) => a.rate * x + a.start
      const xs = run(first, 4, across)
      const [from, to]: readonly [Point, Point] = [
        [0, a.start],
        [across, at(across)],
      ]
      const graph: Figure<'grid'> = {
        kind: 'grid',
        min: 0,
        max: GRID_SIZE,
        points: [{ at: from }, { at: to }],
        line: [from, to],
      }
      const line = pairedLine(xs, xs.map(at))
      const rule = `y = ${linear(b.rate, b.start)}`
      const values = { ...b, wanted, rule }
      const rateOfA = {
        say: say('rateOfA', { rise: a.rate * across, across, done: equation(a.rate * across, '÷', across) }),
        show:
          step === 2
            ? gridOf(graph, ...slopeTriangle(from, to))
            : { ...line, jumps: [{ from: 0, to: 1, label: `+${across}` }] },
      }
      const startOfA =
        step === 2
          ? [{ say: say('crossing', a), show: { ...gridOf(graph), pin: from } }]
          : [
              rateOfA,
              {
                say: say('startOfA', { done: `${at(first)} − ${first} × ${a.rate} = ${a.start}` }),
                show: pairedLine([0, ...xs], [0, ...xs].map(at)),
              },
            ]
      return {
        words: say(step === 3 ? 'told' : 'ask', values),
        figure: step === 2 ? graph : table(xs, xs.map(at)),
        ...among([say('a'), say('b'), say('same')], [1, -1, 0].indexOf(lead)),
        hint: say('look', { wanted }),
        model: step === 2 ? gridOf(graph) : line,
        workedSteps: [
          ...(wanted === 'rate' ? [rateOfA] : startOfA),
          {
            say: say(step === 3 ? 'inWords' : 'inRule', values),
            show: working({ math: rule, lit: wanted === 'rate' ? term(b.rate) : `+ ${b.start}` }),
          },
          say('compared', { comparison: `${a[wanted]} ${signBetween(a[wanted], b[wanted])} ${b[wanted]}` }),
        ],
      }
    },
  }),
  defineSkill({
    id: 'graph-shapes',
    grade: '8',
    standards: ['8.F.B.5'],
    focus: 'algebra',
    prerequisites: ['function-or-not'],
    sticker: 'volcano',
    write({ random, step, say }) {
      if (step === 3) {
        const [ways = STORIES[0], ...others] = random.shuffle(STORIES)
        const { stretches, figure, model, pointingAt } = tankGraph(random, [3, 3, 4], () =>
          ways.map((way) => way * random.int(1, 2)),
        )
        const told = (story: readonly number[]) => say('plot', { order: story.map(wayOf).join('_') })
        return {
          words: say('story'),
          figure,
          ...oneOf(told(ways), others.map(told)),
          hint: say('followAll'),
          model,
          workedSteps: stretches.map((stretch) => ({
            say: say('scene', { ...stretch, way: wayOf(stretch.slope) }),
            show: pointingAt(stretch),
          })),
        }
      }
      const wanted = random.pick(
        step === 1 ? (['up', 'down', 'level'] as const) : (['fastestUp', 'fastestDown'] as const),
      )
      const [{ right, others }, place] = [ASKED[wanted], random.int(0, 3)]
      const slope = random.pick(right)
      const { stretches, figure, model, pointingAt } = tankGraph(random, [2, 2, 3, 3], () => {
        const rest = random.shuffle<number>(others)
        return [...rest.slice(0, place), slope, ...rest.slice(place, 3)]
      })
      return {
        words: say('where', { wanted }),
        figure,
        inOrder: true,
        choices: stretches.map((stretch, at) => ({
          shown: say('stretch', { ...stretch }),
          right: at === place,
          mistake: step === 1 && stretch.slope * slope < 0 ? ('opposite-picked' as const) : undefined,
        })),
        hint: say('follow', { wanted }),
        errorHints: { 'opposite-picked': say('leftToRight') },
        model,
        workedSteps: [
          say('meaning'),
          ...(step === 2 ? [say('steep')] : []),
          ...stretches.slice(place, place + 1).map((stretch) => ({
            say: say('part', { ...stretch, way: wayOf(slope), size: Math.abs(slope) }),
            show: pointingAt(stretch),
          })),
        ],
      }
    },
  }),
]
