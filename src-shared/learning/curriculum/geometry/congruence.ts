// The moves that show two shapes to be congruent or similar.
import type { Random } from '../../../random.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { cornerAt, extentOf, shifted, triangle } from '../../figures/geometry.ts'
import { point } from '../../math/expressions.ts'
import { asFraction, drawUntil, eitherSign, ratio, run, twoDifferent } from '../../math/numbers.ts'
import { oneOf, type Draft } from '../../questions/draft.ts'
import { arrow, gridOf, lineByLine, region, segment, sideLabels } from './models.ts'
import {
  after,
  dilate,
  FLIPS,
  imageOf,
  moveName,
  sequenceName,
  slide,
  turn,
  TURNS,
  type Move,
} from './moves.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('congruent-shapes')
const similar = skillsSection('similar-shapes').phrase

const REACH = 6
type Sequence = readonly [Move, Move?]

/** None has a symmetry, so only one way of moving it fits. Each starts with a level side, from the origin. */
const SMALL: readonly Point[][] = [
  [
    [0, 0],
    [2, 0],
    [2, 1],
    [0, 2],
  ],
  [
    [0, 0],
    [2, 0],
    [2, 2],
    [0, 1],
  ],
  [
    [0, 0],
    [2, 0],
    [1, 2],
    [0, 2],
  ],
  [
    [0, 0],
    [2, 0],
    [2, 2],
    [1, 2],
  ],
]
const LARGE = [triangle(3, 2, 0), triangle(2, 3, 0), triangle(3, 2, 3), triangle(2, 3, 2), ...SMALL]

const pairOn = (min: number, max: number, first: readonly Point[], second: readonly Point[]): Figure => ({
  kind: 'grid',
  min,
  max,
  points: [],
  shapes: [
    { corners: first, name: 'A' },
    { corners: second, name: 'B' },
  ],
})

const movesIn = (sequence: Sequence) => sequence.filter((move) => move !== undefined)
const placeOf = (corners: readonly Point[]) => corners.map(String).sort().join(' ')

/** Off the axes, where its name can be read. */
const isClear = (corners: readonly Point[]) =>
  corners.flat().every((value) => Math.abs(value) <= REACH) &&
  ([0, 1] as const).every(
    (axis) => corners.every((at) => at[axis] > 0) || corners.every((at) => at[axis] < 0),
  )

function whichMoves(
  corners: readonly Point[],
  right: Sequence,
  others: readonly Sequence[],
  relation: 'congruent' | 'similar',
): Draft {
  const [first, second] = right
  const [midway, image] = [after(corners, first), after(corners, ...movesIn(right))]
  const wrong = others.filter((other) => placeOf(after(corners, ...movesIn(other))) !== placeOf(image))
  const model = gridOf(-REACH, REACH, region(corners, 'A'), region(image, 'B'))
  const adding = (...paths: ReturnType<typeof region>[]) =>
    gridOf(-REACH, REACH, ...(model.paths ?? []), ...paths)
  const [from, via, to] = [cornerAt(corners, 0), cornerAt(midway, 0), cornerAt(image, 0)]
  const values = {
    relation,
    kind: first.kind === 'dilate' && first.factor < 1 ? 'shrink' : first.kind,
    from: point(...from),
    to: point(...to),
    first: moveName(first),
    last: moveName(second ?? first),
  }
  return {
    words: phrase(second ? 'sequence' : 'single', values),
    figure: pairOn(-REACH, REACH, corners, image),
    ...oneOf(sequenceName(right), wrong.map(sequenceName)),
    hint: phrase(second ? 'sequenceHint' : 'singleHint'),
    model,
    workedSteps: [
      phrase('facing', values),
      second
        ? { say: phrase('firstMove', values), show: adding(region(midway)) }
        : { say: phrase('follow', values), show: adding(arrow([from, to])) },
      {
        say: phrase('lands', values),
        show: second
          ? adding(region(midway), arrow([via, to]))
          : adding(...corners.map((at) => arrow([at, imageOf(at, first)]))),
      },
    ],
  }
}

function congruent(random: Random, moves: readonly Move[] | 'slide', thenSlides: boolean): Draft {
  const { corners, first, by } = drawUntil(
    () => {
      const outline = random.pick(LARGE)
      const { width, height } = extentOf(outline)
      const [x, y] = [
        random.pick([random.int(1, 3), -width - random.int(1, 3)]),
        random.pick([random.int(1, 3), -height - random.int(1, 3)]),
      ]
      const [right, up] = twoDifferent(() => random.int(2, 7))
      const by: Point = [eitherSign(random, right), thenSlides ? 0 : eitherSign(random, up)]
      return {
        corners: shifted(outline, [x, y]),
        first: moves === 'slide' ? slide(...by) : random.pick(moves),
        by,
      }
    },
    (drawn) => {
      const image = after(drawn.corners, drawn.first, ...(thenSlides ? [slide(...drawn.by)] : []))
      const [own, other] = [extentOf(drawn.corners), extentOf(image)]
      return (
        isClear(image) && Math.max(Math.abs(own.left - other.left), Math.abs(own.bottom - other.bottom)) > 3
      )
    },
  )
  const [right, up] = by
  if (thenSlides) {
    const rival = random.pick([...FLIPS, turn(180)].filter((move) => move !== first))
    const all = [first, rival].flatMap((move) =>
      [right, -right].map((far): Sequence => [move, slide(far, 0)]),
    )
    return whichMoves(corners, [first, slide(right, 0)], all, 'congruent')
  }
  const rivals =
    moves === 'slide'
      ? [slide(-right, -up), slide(up, right), slide(-up, -right)]
      : random.shuffle([...FLIPS, ...TURNS])
  return whichMoves(
    corners,
    [first],
    rivals.map((move) => [move]),
    'congruent',
  )
}

function scaleFactor(random: Random): Draft {
  const [times, grows] = [random.int(2, 3), random.chance(0.5)]
  const small = shifted(
    random.pick(SMALL),
    times === 2 ? [random.int(2, 4), random.int(2, 4)] : [2, random.int(1, 2)],
  )
  const large = after(small, dilate(times))
  const [first, second, from, to] = grows ? [small, large, 2, 2 * times] : [large, small, 2 * times, 2]
  const [answer, shapes] = [ratio(to, from), [region(first, 'A'), region(second, 'B')]]
  return {
    words: similar('factor'),
    figure: pairOn(0, 12, first, second),
    answer,
    notation: asFraction,
    nearMisses: run(2, 5).flatMap((each) => [each, ratio(1, each)]),
    mistakes: [['order-swapped', ratio(from, to)]],
    errorHints: { 'order-swapped': similar('otherWay') },
    hint: similar('factorHint'),
    model: gridOf(0, 12, ...shapes),
    workedSteps: [
      {
        say: similar('bases', { from, to }),
        show: gridOf(0, 12, ...shapes, segment(first.slice(0, 2), from), segment(second.slice(0, 2), to)),
      },
      similar('divide', { quotient: `${to} ÷ ${from} = ${asFraction(answer)}` }),
    ],
  }
}

function dilateAndMove(random: Random): Draft {
  const small = shifted(random.pick(SMALL), [random.pick([1, -3]), random.pick([1, -3])])
  const [corners, factor] = random.chance(0.5) ? [small, 2] : [after(small, dilate(2)), 1 / 2]
  const keepingSize = [...FLIPS, turn(180)]
  const move = random.pick(keepingSize)
  const rival = random.pick(keepingSize.filter((other) => other !== move))
  const all = [2, 1 / 2].flatMap((each) => [move, rival].map((second): Sequence => [dilate(each), second]))
  return whichMoves(corners, [dilate(factor), move], all, 'similar')
}

function similarSide(random: Random): Draft {
  const [base, height] = random.pick([
    [3, 2],
    [4, 3],
    [5, 3],
    [5, 4],
    [2, 3],
    [3, 4],
  ])
  const small = random.int(1, 3)
  const large = small === 1 ? 2 : small + random.int(1, 2)
  const [a, b, c, answer] = [base * small, height * small, base * large, height * large]
  const [colour, factor] = [anyColour(random), asFraction(ratio(large, small))]
  return {
    words: similar('side'),
    figure: {
      kind: 'pieces',
      pieces: [
        { corners: triangle(a, b, 0), colour, sides: sideLabels([a, null, b]) },
        {
          corners: shifted(triangle(c, answer, c), [1.2 * a, 0]),
          colour: colour + 1,
          sides: sideLabels([c, '?', null]),
        },
      ],
    },
    answer,
    mistakes: [['same-amount-added', b + c - a]],
    errorHints: { 'same-amount-added': similar('multiplies') },
    hint: similar('sideHint', { a, c }),
    ...lineByLine(`? = ${b} × (${c} ÷ ${a})`, [
      [similar('matching', { a, b, c })],
      [similar('divide', { quotient: `${c} ÷ ${a} = ${factor}` }), `= ${b} × ${factor}`],
      [similar('every', { product: `${b} × ${factor} = ${answer}` }), `= ${answer}`],
    ]),
  }
}

export const CONGRUENCE = [
  defineSkill({
    id: 'congruent-shapes',
    grade: '8',
    standards: ['8.G.A.2'],
    focus: 'geometry',
    prerequisites: ['transformations'],
    sticker: 'paw-prints',
    write: ({ random, step, by }) => congruent(random, by('slide', [...FLIPS, ...TURNS], FLIPS), step === 3),
  }),
  defineSkill({
    id: 'similar-shapes',
    grade: '8',
    standards: ['8.G.A.4'],
    focus: 'geometry',
    prerequisites: ['congruent-shapes', 'scale-drawings'],
    sticker: 'tokyo-tower',
    write: ({ random, by }) => by(scaleFactor, dilateAndMove, similarSide)(random),
  }),
]
