// Words for where things are.
import { COUNTING_PICTURES, type CountingPicture } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import { FULL_SIZE, type Figure, type Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { eitherSign } from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { nounValues } from '../things.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('position-words')

/** The places that are offered with each, its opposite first. */
const OTHERS = {
  above: ['below', 'beside'],
  below: ['above', 'beside'],
  beside: ['above', 'below'],
  front: ['behind', 'beside'],
  behind: ['front', 'beside'],
} as const
type Where = keyof typeof OTHERS

const explained = (where: Where, picture: CountingPicture) => ({ where, ...nounValues(picture, 1) })

function byTheBox(random: Random, where: Where): Draft {
  const [picture, box, side] = [random.pick(COUNTING_PICTURES), anyColour(random), eitherSign(random, 1)]
  const places: Record<Where, Point> = {
    above: [0, 1],
    below: [0, -1],
    beside: [side, 0],
    front: [0.25 * side, -0.2],
    behind: [0.42 * side, 0.33],
  }
  const scene = (place: Where): Figure => ({
    kind: 'scene',
    box,
    things: [{ picture, at: places[place], behind: place === 'behind' }],
  })
  const [opposite, other] = OTHERS[where]
  const values = explained(where, picture)
  return {
    words: phrase('which', values),
    ...oneOf(scene(where), [
      where === 'beside' ? scene(opposite) : ['opposite-picked', scene(opposite)],
      scene(other),
    ]),
    hint: phrase('boxHint', values),
    workedSteps: [phrase('means', values), phrase('boxFound', values)],
  }
}

/** Two columns of three, asked about from the middle row, so that each word has one answer. */
function amongPictures(random: Random, where: 'above' | 'below' | 'beside'): Draft {
  const [column, pictures] = [random.int(0, 1), random.shuffle(COUNTING_PICTURES).slice(0, 6)]
  const at = (row: number, across: number) => pictures[2 * row + across] ?? 'star'
  const neighbours = { above: at(0, column), below: at(2, column), beside: at(1, 1 - column) }
  const option = (place: typeof where): Figure => ({
    kind: 'picture',
    picture: neighbours[place],
    size: FULL_SIZE,
  })
  const [opposite, other] = OTHERS[where]
  const values = explained(where, at(1, column))
  return {
    words: phrase('what', values),
    figure: {
      kind: 'scene',
      things: pictures.map((picture, index) => ({ picture, at: [index % 2, -Math.floor(index / 2)] })),
    },
    ...oneOf(option(where), [
      where === 'beside' ? option(opposite) : ['opposite-picked', option(opposite)],
      option(other),
    ]),
    hint: phrase('fingerHint', values),
    workedSteps: [
      phrase('finger', values),
      phrase('means', values),
      phrase('slide', explained(where, neighbours[where])),
    ],
  }
}

export const POSITIONS = [
  defineSkill({
    id: 'position-words',
    grade: 'k',
    standards: ['K.G.A.1'],
    focus: 'geometry',
    prerequisites: ['match-shapes'],
    sticker: 'nest-with-eggs',
    write({ random, step }) {
      if (step === 2) return byTheBox(random, random.pick(['front', 'behind']))
      const where = random.pick(['above', 'below', 'beside'])
      return step === 1 ? byTheBox(random, where) : amongPictures(random, where)
    },
  }),
]
