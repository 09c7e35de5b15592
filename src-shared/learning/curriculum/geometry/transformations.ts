// Where a move takes a point, and what it leaves as it was.
import type { Random } from '../../../random.ts'
import type { Figure, Outline, Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { extentOf, shifted, triangleWithAngles, triangleWithSides, turned } from '../../figures/geometry.ts'
import type { Grid, Path } from '../../figures/manipulatives/grid.ts'
import { equation, point } from '../../math/expressions.ts'
import { drawUntil, eitherSign, twoDifferent, written } from '../../math/numbers.ts'
import { among, type Draft, type WorkedStep } from '../../questions/draft.ts'
import { arrow, gridOf, segment } from './models.ts'
import {
  after,
  anySlide,
  dilate,
  flip,
  FLIPS,
  imageOf,
  moveName,
  slide,
  turn,
  TURNS,
  type Move,
} from './moves.ts'
import { drawnOn, gridWith, legsOf, plotting, type WrongPlace } from './plotting.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('transformations')
const keeping = skillsSection('what-moves-keep').phrase

const REACH = 6
const ORIGIN: Point = [0, 0]

/** Two steps: why the point moves as it does, and where it lands. */
function following(grid: Grid, start: Point, move: Move): WorkedStep[] {
  const [[x, y], end] = [start, imageOf(start, move)]
  const landed = (...paths: Path[]) => ({ ...drawnOn(grid, ...paths), pin: end })
  const at = point(...end)
  if (move.kind === 'slide') {
    const [{ across, both }, [right, up]] = [legsOf(start, end), move.by]
    const change = (from: number, by: number) => equation(from, by < 0 ? '−' : '+', Math.abs(by))
    return [
      {
        say: phrase('slideAcross', { left: String(right < 0), sum: change(x, right) }),
        show: drawnOn(grid, ...across),
      },
      { say: phrase('slideUp', { down: String(up < 0), sum: change(y, up) }), show: landed(...both) },
    ]
  }
  if (move.kind === 'flip') {
    const [foot, far]: [Point, number] = move.axis === 'x' ? [[x, 0], Math.abs(y)] : [[0, y], Math.abs(x)]
    const values = { axis: move.axis, other: move.axis === 'x' ? 'y' : 'x', far, at }
    return [
      { say: phrase('toMirror', values), show: drawnOn(grid, arrow([start, foot], far)) },
      { say: phrase('pastMirror', values), show: landed(arrow([start, foot], far), arrow([foot, end], far)) },
    ]
  }
  if (move.kind === 'dilate') {
    const values = { factor: move.factor, x: equation(move.factor, '×', x), y: equation(move.factor, '×', y) }
    return [
      { say: phrase('ray', values), show: drawnOn(grid, arrow([ORIGIN, start])) },
      { say: phrase('scaled', values), show: landed(arrow([ORIGIN, end])) },
    ]
  }
  const walk = legsOf(ORIGIN, start).both
  const values = {
    degrees: move.degrees,
    across: Math.abs(x),
    up: Math.abs(y),
    left: String(x < 0),
    down: String(y < 0),
    at,
  }
  return [
    { say: phrase('walk', values), show: drawnOn(grid, ...walk) },
    phrase('directions', values),
    {
      say: phrase('turned', values),
      show: landed(...walk, ...walk.map((leg) => ({ ...leg, through: after(leg.through, move) }))),
    },
  ]
}

function wrongImages(start: Point, move: Move): WrongPlace[] {
  const by = (other: Move, mistake?: WrongPlace['mistake']) => ({ at: imageOf(start, other), mistake })
  if (move.kind === 'flip')
    return [...FLIPS.map((other) => by(other, 'opposite-picked')), by(turn(180)), by(turn(90))]
  if (move.kind === 'dilate')
    return [
      by(slide(move.factor, move.factor), 'same-amount-added'),
      { at: [start[0] * move.factor, start[1]], mistake: 'part-not-multiplied' },
    ]
  if (move.kind === 'turn')
    return [
      ...TURNS.map((other) =>
        by(
          other,
          move.degrees !== 180 && other.kind === 'turn' && other.degrees !== 180
            ? 'opposite-picked'
            : undefined,
        ),
      ),
      ...FLIPS.map((other) => by(other)),
    ]
  const [right, up] = move.by
  return [by(slide(up, right), 'order-swapped'), by(slide(-right, up)), by(slide(right, -up))]
}

/** A segment or a pair of parallel lines is moved, and the child measures the image. */
function measureImage(random: Random, what: 'segment' | 'lines'): Draft {
  // The other reflection would lay it back over itself.
  const move = random.pick([anySlide(random, 2), flip(what === 'segment' ? 'y' : 'x'), random.pick(TURNS)])
  const [depth, high] = twoDifferent(() => random.int(1, 4))
  const [low, level] = [-depth, eitherSign(random, random.int(1, 4))]
  const ends: [Point, Point] = [
    [level, low],
    [level, high],
  ]
  const drawn = (through: Point[], look: Path['look']): Path => ({ through, look })
  const paths =
    what === 'segment'
      ? [segment(ends)]
      : ends.map(([x, y]) =>
          drawn(
            [
              [x, y],
              [0, y],
            ],
            'line',
          ),
        )
  const images = paths.map((path) => ({ ...path, through: after(path.through, move) }))
  const [first = '', second = '', firstImage = '', secondImage = ''] = [...ends, ...after(ends, move)].map(
    (at) => point(...at),
  )
  const values = {
    move: moveName(move),
    first,
    second,
    firstImage,
    secondImage,
    low: written(low),
    high: written(high),
    size: high - low,
  }
  return {
    words: keeping(what, values),
    answer: high - low,
    mistakes: [
      ['signs-ignored', Math.abs(high + low)],
      ['marks-counted', high - low + 1],
    ],
    hint: keeping(`${what}Hint`),
    model: gridOf(-REACH, REACH, ...paths),
    workedSteps: [
      { say: keeping(`${what}Moved`, values), show: gridOf(-REACH, REACH, ...paths, ...images) },
      {
        say: keeping(`${what}Measured`, values),
        show: gridOf(-REACH, REACH, ...paths, ...images, segment(after(ends, move), high - low)),
      },
    ],
  }
}

/** A triangle with its sides or its angles labelled, beside its image with one of them asked for. */
function withImage(
  random: Random,
  corners: Point[],
  part: 'sides' | 'angles',
  labels: string[],
  asked: number,
  isFlipped: boolean,
): Figure {
  const blanks = labels.map((_, at) => (at === asked ? '?' : null))
  // A mirror image runs the other way round, so it is listed backward from the same first corner.
  const backward = <Item>([first, ...rest]: Item[]) =>
    first === undefined ? [] : [first, ...rest.toReversed()]
  const image: Outline = isFlipped
    ? {
        corners: backward(corners.map(([x, y]): Point => [-x, y])),
        [part]: part === 'sides' ? blanks.toReversed() : backward(blanks),
      }
    : { corners: turned(corners, 180), [part]: blanks }
  const [own, other, colour] = [extentOf(corners), extentOf(image.corners), anyColour(random)]
  const beside = shifted(image.corners, [
    own.left + (part === 'sides' ? 1.3 : 1.1) * own.width - other.left,
    own.bottom - other.bottom,
  ])
  return {
    kind: 'pieces',
    pieces: [
      { corners, colour, [part]: labels },
      { ...image, corners: beside, colour: colour + 1 },
    ],
  }
}

function matchingPart(random: Random, part: 'sides' | 'angles'): Draft {
  const [small, large] =
    part === 'sides' ? [random.int(7, 9), random.int(14, 16)] : [random.int(39, 43), random.int(77, 83)]
  const middle = part === 'sides' ? random.int(11, 12) : 180 - small - large
  const [first, second] = random.chance(0.5) ? [small, middle] : [middle, small]
  const sizes = part === 'sides' ? [large, first, second] : [first, second, large]
  const corners =
    part === 'sides' ? triangleWithSides(large, first, second) : triangleWithAngles(first, second)
  const [answer, isFlipped, unit] = [random.pick(sizes), random.chance(0.5), part === 'sides' ? '' : '°']
  const inOrder = [small, middle, large]
  const values = {
    part,
    flipped: String(isFlipped),
    rank: inOrder.indexOf(answer),
    size: `${answer}${unit}`,
  }
  return {
    words: keeping('image', values),
    figure: withImage(
      random,
      corners,
      part,
      sizes.map((size) => `${size}${unit}`),
      sizes.indexOf(answer),
      isFlipped,
    ),
    ...among(
      inOrder.map((size) => `${size}${unit}`),
      values.rank,
    ),
    hint: keeping('imageHint', values),
    workedSteps: [keeping('trace', values), keeping('matches', values)],
  }
}

export const TRANSFORMATIONS = [
  defineSkill({
    id: 'transformations',
    grade: '8',
    standards: ['8.G.A.3'],
    focus: 'geometry',
    prerequisites: ['four-quadrants', 'add-signed-numbers'],
    sticker: 'cyclone',
    write({ random, by, say }) {
      const move = by(anySlide(random, 4), random.pick(FLIPS), random.pick([...TURNS, dilate(2), dilate(3)]))
      const start = drawUntil(
        (): Point => {
          const [a, b] = twoDifferent(() => random.int(1, 4))
          return [eitherSign(random, a), eitherSign(random, b)]
        },
        (at) => imageOf(at, move).every((value) => Math.abs(value) <= REACH),
      )
      const grid = gridWith(-REACH, REACH, [start])
      return {
        words: say('ask', { at: point(...start), move: moveName(move) }),
        ...plotting(grid, imageOf(start, move), wrongImages(start, move)),
        errorHints: {
          'opposite-picked': say(move.kind === 'flip' ? 'otherAxis' : 'otherWay'),
          'order-swapped': say('whichCoordinate'),
          'same-amount-added': say('multiplies'),
          'part-not-multiplied': say('multiplies'),
        },
        hint: say(`${move.kind}Hint`),
        workedSteps: following(grid, start, move),
      }
    },
  }),
  defineSkill({
    id: 'what-moves-keep',
    grade: '8',
    standards: ['8.G.A.1'],
    focus: 'geometry',
    prerequisites: ['transformations'],
    sticker: 'carousel-horse',
    write({ random, step }) {
      if (step === 2) return matchingPart(random, random.pick(['sides', 'angles']))
      return measureImage(random, step === 1 ? 'segment' : 'lines')
    },
  }),
]
