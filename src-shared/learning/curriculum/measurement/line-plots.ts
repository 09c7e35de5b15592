// Making line plots of measurements, and calculating from them.
import type { Random } from '../../../random.ts'
import type { Phrase } from '../../../text/phrase.ts'
import type { Figure } from '../../figures/figure.ts'
import { working } from '../../figures/written-methods/working.ts'
import { asFraction, asMixed, drawUntil, over, ratio, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { oneOf, type Draft, type NumberDraft } from '../../questions/draft.ts'
import { bar, bars } from '../fractions/models.ts'
import { dotPlot, missingDot, stacksFrom, valuesOf } from './dots.ts'
import { when } from './errors.ts'
import { hopping, numberLine } from './models.ts'
import { pencilOnRuler, placing } from './rulers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const plotting = skillsSection('plot-lengths').phrase
const beetles = skillsSection('line-plots').phrase
const cups = skillsSection('line-plot-sums').phrase
const ruler = skillsSection('read-a-ruler').phrase

function measureAndPlot(random: Random): Draft {
  const start = random.pick([0, 0, 2, 3])
  const { length, end, figure, line } = pencilOnRuler(random, start)
  const first = Math.max(1, length - random.int(1, 5))
  const plot = numberLine(run(first, 7))
  return {
    words: plotting('measure'),
    figure,
    ...placing(random, plot, length - first, [['start-ignored', end - first]]),
    hint: plotting('measureHint', { start }),
    errorHints: { 'start-ignored': ruler('offset', { start }) },
    workedSteps: [
      { say: plotting('lengths'), show: plot },
      { say: ruler('spaces', { start, end, length }), show: hopping(line, start, end, String) },
      { say: plotting('dot', { length }), show: { ...plot, frog: length - first } },
    ],
  }
}

function matchingPlot(random: Random, title: Phrase): Draft {
  const first = random.int(2, 8)
  const counts = random.shuffle([0, 1, 2, 3])
  const swapped = (stacks: readonly number[], a: number, b: number) =>
    stacks.map((count, at) => (at === a ? stacks[b] : at === b ? stacks[a] : count) ?? 0)
  const [a = 0, b = 1, c = 2, d = 3] = random.shuffle(run(0, 4))
  const plot = (stacks: readonly number[]): Figure => dotPlot(title, run(first, 4), stacks)
  const line = numberLine(run(first, 4))
  const tallied = (upTo: number) => ({
    ...line,
    points: counts
      .slice(0, upTo)
      .flatMap((count, at) => (count > 0 ? [{ at, label: '•'.repeat(count) }] : [])),
  })
  return {
    words: plotting('which'),
    math: random.shuffle(valuesOf(first, counts)).join(', '),
    ...oneOf(
      plot(counts),
      [swapped(counts, a, b), swapped(counts, c, d), swapped(swapped(counts, a, b), c, d)].map(plot),
    ),
    hint: plotting('whichHint', { first: first + counts.findIndex(Boolean) }),
    model: line,
    workedSteps: [
      plotting('oneEach'),
      ...counts.flatMap((count, at) =>
        count > 0 ? [{ say: plotting('tally', { length: first + at, count }), show: tallied(at + 1) }] : [],
      ),
    ],
  }
}

/** Six stacks, an eighth of an inch apart. */
function beetlePlot(random: Random, first: number, write = over(8)) {
  const counts = drawUntil(
    () => run(0, 6).map(() => random.int(0, 3)),
    (drawn) => sum(drawn.slice(3)) > 2 && sum(drawn.slice(0, 3)) > 1 && drawn[2] !== 0,
  )
  const labels = run(first, 6).map((eighths) => write(ratio(eighths, 8)))
  return { counts, labels, figure: dotPlot(beetles('title'), labels, counts) }
}

function longerBeetles(random: Random): NumberDraft {
  const { counts, labels, figure } = beetlePlot(random, random.int(1, 2))
  const values = { length: labels[2] ?? '' }
  return {
    words: beetles('longer', values),
    figure,
    ...stacksFrom(labels, counts, 3, beetles('right', values)),
    mistakes: [
      ['edge-included', sum(counts.slice(2))],
      ['opposite-picked', sum(counts.slice(0, 2))],
    ],
    hint: beetles('longerHint', values),
    errorHints: { 'edge-included': beetles('right', values), 'opposite-picked': beetles('right', values) },
  }
}

function beetleSums(random: Random, isMixed: boolean): NumberDraft {
  const first = isMixed ? random.int(4, 7) : random.int(1, 2)
  const write = isMixed ? asMixed : over(8)
  const { counts, labels, figure } = beetlePlot(random, first, write)
  const [low, high] = [first + counts.findIndex(Boolean), first + counts.findLastIndex(Boolean)]
  const isSum = random.chance(0.4)
  const eighths = isSum ? high + low : high - low
  const values = { low, high, eighths, shortest: write(ratio(low, 8)), longest: write(ratio(high, 8)) }
  const ends = numberLine(labels, { points: [{ at: low - first }, { at: high - first }], frog: low - first })
  const both = bars(bar(high, 8), bar(low, 8))
  return {
    words: beetles(isSum ? 'together' : 'range'),
    figure,
    answer: ratio(eighths, 8),
    notation: over(8),
    spacing: ratio(1, 8),
    mistakes: isSum
      ? [
          ['subtracted-instead', ratio(high - low, 8)],
          ...when(!isMixed, ['tops-and-bottoms', `${eighths}/16`]),
        ]
      : [
          ['stopped-early', ratio(high, 8)],
          ['added-instead', ratio(high + low, 8)],
          ['marks-counted', ratio(eighths + 1, 8)],
        ],
    hint: beetles(isSum ? 'togetherHint' : 'rangeHint'),
    errorHints: { 'stopped-early': beetles('onlyLongest') },
    model: isSum ? both : ends,
    workedSteps: [
      beetles('ends', values),
      ...(isMixed ? [{ say: beetles('inEighths', values), show: both }] : []),
      isSum
        ? { say: beetles('add', values), show: bars(bar(high, 8, { added: low })) }
        : { say: beetles('subtract', values), show: hopping(ends, low - first, high - first, () => '1/8') },
    ],
  }
}

const CUP_SIZES = run(1, 6)
const inLiters = (eighths: number) => asFraction(ratio(eighths, 8))

function cupPlot(random: Random, isShared: boolean) {
  const counts = drawUntil(
    () => random.shuffle([0, 0, 0, random.int(1, 3), random.int(1, 3), random.int(2, 4)]),
    (drawn) => !isShared || sum(valuesOf(1, drawn)) % sum(drawn) === 0,
  )
  const stacks = CUP_SIZES.map((eighths, at) => ({ eighths, count: counts[at] ?? 0 })).filter(
    ({ count }) => count > 0,
  )
  return { stacks, figure: dotPlot(cups('title'), CUP_SIZES.map(inLiters), counts) }
}

function oneStack(random: Random): NumberDraft {
  const { stacks, figure } = cupPlot(random, false)
  const { eighths, count } = random.pick(stacks.filter((stack) => stack.count > 1))
  const [each, answer] = [ratio(eighths, 8), ratio(count * eighths, 8)]
  const [top, bottom] = [Number(each.n), Number(each.d)]
  const values = { amount: inLiters(eighths), count, product: `${count * top}/${bottom}` }
  const poured = (many: number) =>
    bars(bar(many * top, bottom, { wholes: Math.ceil((count * top) / bottom) }))
  return {
    words: cups('stack', values),
    figure,
    answer,
    notation: over(bottom),
    spacing: ratio(1, bottom),
    mistakes: [['both-parts-multiplied', `${count * top}/${count * bottom}`]],
    hint: cups('stackHint', values),
    errorHints: { 'both-parts-multiplied': cups('oneCup', values) },
    model: poured(1),
    workedSteps: [cups('dots', values), { say: cups('times', values), show: poured(count) }],
  }
}

function allCups(random: Random, isShared: boolean): NumberDraft {
  const { stacks, figure } = cupPlot(random, isShared)
  const [total, count] = [
    sum(stacks.map((each) => each.count * each.eighths)),
    sum(stacks.map((each) => each.count)),
  ]
  const lines = [
    stacks.map((each) => `${each.count} × ${inLiters(each.eighths)}`).join(' + '),
    `= ${stacks.map((each) => `${each.count * each.eighths}/8`).join(' + ')}`,
    `= ${total}/8`,
    `${total}/8 ÷ ${count} = ${total / count}/8`,
  ]
  const values = {
    total,
    count,
    each: total / count,
    amounts: stacks.map((each) => `${each.eighths}/8`).join(', '),
    products: stacks.map((each) => `${each.count * each.eighths}/8`).join(', '),
  }
  const upTo = (line: number) => working(...lines.slice(0, line))
  return {
    words: cups(isShared ? 'shared' : 'total'),
    figure,
    answer: ratio(isShared ? total / count : total, 8),
    notation: over(8),
    spacing: ratio(1, 8),
    mistakes: when(isShared, ['stopped-early', ratio(total, 8)]),
    hint: cups(isShared ? 'sharedHint' : 'totalHint'),
    errorHints: { 'stopped-early': cups('onlyTotal') },
    model: upTo(1),
    workedSteps: [
      cups('eighths', values),
      { say: cups('stacks', values), show: upTo(2) },
      { say: cups('add', values), show: upTo(3) },
      ...(isShared ? [{ say: cups('divide', values), show: upTo(4) }] : []),
    ],
  }
}

export const LINE_PLOTS = [
  defineSkill({
    id: 'plot-lengths',
    grade: '2',
    standards: ['2.MD.D.9'],
    focus: 'measurement',
    prerequisites: ['read-a-ruler', 'simple-charts'],
    sticker: 'pushpin',
    write({ random, step, say }) {
      if (step === 1) return measureAndPlot(random)
      return step === 2 ? matchingPlot(random, say('title')) : missingDot(random, say('title'), 5)
    },
  }),
  defineSkill({
    id: 'line-plots',
    grade: '4',
    standards: ['4.MD.B.4'],
    focus: 'measurement',
    prerequisites: ['fractions-of-an-inch', 'add-like-fractions'],
    sticker: 'beetle',
    write: ({ random, step }) => (step === 1 ? longerBeetles(random) : beetleSums(random, step === 3)),
  }),
  defineSkill({
    id: 'line-plot-sums',
    grade: '5',
    standards: ['5.MD.B.2'],
    focus: 'measurement',
    prerequisites: ['line-plots', 'add-unlike-fractions'],
    sticker: 'lotion-bottle',
    write: ({ random, step }) => (step === 1 ? oneStack(random) : allCups(random, step === 3)),
  }),
]
