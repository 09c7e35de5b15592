// Sorting, and bar graphs.
import { COUNTING_PICTURES, type CountingPicture } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import type { Counters } from '../../figures/manipulatives/counters.ts'
import { run, twoDifferent } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import type { Draft, NumberDraft } from '../../questions/draft.ts'
import { miscounts } from '../methods/counting.ts'
import { nounValues } from '../things.ts'
import { when } from './errors.ts'
import { compared, hopping, numberLine, part, whole } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-data')
const sorting = skillsSection('sort-and-count').phrase

interface GraphBar {
  picture: CountingPicture
  value: number
}
type Working = Omit<NumberDraft, 'figure' | 'spacing'>

/** The words for reading one bar. A bar may stop halfway between two lines. */
function reading({ picture, value }: GraphBar, scale: number) {
  const [below, lines] = [value - (value % scale), Math.floor(value / scale)]
  const values = { ...nounValues(picture), value, scale, lines, below, above: below + scale }
  return phrase(value > below ? 'halfway' : scale > 1 ? 'scaled' : 'reads', values)
}

/** A child who counts lines has no number for half of one. */
const byLines = (answer: number, scale: number) =>
  when(answer % scale === 0, ['scale-ignored', answer / scale])

function oneBar(bar: GraphBar, scale: number): Working {
  const [noun, lines] = [nounValues(bar.picture), bar.value / scale]
  const axis = numberLine(run(0, Math.max(5, lines + 1) + 1, scale), {
    labelled: [0, 1],
    points: [{ at: lines }],
    frog: 0,
  })
  return {
    words: phrase('one', noun),
    answer: bar.value,
    mistakes: [['scale-ignored', lines]],
    hint: phrase('oneHint', { ...noun, scale }),
    model: axis,
    workedSteps: [
      phrase('find', { ...noun, scale }),
      { say: reading(bar, scale), show: hopping(axis, 0, lines, (hop) => String(hop * scale)) },
    ],
  }
}

function difference(taller: GraphBar, shorter: GraphBar, scale: number): Working {
  const [a, b] = [taller.value, shorter.value]
  const [first, second] = [nounValues(taller.picture), nounValues(shorter.picture)]
  const values = { ...first, others: second.things, a, b, answer: a - b, scale }
  const drawn = (top: number | null, bottom: number | null, gap?: number) =>
    compared(
      { name: first.things, size: a, label: top },
      { name: second.things, size: b, label: bottom },
      gap,
    )
  return {
    words: phrase('more', values),
    answer: a - b,
    mistakes: [...byLines(a - b, scale), ['stopped-early', a], ['added-instead', a + b]],
    hint: phrase('moreHint', values),
    errorHints: { 'stopped-early': phrase('allOfThem', values), 'added-instead': phrase('extra', values) },
    model: drawn(null, null),
    workedSteps: [
      { say: reading(taller, scale), show: drawn(a, null) },
      { say: reading(shorter, scale), show: drawn(a, b) },
      { say: phrase('gap', values), show: drawn(a, b, a - b) },
    ],
  }
}

/** Of two bars, or of all three. */
function total(counted: readonly GraphBar[], scale: number): Working {
  const amounts = counted.map(({ value }) => value)
  const [a = 0, b = 0] = amounts
  const [things = '', others = ''] = counted.map(({ picture }) => nounValues(picture).things)
  const isAll = counted.length > 2
  const drawn = (read: number, all: number | string = '?') =>
    whole(
      amounts.map((size, at) => part(size, at < read ? size : null, at === 1 ? 'second' : undefined)),
      all,
    )
  return {
    words: phrase(isAll ? 'all' : 'both', { things, others }),
    answer: sum(amounts),
    mistakes: [
      ...byLines(sum(amounts), scale),
      ['stopped-early', isAll ? a + b : a],
      ...when(!isAll, ['stopped-early', b], ['subtracted-instead', a - b]),
    ],
    hint: phrase(isAll ? 'allHint' : 'bothHint', { things, others, scale }),
    errorHints: { 'stopped-early': phrase('another') },
    model: drawn(0),
    workedSteps: [
      ...counted.map((bar, at) => ({ say: reading(bar, scale), show: drawn(at + 1) })),
      {
        say: phrase('join', { sum: `${amounts.join(' + ')} = ${sum(amounts)}` }),
        show: drawn(counted.length, sum(amounts)),
      },
    ],
  }
}

/** `unit` is the smallest difference between bars. */
function barGraph(
  random: Random,
  asked: 'one' | 'more' | 'both' | 'all',
  { count, most, scale, unit = scale }: { count: number; most: number; scale: number; unit?: number },
): NumberDraft {
  const values = random.shuffle(run(unit, most / unit, unit))
  const bars = random
    .shuffle(COUNTING_PICTURES)
    .slice(0, count)
    .map((picture, at) => ({ picture, value: values[at] ?? 0 }))
  const [first = { picture: 'star', value: 0 }, second = first] = random
    .shuffle(bars)
    .slice(0, 2)
    .sort((a, b) => b.value - a.value)
  const working = {
    one: () => oneBar(first, scale),
    more: () => difference(first, second, scale),
    both: () => total([first, second], scale),
    all: () => total(bars, scale),
  }[asked]()
  return { ...working, figure: { kind: 'bars', bars, scale }, spacing: unit }
}

const plates = (counts: readonly number[], extra: Partial<Counters> = {}): Counters => ({
  kind: 'counters',
  layout: 'plates',
  groups: counts.map((count) => ({ count })),
  ...extra,
})

function mostOrFewest(random: Random): Draft {
  const counts = random.shuffle(run(1, 5)).slice(0, 3)
  const kinds = random.shuffle(COUNTING_PICTURES).slice(0, 3)
  const wanted = random.pick(['most', 'fewest'])
  const [right, opposite] = (wanted === 'most' ? [Math.max, Math.min] : [Math.min, Math.max]).map((end) =>
    end(...counts),
  )
  return {
    words: sorting('which', { wanted }),
    figure: {
      kind: 'row',
      pictures: random.shuffle(kinds.flatMap((kind, at) => run(0, counts[at] ?? 0).map(() => kind))),
      blank: false,
    },
    choices: kinds.map((picture, at) => ({
      shown: { kind: 'picture', picture, size: 20 },
      right: counts[at] === right,
      mistake: counts[at] === opposite ? 'opposite-picked' : undefined,
    })),
    hint: sorting('whichHint', { wanted }),
    workedSteps: [
      sorting('eachKind'),
      ...kinds.map((picture, at) => ({
        say: sorting('kind', { ...nounValues(picture, counts[at]), count: counts[at] ?? 0 }),
        show: plates(counts.slice(at, at + 1), { picture, counted: counts[at] }),
      })),
      sorting('compare', { wanted, count: right ?? 0 }),
    ],
  }
}

export const DATA = [
  defineSkill({
    id: 'sort-and-count',
    grade: 'k',
    standards: ['K.MD.B.3'],
    focus: 'measurement',
    prerequisites: ['count-to-10'],
    sticker: 'bucket',
    write({ random, step, by, within, say }) {
      if (step === 3 && random.chance(0.5)) return mostOrFewest(random)
      const [wanted = 'star', ...others] = random.shuffle(COUNTING_PICTURES).slice(0, by(2, 2, 3))
      const [count, rest] = twoDifferent(() => within([2, 4], [3, 6], [3, 7]))
      const pictures = random.shuffle([
        ...run(0, count).map(() => wanted),
        ...run(0, rest).map((at) => others[at % others.length] ?? wanted),
      ])
      const noun = nounValues(wanted)
      return {
        words: phrase('one', noun),
        figure: { kind: 'row', pictures, blank: false },
        answer: count,
        mistakes: [...when(step < 3, ['other-part', rest]), ...miscounts(count)],
        hint: say('only', noun),
        errorHints: { 'other-part': say('others', noun) },
        model: plates([count], { picture: wanted }),
        workedSteps: [
          say('gather', noun),
          {
            say: say('count', { numbers: run(1, count).join(', ') }),
            show: plates([count], { picture: wanted, counted: count }),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'simple-charts',
    grade: '1',
    standards: ['1.MD.C.4'],
    focus: 'measurement',
    prerequisites: ['sort-and-count', 'subtract-within-10'],
    sticker: 'clipboard',
    write: ({ random, by }) =>
      barGraph(random, by('one', random.pick(['both', 'all']), 'more'), { count: 3, most: 7, scale: 1 }),
  }),
  defineSkill({
    id: 'bar-graphs',
    grade: '2',
    standards: ['2.MD.D.10'],
    focus: 'measurement',
    prerequisites: ['simple-charts'],
    sticker: 'bar-chart',
    write: ({ random, by }) => barGraph(random, by('one', 'both', 'more'), { count: 4, most: 10, scale: 1 }),
  }),
  defineSkill({
    id: 'scaled-graphs',
    grade: '3',
    standards: ['3.MD.B.3'],
    focus: 'measurement',
    prerequisites: ['bar-graphs', 'skip-count'],
    sticker: 'cityscape',
    write({ random, step, by }) {
      const scale = random.pick(by([2, 5, 10], [2, 5, 10], [2, 10]))
      return barGraph(random, by('one', 'more', random.pick(['more', 'both'])), {
        count: 4,
        most: 8 * scale,
        scale,
        unit: step === 3 ? scale / 2 : scale,
      })
    },
  }),
]
