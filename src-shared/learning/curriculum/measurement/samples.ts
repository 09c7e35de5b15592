// What a sample says about everyone.
import type { Random } from '../../../random.ts'
import { drawUntil, run } from '../../math/numbers.ts'
import { oneOf, yesOrNo } from '../../questions/draft.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { part, scaling } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('fair-samples')

const TOPICS = ['sport', 'reading', 'travel', 'lunch', 'music', 'sleep'] as const
const FAIR = ['hat', 'computer', 'lottery'] as const
const PLAINLY_BIASED = ['club', 'friends', 'early'] as const
/** These sound fair, because they are random within one group or because they are large. */
const SUBTLY_BIASED = ['randomClub', 'volunteers', 'oneGrade'] as const

/** The school as a bar, with those who were asked in a second colour. */
function school(random: Random, isFair: boolean) {
  const asked = isFair ? run(0, 4, 3).map((from) => from + random.int(0, 2)) : run(0, 4)
  return bars({
    name: phrase('school'),
    parts: run(0, 12).map((at) => part(1, null, asked.includes(at) ? 'second' : undefined)),
  })
}

export const SAMPLES = [
  defineSkill({
    id: 'fair-samples',
    grade: '7',
    standards: ['7.SP.A.1'],
    focus: 'measurement',
    prerequisites: ['statistical-questions'],
    sticker: 'ballot-box-with-ballot',
    write({ random, step, say }) {
      const topic = random.pick(TOPICS)
      const goal = say('goal', { topic })
      const chosen = (method: (typeof FAIR | typeof PLAINLY_BIASED | typeof SUBTLY_BIASED)[number]) =>
        say(method, { group: say('group', { topic }) })
      const isFair = step === 3 || random.chance(0.5)
      const method = random.pick(isFair ? FAIR : step === 1 ? PLAINLY_BIASED : SUBTLY_BIASED)
      const taught = {
        hint: say('everyone'),
        workedSteps: [say('needs'), { say: say('why', { method }), show: school(random, isFair) }],
      }
      if (step < 3)
        return { words: say('ask', { goal, sample: chosen(method) }), ...yesOrNo(isFair), ...taught }
      return {
        words: say('which', { goal }),
        ...oneOf(chosen(method), [random.pick(PLAINLY_BIASED), random.pick(SUBTLY_BIASED)].map(chosen)),
        ...taught,
      }
    },
  }),
  defineSkill({
    id: 'from-a-sample',
    grade: '7',
    standards: ['7.SP.A.2'],
    focus: 'measurement',
    prerequisites: ['solve-proportions'],
    sticker: 'school',
    write({ random, step, by, within, say }) {
      const sample = random.pick(by([10, 20, 50], [25, 30, 40], [20, 25, 50]))
      const times = within([4, 10], [11, 20], [6, 12])
      const count = drawUntil(
        () => random.int(3, sample - 3),
        (drawn) => 2 * drawn !== sample,
      )
      const [everyone, wanted] = [sample * times, step === 3 ? sample - count : count]
      const values = {
        sample,
        count,
        everyone,
        times,
        wanted,
        answer: wanted * times,
        others: String(step === 3),
      }
      const rest = `(${sample} − ${count})`
      const [asked, other] = step === 3 ? [rest, count] : [count, rest]
      const structure = scaling([sample, everyone], [step === 3 ? `${sample} − ${count}` : count, '?'])
      const scaled = (answer: number | string) => scaling([sample, everyone], [wanted, answer], `× ${times}`)
      return {
        words: say('ask', values),
        answer: values.answer,
        spacing: times,
        story: {
          structure,
          equation: `${asked} × ${everyone}/${sample} = ?`,
          others: [
            ['other-part', `${other} × ${everyone}/${sample} = ?`],
            ['same-amount-added', `${asked} + ${everyone} − ${sample} = ?`],
          ],
        },
        mistakes: [
          ['other-part', (sample - wanted) * times],
          ['stopped-early', wanted],
          ['same-amount-added', wanted + everyone - sample],
        ],
        hint: say('scaleHint', values),
        errorHints: {
          'other-part': say('otherGroup', values),
          'stopped-early': say('onlySample', values),
          'same-amount-added': say('share', values),
        },
        model: structure,
        workedSteps: [
          ...(step === 3 ? [say('rest', values)] : []),
          say('share', values),
          { say: say('times', values), show: scaled('?') },
          { say: say('scale', values), show: scaled(values.answer) },
        ],
      }
    },
  }),
]
