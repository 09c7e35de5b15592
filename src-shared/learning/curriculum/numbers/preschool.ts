// First ideas of number, shape and size. Nothing here has to be read: the picture asks the question.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { FULL_SIZE, things, type Cue, type Figure } from '../../figures/figure.ts'
import { anyColour, flatShape, shapeName } from '../../figures/flat-shapes.ts'
import { hiddenNumber, howMany } from '../methods/counting.ts'
import { listed } from '../../math/notation.ts'
import { run } from '../../math/numbers.ts'
import { frames, plates } from '../operations/models.ts'
import { defineSkill } from './strand.ts'
import { nounValues } from '../things.ts'

/** Three sizes, a gap apart, and the one at the wanted end. */
function extreme(
  wanted: Cue,
  { least, gap }: { least: number; gap: number },
  draw: (size: number) => Figure,
) {
  const [small, middle, large] = [draw(least), draw(least + gap), draw(least + 2 * gap)]
  const wantsLarge = ['most', 'biggest', 'longest'].includes(wanted)
  return {
    figure: { kind: 'cue', wanted },
    ...oneOf(wantsLarge ? large : small, [['opposite-picked', wantsLarge ? small : large], middle]),
  } satisfies Partial<Draft>
}

export const PRESCHOOL = [
  defineSkill({
    id: 'count-to-5',
    grade: 'pk',
    standards: [],
    focus: 'counting',
    prerequisites: [],
    sticker: 'hatching-chick',
    compact: 'quick',
    write: ({ random, within }) => howMany(random.pick(COUNTING_PICTURES), within([1, 3], [2, 4], [3, 5])),
  }),
  defineSkill({
    id: 'know-numerals',
    grade: 'pk',
    standards: [],
    focus: 'counting',
    prerequisites: ['count-to-5'],
    sticker: 'baby-chick',
    write({ random, within, say }) {
      const picture = random.pick(COUNTING_PICTURES)
      const counts = run(within([1, 1], [2, 3], [4, 6]), 3)
      const count = random.pick(counts)
      return {
        words: say('ask'),
        math: String(count),
        spoken: say('aloud', { count, ...nounValues(picture, count) }),
        ...oneOf(
          things(picture, [count]),
          counts
            .filter((other) => other !== count)
            .map((other) =>
              Math.abs(other - count) === 1
                ? ['miscounted', things(picture, [other])]
                : things(picture, [other]),
            ),
        ),
        hint: say('fill', { count }),
        model: { ...frames([], { picture }), groups: [{ count, hidden: count }] },
        workedSteps: [
          say('named', { count }),
          {
            say: say('made', { count, numbers: run(1, count).join(', ') }),
            show: { ...frames([count], { picture }), counted: count },
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'more-and-fewer',
    grade: 'pk',
    standards: [],
    focus: 'counting',
    prerequisites: [],
    sticker: 'cherries',
    write({ random, step, by, say }) {
      const wanted = step > 1 && random.chance(0.5) ? 'fewest' : 'most'
      const [few, gap] = [random.int(1, 3), by(3, 2, 1)]
      const picture = random.pick(COUNTING_PICTURES)
      const [a = 0, b = 0, c = 0] = random.shuffle(run(few, 3, gap))
      const right = wanted === 'most' ? few + 2 * gap : few
      return {
        words: say(wanted),
        ...extreme(wanted, { least: few, gap }, (count) => things(picture, [count])),
        hint: say('look', { wanted }),
        model: plates([a, b, c], { picture }),
        workedSteps: [
          say('counts', { a, b, c }),
          {
            say: say('found', { wanted, count: right }),
            show: { ...plates([right], { picture }), counted: right },
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'next-number',
    grade: 'pk',
    standards: [],
    focus: 'counting',
    prerequisites: ['count-to-5'],
    sticker: 'bug',
    compact: 'slow',
    missing: true,
    write: ({ within }) => hiddenNumber(within([1, 2], [1, 4], [3, 7]), 1, within([2, 3], [1, 3], [1, 3])),
  }),
  defineSkill({
    id: 'match-shapes',
    grade: 'pk',
    standards: [],
    focus: 'geometry',
    prerequisites: [],
    sticker: 'blossom',
    write({ random, step, by, say }) {
      const names = random.shuffle(
        (['circle', 'triangle', 'square', 'rectangle', 'hexagon'] as const).slice(0, by(3, 5, 5)),
      )
      const [name = 'circle', ...others] = names
      const draw = (shape: typeof name) => flatShape(shape, random, step < 3)
      return {
        words: say('ask'),
        figure: flatShape(name, random, true),
        ...oneOf(draw(name), others.map(draw)),
        hint: say(name === 'circle' ? 'trace' : 'corners'),
        workedSteps: [say('look', { name }), say('named', { shape: shapeName(name) })],
      }
    },
  }),
  defineSkill({
    id: 'big-and-small',
    grade: 'pk',
    standards: [],
    focus: 'measurement',
    prerequisites: [],
    sticker: 'elephant',
    write({ random, step, by, within, say }) {
      const wanted = step > 1 && random.chance(0.5) ? 'smallest' : 'biggest'
      const picture = random.pick(COUNTING_PICTURES)
      return {
        words: say(wanted, nounValues(picture)),
        ...extreme(wanted, { least: within([6, 8], [6, 9], [8, 11]), gap: by(6, 5, 4) }, (size) => ({
          kind: 'picture',
          picture,
          size,
        })),
        hint: say('look', { wanted }),
        workedSteps: [say('pair', { wanted }), say('room', { wanted, ...nounValues(picture, 1) })],
      }
    },
  }),
  defineSkill({
    id: 'long-and-short',
    grade: 'pk',
    standards: [],
    focus: 'measurement',
    prerequisites: [],
    sticker: 'giraffe',
    write({ random, step, by, within, say }) {
      const wanted = step > 1 && random.chance(0.5) ? 'shortest' : 'longest'
      return {
        words: say(wanted),
        ...extreme(wanted, { least: within([6, 8], [6, 10], [6, 14]), gap: by(6, 5, 3) }, (length) => ({
          kind: 'pencil',
          length,
          room: 20,
          cubes: false,
          colour: anyColour(random),
        })),
        hint: say('slide', { wanted }),
        workedSteps: [say('ends'), say('reach', { wanted })],
      }
    },
  }),
  defineSkill({
    id: 'picture-patterns',
    grade: 'pk',
    standards: [],
    focus: 'algebra',
    prerequisites: [],
    sticker: 'rainbow',
    write({ random, by, say }) {
      const kinds = random.shuffle(COUNTING_PICTURES).slice(0, 3)
      const unit = random
        .pick(
          by(
            [[0, 1]],
            [
              [0, 0, 1],
              [0, 1, 1],
            ],
            [[0, 1, 2]],
          ),
        )
        .flatMap((kind) => kinds[kind] ?? [])
      const shown = [...unit, ...unit, ...unit].slice(0, 2 * unit.length + random.int(0, 1))
      const next = unit[shown.length % unit.length] ?? 'star'
      const alone = (picture: typeof next): Figure => ({ kind: 'picture', picture, size: FULL_SIZE })
      const names = (pictures: typeof unit) =>
        listed(pictures.map((picture) => nounValues(picture, 1).things))
      return {
        words: say('ask'),
        figure: { kind: 'row', pictures: shown, blank: true },
        ...oneOf(alone(next), kinds.filter((kind) => kind !== next).map(alone)),
        hint: say('aloud', { start: names(shown) }),
        workedSteps: [
          say('repeats', { unit: names(unit) }),
          say(shown.length % unit.length === 0 ? 'again' : 'next', nounValues(next, 1)),
        ],
      }
    },
  }),
]
