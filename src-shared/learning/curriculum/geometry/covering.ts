// What area is: unit squares that cover a shape, with no gaps and no overlaps.
import type { Figure, Point } from '../../figures/figure.ts'
import { equation } from '../../math/expressions.ts'
import { run } from '../../math/numbers.ts'
import { oneOf, yesOrNo } from '../../questions/draft.ts'
import { squares } from './models.ts'
import { defineSkill } from './strand.ts'

const FAULTS = ['gaps', 'overlaps', 'sizes'] as const
type Tiles = Figure<'tiles'>['tiles']

/** So many unit squares in each row, spread evenly from one end to the other. */
const inRows = (across: number, up: number, perRow: number): Tiles =>
  run(0, up).flatMap((y) =>
    run(0, perRow).map((at) => ({ at: [(at * (across - 1)) / (perRow - 1), y], size: 1 })),
  )

function tiled(
  across: number,
  up: number,
  how: (typeof FAULTS)[number] | 'exact' | 'edges',
): Figure<'tiles'> {
  const only = (wanted: (at: Point) => boolean) => inRows(across, up, across).filter(({ at }) => wanted(at))
  const layouts: Record<typeof how, Tiles> = {
    exact: inRows(across, up, across),
    gaps: inRows(across, up, across - 1),
    overlaps: inRows(across, up, across + 1),
    sizes: [{ at: [0, 0], size: 2 }, ...only(([x, y]) => x > 1 || y > 1)],
    edges: only(([x, y]) => x === 0 || y === up - 1),
  }
  return { kind: 'tiles', across, up, tiles: layouts[how] }
}

export const COVERING = [
  defineSkill({
    id: 'cover-with-squares',
    grade: '3',
    standards: ['3.MD.C.5'],
    focus: 'geometry',
    prerequisites: ['arrays'],
    sticker: 'mirror-ball',
    write({ random, step, within, say }) {
      const [across, up] = [within([3, 5], [3, 6], [4, 8]), within([2, 4], [2, 4], [3, 5])]
      if (step === 1)
        return {
          words: say('which'),
          ...oneOf(
            tiled(across, up, 'exact'),
            FAULTS.map((fault) => tiled(across, up, fault)),
          ),
          hint: say('checkHint'),
          workedSteps: [say('means'), say('faults'), say('found', { count: across * up })],
        }
      if (step === 2) {
        const how = random.chance(0.5) ? 'exact' : random.pick(FAULTS)
        const figure = tiled(across, up, how)
        const values = { count: figure.tiles.length, how }
        return {
          words: say('claim', values),
          figure,
          ...yesOrNo(how === 'exact'),
          hint: say('checkHint'),
          workedSteps: [say('means'), say('verdict', values)],
        }
      }
      return {
        words: say('finish'),
        figure: tiled(across, up, 'edges'),
        answer: across * up,
        mistakes: [
          ['hidden-parts-missed', across + up - 1],
          ['one-group-off', across * (up - 1)],
        ],
        errorHints: { 'hidden-parts-missed': say('bare'), 'one-group-off': say('topRow') },
        hint: say('finishHint'),
        model: squares(up, across),
        workedSteps: [
          { say: say('row', { across }), show: squares(up, across, 1) },
          say('rows', { up }),
          { say: say('all', { product: equation(up, '×', across) }), show: squares(up, across, up) },
        ],
      }
    },
  }),
]
