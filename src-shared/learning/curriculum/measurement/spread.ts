// One number for the center of some data, and another for its spread.
import type { Random } from '../../../random.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import type { Draft, NumberDraft } from '../../questions/draft.ts'
import { inOrder, meanOf, medianOf } from './averages.ts'
import { numberLine } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const summaries = skillsSection('center-and-spread').phrase

/** The team that leads on one measure does not on the other, so the child must know which to read. */
function whichTeam(random: Random): Draft {
  const [means, ranges] = drawUntil(
    () => [random.shuffle(run(18, 14)).slice(0, 3), random.shuffle(run(3, 14)).slice(0, 3)] as const,
    ([centers, spreads]) =>
      [Math.max, Math.min].every(
        (end) => centers.indexOf(end(...centers)) !== spreads.indexOf(end(...spreads)),
      ),
  )
  const [feature, wanted] = [random.pick(['center', 'spread']), random.pick(['most', 'least'])]
  const column = feature === 'center' ? means : ranges
  const best = Math[wanted === 'most' ? 'max' : 'min'](...column)
  const teams = ['A', 'B', 'C'].map((letter) => summaries('team', { letter }))
  const center = summaries(random.pick(['mean', 'median']))
  const values = { feature, wanted, best, center }
  return {
    words: summaries('which', values),
    figure: {
      kind: 'table',
      rows: [
        ['', center, summaries('range')],
        ...teams.map((team, at) => [team, String(means[at]), String(ranges[at])]),
      ],
    },
    inOrder: true,
    choices: teams.map((shown, at) => ({ shown, right: column[at] === best })),
    hint: summaries('whichHint'),
    workedSteps: [summaries('columns'), summaries('column', values), summaries('best', values)],
  }
}

function meanDeviation(random: Random): NumberDraft {
  const distances = (values: readonly number[]) => values.map((value) => Math.abs(value - meanOf(values)))
  const values = drawUntil(
    () => random.shuffle(run(2, 19)).slice(0, 4),
    (drawn) =>
      Number.isInteger(meanOf(drawn)) &&
      Number.isInteger(meanOf(distances(drawn))) &&
      !drawn.includes(meanOf(drawn)),
  )
  const [mean, apart] = [meanOf(values), distances(inOrder(values))]
  const marks = inOrder([...values, mean])
  const line = numberLine(marks, { open: true, frog: marks.indexOf(mean) })
  const told = { mean, distances: apart.join(', '), total: sum(apart), answer: meanOf(apart) }
  return {
    words: summaries('deviation', told),
    math: values.join(', '),
    answer: meanOf(apart),
    mistakes: [['stopped-early', sum(apart)]],
    hint: summaries('deviationHint', told),
    errorHints: { 'stopped-early': summaries('onlyTotal') },
    model: line,
    workedSteps: [
      summaries('deviationMeans'),
      {
        say: summaries('distances', told),
        show: { ...line, under: marks.map((mark) => (mark === mean ? null : String(Math.abs(mark - mean)))) },
      },
      summaries('average', told),
    ],
  }
}

function middleHalf(random: Random): NumberDraft {
  const values = inOrder(random.shuffle(run(1, 30)).slice(0, 7))
  const [low, high] = [medianOf(values.slice(0, 3)), medianOf(values.slice(4))]
  const line = numberLine(values, { open: true })
  const told = { median: medianOf(values), low, high, answer: high - low }
  const quartered = { ...line, points: [1, 3, 5].map((at) => ({ at })) }
  return {
    words: summaries('quartiles'),
    math: values.join(', '),
    answer: high - low,
    mistakes: [['stopped-early', high]],
    hint: summaries('quartilesHint'),
    errorHints: { 'stopped-early': summaries('onlyUpper') },
    model: line,
    workedSteps: [
      { say: summaries('halves', told), show: { ...line, points: [{ at: 3 }] } },
      { say: summaries('middles', told), show: quartered },
      {
        say: summaries('width', told),
        show: { ...quartered, jumps: [{ from: 1, to: 5, label: String(high - low) }] },
      },
    ],
  }
}

/** Adding to every value moves the center, and leaves the spread alone. */
function shiftedScores(random: Random): NumberDraft {
  const [mean, reach, bonus] = [random.int(12, 30), random.int(3, 8), random.int(2, 5)]
  const feature = random.pick(['center', 'spread'])
  const [range, answer] = [2 * reach, feature === 'center' ? mean + bonus : 2 * reach]
  const before = feature === 'center' ? mean : range
  const told = { mean, range, bonus, feature, answer }
  const scores = (by: number, label: string) =>
    numberLine([mean - reach + by, mean + by, mean + reach + by], {
      open: true,
      ...(feature === 'center' ? { points: [{ at: 1, label }] } : { jumps: [{ from: 0, to: 2, label }] }),
    })
  return {
    words: summaries('bonus', told),
    answer,
    nearMisses: [-3, -2, -1, 0, 1, 2, 3, 4]
      .map((times) => before + times * bonus)
      .filter((miss) => miss !== answer),
    hint: summaries('bonusHint', told),
    model: scores(0, String(before)),
    workedSteps: [
      summaries('slides', told),
      { say: summaries('after', told), show: scores(bonus, String(answer)) },
    ],
  }
}

export const SPREAD = [
  defineSkill({
    id: 'center-and-spread',
    grade: '6',
    standards: ['6.SP.A.3', '6.SP.B.5'],
    focus: 'measurement',
    prerequisites: ['mean', 'dot-plots'],
    sticker: 'mount-fuji',
    write({ random, step }) {
      if (step === 3) return random.chance(0.5) ? meanDeviation(random) : middleHalf(random)
      return step === 1 ? whichTeam(random) : shiftedScores(random)
    },
  }),
]
