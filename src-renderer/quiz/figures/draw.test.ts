import { expect, test } from 'vitest'
import { SKILLS } from '#shared/learning/curriculum/math.ts'
import { STEPS } from '#shared/learning/grades.ts'
import { questionsOf } from '../../../tests/driver/sample-questions.ts'
import { draw } from './draw.ts'
import { boundsOf, widthOf } from './sketch.ts'
import { figureIn } from '#shared/learning/questions/blocks.ts'

const FIGURES = SKILLS.flatMap((skill) => STEPS.flatMap((step) => questionsOf(skill, step, 4)))
  .flatMap(({ prompt }) => [figureIn(prompt.blocks), ...prompt.options.map(({ figure }) => figure)])
  .filter(Boolean)

const total = (values) => values.reduce((sum, value) => sum + value, 0)
const heading = ({ points: [[x, y], [toX, toY]] }) =>
  ((Math.atan2(y - toY, toX - x) * 180) / Math.PI + 360) % 360
const middleOf = ({ at, size }) => at.map((edge, axis) => edge + size[axis] / 2)
const spanOf = (marks) =>
  [Math.min, Math.max].map((end) => end(...marks.flatMap(({ points }) => points.map(([x]) => x))))
const sidesOf = (points) =>
  points.map(([x, y], at) => Math.hypot(x - points.at(at - 1)[0], y - points.at(at - 1)[1]))
const areaOf = ({ size, points }) =>
  size
    ? size[0] * size[1]
    : Math.abs(total(points.map(([x, y], at) => x * points.at(at - 1)[1] - y * points.at(at - 1)[0]))) / 2
const shares = (values) => values.map((value) => value / total(values))

/** For each kind, what can be measured in its drawing, and what that must come to. */
const MEASURES = {
  things: ({ groups, takenAway = 0 }, the) => [
    [the('thing').length, the('crossed out').length],
    [total(groups.map(({ count }) => count)) - takenAway, takenAway],
  ],
  row: ({ pictures }, the) => [[the('thing').length], [pictures.length]],
  spinner: ({ sectors }, the) => [[the('thing').length], [sectors.length]],
  tenFrames: ({ counts }, the) => [[the('dot').length, the('ring').length], counts],
  blocks: ({ hundreds, tens, ones }, the) => [
    ['hundred', 'ten', 'one'].map((block) => the(block).length),
    [hundreds, tens, ones],
  ],
  array: ({ rows, columns }, the) => [
    [0, 1].map((axis) => new Set(the('cell').map(({ at }) => at[axis])).size).concat(the('cell').length),
    [columns, rows, rows * columns],
  ],
  parts: ({ parts, shaded, sizes = Array(parts).fill(1) }, the) => [
    [the('shaded').length, ...shares([...the('shaded'), ...the('white')].map(areaOf))],
    [shaded, ...shares(sizes)],
  ],
  coins: ({ cents }, the) => [[the('coin').length], [cents.length]],
  dotPlot: ({ counts }, the) => [[the('dot').length], [total(counts)]],
  pencil: ({ length, room, cubes }, the) => [
    [spanOf(the('pencil'))[1], the('cube').length],
    cubes ? [length, length] : [(9 * length) / room, 0],
  ],
  numberLine: ({ dot }, the) => [[middleOf(the('dot')[0])[0]], [the('mark')[dot].points[0][0]]],
  ruler: ({ start, end }, the) => [
    spanOf(the('pencil')),
    [start, end].map((mark) => the('mark')[mark].points[0][0]),
  ],
  clock: ({ hour, minute }, the) => [
    ['short hand', 'long hand'].map((hand) => (450.0001 - heading(the(hand)[0])) % 360),
    [(hour % 12) * 30 + minute / 2, minute * 6],
  ],
  angles: ({ sizes }, the) => [
    sizes.map((_, at) => (heading(the('ray')[at + 1]) - heading(the('ray')[at]) + 360) % 360),
    sizes,
  ],
  shape: ({ corners }, the) => [shares(sidesOf(the('shape')[0].points)), shares(sidesOf(corners))],
  pieces: ({ pieces }, the) => [
    shares(the('piece').flatMap(({ points }) => sidesOf(points))),
    shares(pieces.flatMap(({ corners }) => sidesOf(corners))),
  ],
  tiles: ({ tiles }, the) => [the('tile').map(areaOf), tiles.map(({ size }) => size ** 2)],
  lines: ({ lines }, the) => [
    [the('arrow').length, the('arrow').length + the('endpoint').length],
    [total(lines.map(({ arrows }) => arrows)), 2 * lines.length],
  ],
  transversal: ({ angle }, the) => [[...the('parallel'), ...the('transversal')].map(heading), [0, 0, angle]],
  bars: ({ bars, scale }, the) => [
    the('bar').map(({ size }) => (scale * size[1]) / -the('line')[1].points[0][1]),
    bars.map(({ value }) => value),
  ],
  grid: ({ min, max, points }, the) => [
    the('point').flatMap((dot) => middleOf(dot).map((place) => (place * (max - min)) / 7.5)),
    points.flatMap(({ at: [x, y] }) => [x, -y]),
  ],
}

test.each(Object.keys(MEASURES))('every %s is drawn true to its numbers', (kind) => {
  const figures = FIGURES.filter((figure) => figure.kind === kind)
  expect(figures).not.toEqual([])
  for (const figure of figures) {
    const marks = draw(figure)
    const [measured, wanted] = MEASURES[kind](figure, (what) => marks.filter(({ is }) => is === what))
    expect(measured, JSON.stringify(figure)).toEqual(wanted.map((value) => expect.closeTo(value, 2)))
  }
})

test('every figure has a size, and none of its pictures or labels covers another', () => {
  for (const figure of FIGURES) {
    const marks = draw(figure)
    expect(Object.values(boundsOf(marks)).every(Number.isFinite), figure.kind).toBe(true)
    // Labels are narrower than the room that is kept for them.
    const placed = marks
      .filter(({ kind }) => kind === 'text' || kind === 'picture')
      .map(({ at, size, text }) => ({
        at,
        size: text ? [0.85 * widthOf(text, size), 0.75 * size] : [size, size],
      }))
    const covering = placed.filter((a, index) =>
      placed
        .slice(0, index)
        .some((b) =>
          [0, 1].every((axis) => Math.abs(a.at[axis] - b.at[axis]) < (a.size[axis] + b.size[axis]) / 2),
        ),
    )
    expect(covering, JSON.stringify(figure)).toEqual([])
  }
})
