// The patterns in the times tables, and why they hold.
import type { Random } from '../../../random.ts'
import { equation } from '../../math/expressions.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { rowsOf } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('arithmetic-patterns')

function nextInTable(random: Random): Draft {
  const [rows, size, more] = [random.int(3, 7), random.int(3, 9), random.int(1, 3)]
  const values = { rows, size, more, later: rows + more }
  return {
    words: phrase('next', values),
    answer: more * size,
    nearMisses: [
      more,
      rows,
      rows * more,
      size,
      size + more,
      size * (more + 1),
      size * (more + 2),
      size * more - 1,
    ],
    hint: phrase('nextHint', values),
    model: rowsOf(rows + more, size),
    workedSteps: [
      { say: phrase('nextRows', values), show: rowsOf(rows, size) },
      { say: phrase('nextMore', values), show: rowsOf(rows + more, size, { rowsCounted: rows }) },
      {
        say: phrase('nextGap', { sum: equation(more, '×', size) }),
        show: rowsOf(rows + more, size, { cutAfter: rows }),
      },
    ],
  }
}

function oddOrEvenProduct(random: Random): Draft {
  const wanted = random.pick(['odd', 'even'])
  const factors = (isEven: boolean) =>
    [isEven ? 2 * random.int(2, 4) : 2 * random.int(1, 4) + 1, 2 * random.int(1, 4) + 1] as const
  const [right, example, ...others] = drawUntil(
    () =>
      [
        factors(wanted === 'even'),
        factors(wanted === 'odd'),
        factors(wanted === 'odd'),
        factors(wanted === 'odd'),
      ] as const,
    (pairs) => new Set(pairs.map(([a, b]) => a * b)).size === pairs.length,
  )
  const product = (pair: readonly number[]) => random.shuffle(pair).join(' × ')
  const [answer, [rows, size]] = [product(right), example]
  return {
    words: phrase('parity', { wanted }),
    ...oneOf(answer, [`${rows} × ${size}`, ...others.map(product)]),
    hint: phrase('parityHint', { rows, size }),
    model: rowsOf(rows, size),
    workedSteps: [
      {
        say: phrase(wanted === 'odd' ? 'pairsUp' : 'rowLeft', { rows, size }),
        show: rowsOf(rows, size, { cutAfter: wanted === 'odd' ? rows / 2 : rows - 1 }),
      },
      phrase('parityRule'),
      {
        say: phrase(wanted === 'odd' ? 'onlyOdd' : 'onlyEven', { answer }),
        show: rowsOf(right[0], right[1]),
      },
    ],
  }
}

function evenTableIsDoubles(random: Random): Draft {
  const [half, size] = [random.int(2, 4), random.int(3, 9)]
  const values = { rows: 2 * half, half, size }
  return {
    words: phrase('double', values),
    answer: half * size,
    nearMisses: [2 * half * size, size, ...run(-2, 5).map((gap) => half * (size + gap))],
    hint: phrase('doubleHint', values),
    model: rowsOf(2 * half, size),
    workedSteps: [
      phrase('doubleRows', values),
      {
        say: phrase('doublePart', { sum: equation(half, '×', size) }),
        show: rowsOf(2 * half, size, { cutAfter: half }),
      },
    ],
  }
}

export const TABLE_PATTERNS = [
  defineSkill({
    id: 'arithmetic-patterns',
    grade: '3',
    standards: ['3.OA.D.9'],
    focus: 'algebra',
    prerequisites: ['times-tables', 'odd-and-even'],
    sticker: 'fondue',
    write: ({ random, by }) => by(nextInTable, oddOrEvenProduct, evenTableIsDoubles)(random),
  }),
]
