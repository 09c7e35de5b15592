// Data that vary: the questions that expect it, and its center, spread and shape.
import type { Random } from '../../../random.ts'
import { run } from '../../math/numbers.ts'
import { oneOf, yesOrNo, type Draft } from '../../questions/draft.ts'
import { dotPlot } from './dots.ts'
import { numberLine } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const surveys = skillsSection('statistical-questions').phrase
const topics = skillsSection('survey-topics').phrase
const shapes = skillsSection('shape-of-data').phrase

/** Each can be asked of many or of one. */
const PLAIN_TOPICS = [
  'height',
  'age',
  'pets',
  'shoes',
  'pages',
  'apples',
  'songs',
  'jump',
  'price',
  'letters',
] as const
/** Here one person can give many answers, and a crowd only one. */
const TRICKY_TOPICS = ['sleep', 'bus', 'rain', 'goals', 'visitors', 'lunch', 'steps', 'absent'] as const

function whichQuestion(random: Random): Draft {
  const varies = random.chance(0.5)
  const [right = 'age', ...others] = random.shuffle([...PLAIN_TOPICS, ...TRICKY_TOPICS]).slice(0, 3)
  const question = topics(right, { varies: String(varies) })
  return {
    words: surveys('which', { varies: String(varies) }),
    ...oneOf(
      question,
      others.map((topic) => topics(topic, { varies: String(!varies) })),
    ),
    hint: surveys('whichHint'),
    workedSteps: [surveys('means'), surveys('tried', { question, varies: String(varies) })],
  }
}

const SHAPES = {
  symmetric: [
    [1, 2, 3, 4, 3, 2, 1],
    [0, 1, 3, 4, 3, 1, 0],
    [1, 1, 2, 4, 2, 1, 1],
    [0, 2, 3, 5, 3, 2, 0],
  ],
  right: [
    [4, 5, 3, 2, 1, 1, 1],
    [2, 5, 3, 2, 1, 0, 1],
    [5, 4, 2, 1, 1, 1, 1],
    [3, 4, 2, 1, 1, 1, 0],
  ],
  twoPeaks: [
    [2, 4, 1, 0, 1, 3, 1],
    [1, 3, 1, 0, 2, 4, 2],
    [4, 2, 0, 0, 1, 4, 2],
    [2, 4, 2, 1, 0, 2, 4],
  ],
}

function nameTheShape(random: Random): Draft {
  const names = ['symmetric', 'right', 'left', 'twoPeaks'] as const
  const shape = random.pick(names)
  const counts = shape === 'left' ? random.pick(SHAPES.right).toReversed() : random.pick(SHAPES[shape])
  const first = random.int(1, 12)
  const peaks = run(0, 7).filter(
    (at) => (counts[at] ?? 0) > Math.max(2, counts[at - 1] ?? 0, counts[at + 1] ?? 0),
  )
  const [peak = 0, other = 0] = peaks.map((at) => first + at)
  return {
    words: shapes('shape'),
    figure: dotPlot(shapes('title'), run(first, 7), counts),
    ...oneOf(
      shapes(shape),
      names.map((name) => shapes(name)),
    ),
    hint: shapes('shapeHint'),
    workedSteps: [
      {
        say: shapes('peaks', { peak, other, count: peaks.length }),
        show: numberLine(run(first, 7), { points: peaks.map((at) => ({ at })) }),
      },
      shapes('sides', { shape }),
    ],
  }
}

/** Seven dots to a plot, `reach` either side of `middle`. */
function mound(middle: number, reach: number): number[] {
  const offsets = [0, 0, 0, -1, 1, -reach, reach]
  return run(0, 9).map((at) => offsets.filter((offset) => middle + offset === at).length)
}

function comparePlots(random: Random, feature: 'center' | 'spread'): Draft {
  const [first, wanted] = [random.int(1, 9), random.pick(['most', 'least'])]
  const measures = random.shuffle(feature === 'center' ? [2, 3, 5, 6] : [1, 2, 3, 4])
  const plots = measures.map((measured) => {
    const reach = feature === 'spread' ? measured : random.int(1, 2)
    return { measured, reach, middle: feature === 'center' ? measured : random.int(reach, 8 - reach) }
  })
  const [best, opposite] = (wanted === 'most' ? [Math.max, Math.min] : [Math.min, Math.max]).map((end) =>
    end(...measures),
  )
  const { middle = 0, reach = 0 } = plots.find(({ measured }) => measured === best) ?? {}
  const values = { wanted, middle: first + middle, low: first + middle - reach, high: first + middle + reach }
  return {
    words: shapes(feature, values),
    choices: plots.map((plot) => ({
      shown: dotPlot(shapes('title'), run(first, 9), mound(plot.middle, plot.reach)),
      right: plot.measured === best,
      mistake: plot.measured === opposite ? 'opposite-picked' : undefined,
    })),
    hint: shapes(`${feature}Hint`),
    workedSteps: [
      shapes(`${feature}Means`),
      {
        say: shapes(`${feature}Found`, values),
        show: numberLine(
          run(first, 9),
          feature === 'center'
            ? { points: [{ at: middle }] }
            : { jumps: [{ from: middle - reach, to: middle + reach }] },
        ),
      },
    ],
  }
}

export const DISTRIBUTIONS = [
  defineSkill({
    id: 'statistical-questions',
    grade: '6',
    standards: ['6.SP.A.1'],
    focus: 'measurement',
    prerequisites: ['line-plots'],
    sticker: 'white-question-mark',
    write({ random, step, say }) {
      if (step === 3) return whichQuestion(random)
      const isStatistical = random.chance(0.5)
      const varies = String(isStatistical)
      const question = topics(random.pick(step === 1 ? PLAIN_TOPICS : TRICKY_TOPICS), { varies })
      return {
        words: say('ask', { question }),
        ...yesOrNo(isStatistical),
        hint: say('askHint'),
        workedSteps: [say('means'), say(step === 1 ? 'many' : 'often', { varies })],
      }
    },
  }),
  defineSkill({
    id: 'shape-of-data',
    grade: '6',
    standards: ['6.SP.A.2'],
    focus: 'measurement',
    prerequisites: ['dot-plots'],
    sticker: 'two-hump-camel',
    write: ({ random, step }) =>
      step === 1 ? nameTheShape(random) : comparePlots(random, step === 2 ? 'center' : 'spread'),
  }),
]
