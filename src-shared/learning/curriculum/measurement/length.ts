// What can be measured, and comparing lengths before there are rulers.

import type { Random } from '../../../random.ts'
import type { Figure } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { run } from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { miscounts } from '../methods/counting.ts'
import { nounValues } from '../things.ts'
import { bars } from '../../figures/manipulatives/bar-model.ts'
import { hopping, numberLine, part } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const ordering = skillsSection('order-by-length').phrase

const ATTRIBUTES = ['length', 'weight', 'height'] as const
const MEASURED_FOR = {
  length: ['tropical-fish', 'carrot', 'lady-beetle', 'butterfly', 'duck'],
  weight: ['duck', 'carrot', 'strawberry', 'cookie', 'tropical-fish'],
  height: ['duck', 'carrot', 'strawberry', 'balloon'],
} as const
const UNMEASURED = ['color', 'called', 'pretty', 'owner'] as const
const PLACES = ['shortest', 'middle', 'longest'] as const
const LONG_THINGS = ['ribbon', 'rope', 'scarf', 'branch', 'chain', 'board'] as const

export const loosePencil = (random: Random, length: number, room = 22): Figure => ({
  kind: 'pencil',
  length,
  room,
  cubes: false,
  colour: anyColour(random),
})

function orderPencils(random: Random): Draft {
  const shortest = random.int(5, 10)
  const lengths = [shortest, shortest + random.int(3, 5), shortest + random.int(8, 11)]
  const wanted = random.pick(PLACES)
  const lined = (order: readonly number[]) => bars(...order.map((size) => ({ parts: [part(size, null)] })))
  return {
    words: ordering('pencils', { wanted }),
    choices: random.shuffle(
      lengths.map((length, at) => ({ shown: loosePencil(random, length), right: PLACES[at] === wanted })),
    ),
    hint: ordering('pencilsHint', { wanted }),
    model: lined(random.shuffle(lengths)),
    workedSteps: [ordering('lineUp'), { say: ordering('inOrder', { wanted }), show: lined(lengths) }],
  }
}

/**
 * Two things are each compared with a third, and never with each other.
 * Where both clues are `turned` to begin with the third, matching “shorter” with “shortest” no longer works.
 */
function orderByClues(random: Random, turned: boolean): Draft {
  const [short = 'rope', middle = 'rope', long = 'rope'] = random.shuffle(LONG_THINGS)
  type Thing = typeof short
  const sizeOf = (thing: Thing) => 4 + 3 * [short, middle, long].indexOf(thing)
  const clue = (thing: Thing, than: Thing) =>
    ordering(sizeOf(thing) > sizeOf(than) ? 'longer' : 'shorter', {
      thing: ordering(thing),
      than: ordering(than),
    })
  const drawn = (...things: Thing[]) =>
    bars(...things.map((thing) => ({ name: ordering(thing), parts: [part(sizeOf(thing), null)] })))
  const [first, last] = random.chance(0.5) ? [long, short] : [short, long]
  const wanted = random.pick(['shortest', 'longest'])
  const answer = wanted === 'shortest' ? short : long
  const clues = [turned ? clue(middle, first) : clue(first, middle), clue(middle, last)] as const
  return {
    words: ordering('clues', { first: clues[0], second: clues[1], wanted }),
    ...oneOf(
      ordering(answer),
      [short, middle, long].filter((thing) => thing !== answer).map((thing) => ordering(thing)),
    ),
    hint: ordering('cluesHint', { thing: ordering(middle) }),
    model: drawn(first, middle),
    workedSteps: [
      ordering('link', { thing: ordering(middle) }),
      clues[0],
      {
        say: ordering('between', { short: ordering(short), middle: ordering(middle), long: ordering(long) }),
        show: drawn(first, middle, last),
      },
    ],
  }
}

export const LENGTH = [
  defineSkill({
    id: 'what-we-measure',
    grade: 'k',
    standards: ['K.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['long-and-short'],
    sticker: 'llama',
    write({ random, step, say }) {
      const attribute = random.pick(ATTRIBUTES)
      const picture = random.pick(MEASURED_FOR[attribute])
      const values = { ...nounValues(picture, 1), attribute }
      const figure = { kind: 'picture', picture, size: 20 } as const
      if (step === 3)
        return {
          words: say('which', values),
          figure,
          ...oneOf(
            say(attribute, values),
            random.shuffle(UNMEASURED).map((other) => say(other, values)),
          ),
          hint: say('whichHint'),
          workedSteps: [say('amount'), say('tool', values)],
        }
      const asked = { ...values, more: String(random.chance(0.5)) }
      return {
        words: say(step === 1 ? 'doing' : 'comparing', asked),
        figure,
        ...oneOf(
          say(attribute, values),
          ATTRIBUTES.filter((other) => other !== attribute).map((other) => say(other, values)),
        ),
        hint: say('actHint'),
        workedSteps: [say(step === 1 ? 'notice' : 'meaning', asked), say('tells', values)],
      }
    },
  }),
  defineSkill({
    id: 'longer-or-shorter',
    grade: 'k',
    standards: ['K.MD.A.2'],
    focus: 'measurement',
    prerequisites: ['long-and-short'],
    sticker: 'snake',
    write({ random, by, say }) {
      const wanted = by('longer', 'shorter', random.pick(['longer', 'shorter']))
      const [length, gap] = [random.int(12, 16), by(3, 3, 2) * (wanted === 'longer' ? 1 : -1)]
      const right = length + gap * by(2, 2, 1)
      const given = { name: say('given'), parts: [part(length, null)] }
      return {
        words: say(wanted),
        figure: loosePencil(random, length),
        // The near one may only have been misjudged. The far one is plainly the opposite.
        ...oneOf(loosePencil(random, right), [
          loosePencil(random, length - gap),
          ['opposite-picked', loosePencil(random, length - 2 * gap)],
        ]),
        hint: say('look', { wanted }),
        errorHints: { 'opposite-picked': say('opposite', { wanted }) },
        workedSteps: [
          { say: say('start'), show: bars(given) },
          {
            say: say('ends', { wanted }),
            show: bars(given, { name: say('other', { wanted }), parts: [part(right, null, 'second')] }),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'order-by-length',
    grade: '1',
    standards: ['1.MD.A.1'],
    focus: 'measurement',
    prerequisites: ['longer-or-shorter'],
    sticker: 'lizard',
    write: ({ random, step }) => (step === 1 ? orderPencils(random) : orderByClues(random, step === 3)),
  }),
  defineSkill({
    id: 'measure-with-cubes',
    grade: '1',
    standards: ['1.MD.A.2'],
    focus: 'measurement',
    prerequisites: ['longer-or-shorter', 'count-to-20'],
    sticker: 'pencil',
    compact: 'slow',
    write({ random, within, say }) {
      const length = within([3, 6], [7, 10], [11, 14])
      const begun = length > 10 ? 10 : length > 6 ? 5 : 2
      const model = numberLine(run(0, length + 1), { labelled: [0], frog: 0 })
      return {
        words: say('ask'),
        figure: { kind: 'pencil', length, room: length, cubes: true, colour: anyColour(random) },
        answer: length,
        mistakes: miscounts(length),
        model,
        workedSteps: [
          say('fit'),
          {
            say: say('begin', { numbers: run(1, begun).join(', ') }),
            show: hopping(model, 0, begun, String),
          },
          {
            say: say('finish', { numbers: run(begun + 1, length - begun).join(', ') }),
            show: hopping(model, 0, length, String),
          },
        ],
      }
    },
  }),
]
