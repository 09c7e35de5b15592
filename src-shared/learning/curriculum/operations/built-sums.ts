// Sums and products that are answered by making them.
import { building } from '../../questions/draft.ts'
import { run } from '../../math/numbers.ts'
import { partsOf } from '../methods/adding.ts'
import { frames, rowsOf } from './models.ts'
import { defineSkill } from './strand.ts'

export const BUILT_SUMS = [
  defineSkill({
    id: 'sums-on-ten-frames',
    grade: '1',
    standards: ['1.OA.C.6'],
    focus: 'addition',
    prerequisites: ['add-within-10', 'make-ten'],
    sticker: 'dango',
    write({ random, within, say }) {
      const [a, b] = partsOf(random, within([6, 10], [11, 13], [14, 18]), 2)
      const toTen = 10 - a
      const adding = (count: number) => frames([a, count])
      // More than are needed, so that emptying the pile is not the answer.
      const pile = Math.min(b + random.int(2, 4), 20 - a)
      const working =
        toTen > 0 && b > toTen
          ? [
              { say: say('fill', { toTen }), show: frames([a, toTen], { pile: pile - toTen }) },
              { say: say('rest', { b, rest: b - toTen, total: a + b }), show: adding(b) },
            ]
          : [{ say: say('add', { b, numbers: run(a + 1, b).join(', ') }), show: adding(b) }]
      return {
        words: say('ask', { a, b }),
        hint: say('how', { a, b }),
        ...building(frames([a], { pile }), adding(b), [
          ['counted-the-start', adding(b - 1)],
          ...random.shuffle([b + 1, b + 2, ...(b > 2 ? [b - 2] : [])]).map(adding),
        ]),
        errorHints: { 'counted-the-start': say('oneShort', { b }) },
        workedSteps: [{ say: say('start', { a, b }), show: frames([a], { pile }) }, ...working],
      }
    },
  }),
  defineSkill({
    id: 'make-an-array',
    grade: '2',
    standards: ['2.OA.C.4'],
    focus: 'multiplication',
    prerequisites: ['arrays'],
    sticker: 'pea-pod',
    write({ random, by, say }) {
      const [rows, columns] = [random.int(2, 5), random.int(2, 5)]
      const way = by('rows', 'sum', random.pick(['total', 'size']))
      const values = { rows, columns, total: rows * columns, sum: run(columns, rows, 0).join(' + ') }
      const opening = way === 'total' ? rowsOf(rows, 1) : rowsOf(1, columns)
      return {
        words: say(way, values),
        hint: say(`${way}Hint`, values),
        ...building(rowsOf(1, 1, { stretches: true }), rowsOf(rows, columns), [
          rowsOf(columns, rows),
          ...random.shuffle([
            rowsOf(rows + 1, columns),
            rowsOf(rows - 1, columns),
            rowsOf(rows, columns + 1),
            rowsOf(rows + 1, columns - 1),
          ]),
        ]),
        workedSteps: [
          { say: say(`${way}First`, values), show: opening },
          {
            say: say(`${way}Last`, {
              ...values,
              numbers: run(1, way === 'total' ? columns : rows)
                .map((count) => count * (way === 'total' ? rows : columns))
                .join(', '),
            }),
            show: rowsOf(rows, columns, { rowsCounted: rows }),
          },
        ],
      }
    },
  }),
]
