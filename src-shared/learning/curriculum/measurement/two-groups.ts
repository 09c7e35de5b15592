// Comparing two groups by their centers, measured against their spread.
import type { Random } from '../../../random.ts'
import type { Phrase } from '../../../text/phrase.ts'
import type { Figure } from '../../figures/figure.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { among, type Draft, type NumberDraft } from '../../questions/draft.ts'
import { inOrder, medianOf, rangeOf } from './averages.ts'
import { compared, hopping, numberLine } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-two-groups')
const overlap = skillsSection('how-much-overlap').phrase
const lakes = skillsSection('compare-samples').phrase

const row = (name: Phrase, values: readonly number[]) => [name, ...values.map(String)]
const table = (...rows: (readonly (string | Phrase)[])[]): Figure => ({ kind: 'table', rows })
const either = <Value>(random: Random, a: Value, b: Value) =>
  random.chance(0.5) ? ([a, b] as const) : ([b, a] as const)
const TEAMS = [phrase('team', { letter: 'A' }), phrase('team', { letter: 'B' })] as const
const LAKES = [phrase('lake', { letter: 'A' }), phrase('lake', { letter: 'B' })] as const

const summary = (names: readonly [Phrase, Phrase], [a, b]: readonly [number, number], deviation: number) =>
  table(['', phrase('mean'), phrase('mad')], row(names[0], [a, deviation]), row(names[1], [b, deviation]))

/** Four values with this mean and mean absolute deviation. */
function around(random: Random, mean: number, deviation: number): number[] {
  const uneven = random.int(1, deviation - 1)
  return random.shuffle(
    [-deviation - uneven, -deviation + uneven, deviation - 1, deviation + 1].map((off) => mean + off),
  )
}

function deviationsApart(random: Random, fromData: boolean): NumberDraft {
  const [low, deviation, answer] = [random.int(12, 30), random.int(2, 5), random.int(1, 6)]
  const [high, gap] = [low + answer * deviation, answer * deviation]
  const means = either(random, low, high)
  const [a, b] = [around(random, means[0], deviation), around(random, means[1], deviation)]
  const values = { low, high, gap, deviation, answer }
  const line = numberLine(run(low - deviation, answer + 3, deviation), {
    labelled: [1, answer + 1],
    points: [{ at: 1 }, { at: answer + 1 }],
    frog: 1,
  })
  const ends = numberLine([low, high], { open: true, jumps: [{ from: 0, to: 1, label: '?' }] })
  return {
    words: overlap(fromData ? 'fromData' : 'apart', values),
    figure: fromData ? table(row(TEAMS[0], a), row(TEAMS[1], b)) : summary(TEAMS, means, deviation),
    answer,
    mistakes: [['stopped-early', gap]],
    hint: overlap(fromData ? 'dataHint' : 'apartHint', values),
    errorHints: { 'stopped-early': overlap('onlyGap', values) },
    ...(!fromData && { model: ends }),
    workedSteps: [
      ...(fromData
        ? [{ say: overlap('means', { a: sum(a), b: sum(b), first: means[0], second: means[1] }), show: ends }]
        : []),
      { say: overlap('gap', values), show: { ...ends, jumps: [{ from: 0, to: 1, label: String(gap) }] } },
      overlap('yardstick', values),
      { say: overlap('fits', values), show: hopping(line, 1, answer + 1, () => String(deviation)) },
    ],
  }
}

/** The pair with the smallest gap is not always the one that overlaps most. */
function mostOverlap(random: Random): Draft {
  const wanted = random.pick(['most', 'least'])
  const pairs = random
    .shuffle([1, random.int(2, 3), random.int(4, 5)])
    .map((apart) => ({ apart, deviation: random.int(2, Math.floor(14 / apart)) }))
  const best = Math[wanted === 'most' ? 'min' : 'max'](...pairs.map(({ apart }) => apart))
  const names = ['A', 'B', 'C'].map((letter) => overlap('pair', { letter }))
  return {
    words: overlap('which', { wanted }),
    figure: table(
      ['', overlap('gapHeading'), phrase('mad')],
      ...pairs.map(({ apart, deviation }, at) =>
        row(names[at] ?? phrase('mad'), [apart * deviation, deviation]),
      ),
    ),
    ...among(
      names,
      pairs.findIndex(({ apart }) => apart === best),
    ),
    hint: overlap('whichHint'),
    workedSteps: [
      overlap('relative'),
      overlap('divided', { results: pairs.map(({ apart }) => apart).join(', ') }),
      overlap('fewest', { wanted, best }),
    ],
  }
}

function inferFromSummary(random: Random): Draft {
  const verdict = random.int(0, 2)
  const [low, deviation] = [random.int(20, 40), random.int(4, 7)]
  const gap = verdict === 2 ? 1 : random.int(2 * deviation, 3 * deviation)
  const means =
    verdict === 2
      ? either(random, low, low + gap)
      : verdict === 0
        ? ([low + gap, low] as const)
        : ([low, low + gap] as const)
  const values = { gap, deviation, clear: String(verdict < 2) }
  const line = (label: number | string) =>
    numberLine([low, low + gap], { open: true, jumps: [{ from: 0, to: 1, label: String(label) }] })
  return {
    words: lakes('infer'),
    figure: summary(LAKES, means, deviation),
    ...among([...LAKES, lakes('tooClose')], verdict),
    hint: lakes('inferHint', values),
    model: line('?'),
    workedSteps: [
      { say: lakes('gap', values), show: line(gap) },
      lakes('chance', values),
      lakes('verdict', values),
    ],
  }
}

const catchOf = (random: Random, median: number, reach: number) =>
  random.shuffle(
    [-reach, -random.int(1, reach), 0, random.int(1, reach), reach + random.int(0, 1)].map(
      (off) => median + off,
    ),
  )

const sortedBoth = (a: readonly number[], b: readonly number[]) =>
  lakes('medians', {
    a: inOrder(a).join(', '),
    b: inOrder(b).join(', '),
    first: medianOf(a),
    second: medianOf(b),
  })

function typicalGap(random: Random): NumberDraft {
  const [low, answer] = [random.int(15, 30), random.int(6, 14)]
  const [first, second] = either(random, low, low + answer)
  const [a, b] = [catchOf(random, first, random.int(3, 5)), catchOf(random, second, random.int(3, 5))]
  const [longer, shorter] = first > second ? LAKES : [LAKES[1], LAKES[0]]
  const drawn = (gap?: number) =>
    compared(
      { name: longer, size: low + answer, label: low + answer },
      { name: shorter, size: low, label: low },
      gap,
    )
  return {
    words: lakes('typical'),
    figure: table(row(LAKES[0], a), row(LAKES[1], b)),
    answer,
    mistakes: [['not-sorted', Math.abs((a[2] ?? 0) - (b[2] ?? 0))]],
    hint: lakes('typicalHint'),

    workedSteps: [
      lakes('stands'),
      { say: sortedBoth(a, b), show: drawn() },
      { say: lakes('subtract', { high: low + answer, low, answer }), show: drawn(answer) },
    ],
  }
}

function centerAndSpread(random: Random): Draft {
  const low = random.int(18, 30)
  const [medians, reaches] = [
    either(random, low, low + random.int(12, 16)),
    either(random, 2, random.int(6, 8)),
  ]
  const [a, b] = drawUntil(
    () => [catchOf(random, medians[0], reaches[0]), catchOf(random, medians[1], reaches[1])] as const,
    (both) => both.every((sample) => new Set(sample).size > 3),
  )
  const [longer, varied] = [medians[0] > medians[1], reaches[0] > reaches[1]]
  return {
    words: lakes('describe'),
    figure: table(row(LAKES[0], a), row(LAKES[1], b)),
    inOrder: true,
    choices: [true, false].flatMap((isLonger) =>
      [true, false].map((isVaried) => ({
        shown: lakes('claim', { longer: String(isLonger), varied: String(isVaried) }),
        right: isLonger === longer && isVaried === varied,
      })),
    ),
    hint: lakes('describeHint'),
    workedSteps: [
      sortedBoth(a, b),
      lakes('center', { longer: String(longer) }),
      lakes('ranges', { first: rangeOf(a), second: rangeOf(b), varied: String(varied) }),
    ],
  }
}

export const TWO_GROUPS = [
  defineSkill({
    id: 'how-much-overlap',
    grade: '7',
    standards: ['7.SP.B.3'],
    focus: 'measurement',
    prerequisites: ['center-and-spread'],
    sticker: 'dna',
    write: ({ random, step }) => (step === 3 ? mostOverlap(random) : deviationsApart(random, step === 2)),
  }),
  defineSkill({
    id: 'compare-samples',
    grade: '7',
    standards: ['7.SP.B.4'],
    focus: 'measurement',
    prerequisites: ['center-and-spread', 'fair-samples'],
    sticker: 'fishing-pole',
    write: ({ random, by }) => by(typicalGap, inferFromSummary, centerAndSpread)(random),
  }),
]
