// A figure's text alternative. It tells what can be seen, and leaves the working out to the child.
import { formula, type Phrase } from '../../text/phrase.ts'
import { questionsSection } from '../messages.ts'
import type { CountingPicture } from '../../pictures.ts'
import { FULL_SIZE, type Figure, type FigureKind, type Point } from './figure.ts'
import {
  describeLines,
  describePieces,
  describeScene,
  describeShape,
  describeSolid,
  describeTiles,
  describeTransversal,
} from './shape-descriptions.ts'
import { point } from '../math/expressions.ts'
import { listed, type Text } from '../math/notation.ts'
import { asMixed, decimal, ratio, run, written } from '../math/numbers.ts'
import { nounValues } from '../curriculum/things.ts'

const { phrase } = questionsSection('figures')

const times = (count: number, item: Text): Text[] => run(0, count).map(() => item)
const one = (picture: CountingPicture) => nounValues(picture, 1).things

/** A line may pass between the crossings, and finding the exact fraction for such a place is slow. */
const rounded = (at: Point) => `(${at.map((each) => written(decimal(Math.round(100 * each), 2))).join(', ')})`

export const INCHES = phrase('inches')

const DESCRIPTIONS: { [Kind in FigureKind]: (figure: Figure<Kind>) => Phrase } = {
  // Named one by one, so that there is still something to count.
  things: ({ groups, joined, takenAway = 0 }) =>
    listed(
      groups.map(({ picture, count }) =>
        listed([
          ...times(count - takenAway, one(picture)),
          ...times(takenAway, phrase('crossedOut', nounValues(picture, 1))),
        ]),
      ),
      joined ? formula(' + ') : '; ',
    ),
  row: ({ pictures, blank }) => listed([...pictures.map(one), ...times(Number(blank), phrase('blank'))]),
  picture: ({ picture, size }) =>
    size === FULL_SIZE ? one(picture) : phrase('picture', { things: one(picture), size }),
  cue: ({ wanted }) => phrase('cue', { wanted }),
  pencil: ({ length, cubes }) =>
    cubes ? phrase('cubes', { cubes: listed(times(length, phrase('cube'))) }) : phrase('pencil', { length }),
  tenFrames: ({ counts: [dots, rings] }) =>
    phrase('tenFrames', {
      counters: listed([...times(dots, phrase('dot')), ...times(rings, phrase('ring'))]),
    }),
  blocks: (figure) => phrase('blocks', figure),
  array: (figure) => phrase('array', figure),
  numberLine: ({ labels, dot, ray = 'none' }) =>
    phrase('numberLine', {
      marks: listed(
        labels.map((label, at) =>
          at === dot ? phrase('dotted', { mark: label ?? phrase('mark'), ray }) : (label ?? phrase('mark')),
        ),
      ),
    }),
  parts({ whole, parts, shaded, sizes = [] }) {
    const looks = [...times(shaded, phrase('shaded')), ...times(parts - shaded, phrase('plain'))]
    if (new Set(sizes).size < 2) return phrase('parts', { whole, parts: listed(looks) })
    const sized = looks.map((look, part) => phrase('sizedPart', { look, size: sizes[part] ?? 1 }))
    return phrase('unequalParts', { whole, parts: listed(sized, '; ') })
  },
  clock: ({ hour, minute }) =>
    phrase('clock', {
      hour,
      past: String(minute > 0),
      marks: minute % 5,
      number: Math.floor(minute / 5) || 12,
    }),
  coins: ({ cents }) =>
    phrase('coins', {
      coins: listed(cents.map((worth) => (worth >= 100 ? `$${worth / 100}` : `${worth}¢`))),
    }),
  ruler: ({ unit, marksPerUnit, start, end }) =>
    phrase('ruler', {
      unit,
      marksPerUnit,
      start: asMixed(ratio(start, marksPerUnit)),
      end: Math.floor(end / marksPerUnit),
      marks: end % marksPerUnit,
    }),
  shape: describeShape,
  pieces: describePieces,
  tiles: describeTiles,
  scene: describeScene,
  lines: describeLines,
  transversal: describeTransversal,
  circle: ({ across }) => (across ? phrase('across', across) : phrase('circle')),
  angles({ from, sizes, labels, protractor }) {
    const total = sizes.reduce((all, size) => all + size)
    if (protractor)
      return phrase('protractor', {
        from,
        marks: (from + total) % 10,
        to: from + total - ((from + total) % 10),
      })
    return sizes.length === 1
      ? phrase('angle', { size: total })
      : phrase('angles', { total, angles: listed(labels.map((label) => label ?? phrase('blank'))) })
  },
  solid: describeSolid,
  bars: ({ bars, scale }) =>
    phrase('bars', {
      scale,
      bars: listed(
        bars.map(({ picture, value }) =>
          phrase('bar', { ...nounValues(picture), lines: asMixed(ratio(value, scale)) }),
        ),
        '; ',
      ),
    }),
  dotPlot: ({ labels, counts, title }) =>
    phrase('dotPlot', {
      title,
      stacks: listed(labels.map((label, at) => phrase('dots', { label, count: counts[at] ?? 0 }))),
    }),
  grid: ({ points, line, shapes = [] }) =>
    phrase('grid', {
      points: listed(
        [
          ...points.map(({ at: [x, y], name }, index) =>
            phrase('point', {
              name: name ?? index + 1,
              x: Math.abs(x),
              y: Math.abs(y),
              left: String(x < 0),
              down: String(y < 0),
            }),
          ),
          ...shapes.map(({ name, corners }) =>
            phrase('gridShape', { name, corners: listed(corners.map((at) => point(...at))) }),
          ),
          ...(line ? [phrase('line', { first: rounded(line[0]), second: rounded(line[1]) })] : []),
        ],
        '. ',
      ),
    }),
  table: ({ rows }) =>
    phrase('table', {
      rows: listed(
        rows.map((row) => listed(row.filter((cell) => cell !== ''))),
        '; ',
      ),
    }),
  spinner: ({ sectors }) => phrase('spinner', { sectors: listed(sectors.map(one)) }),
}

export function describeFigure<Kind extends FigureKind>(figure: Figure<Kind>): Phrase {
  return DESCRIPTIONS[figure.kind](figure)
}
