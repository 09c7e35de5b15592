// Text alternatives for the figures of geometry.
import { formula, type Phrase } from '../../text/phrase.ts'
import { nounValues } from '../curriculum/things.ts'
import { listed } from '../math/notation.ts'
import { asMixed } from '../math/numbers.ts'
import { sum } from '../../sum.ts'
import { questionsSection } from '../messages.ts'
import type { Figure, Label, Outline } from './figure.ts'
import { angleAt, bearing, hasEqualSides, parallelPairs, rightAngles, sideLengths } from './geometry.ts'

const { phrase } = questionsSection('figures')

const sentences = (all: readonly (Phrase | false | undefined)[]) =>
  listed(
    all.filter((each) => each !== undefined && each !== false),
    '. ',
  )

function describeOutline({ corners, sides, angles }: Outline): Phrase {
  const square = rightAngles(corners)
  return sentences([
    phrase('shape', {
      sides: listed(
        corners.map((_, side) =>
          sides?.[side] ? phrase('labelledSide', { label: sides[side] }) : phrase('side'),
        ),
      ),
      equal: String(hasEqualSides(corners)),
      square,
    }),
    square < 4 && parallelPairs(corners) > 0 && phrase('parallel', { pairs: parallelPairs(corners) }),
    corners.length === 3 &&
      corners.some((_, corner) => angleAt(corners, corner) > 91) &&
      phrase('wideCorner'),
    angles && phrase('shapeAngles', { angles: listed(angles.map((label) => label ?? phrase('blank'))) }),
  ])
}

export const describeShape = (shape: Figure<'shape'>): Phrase =>
  sentences([
    describeOutline(shape),
    shape.height && phrase('height', { label: shape.height.label }),
    shape.fold && phrase('fold'),
  ])

export function describePieces({ pieces }: Figure<'pieces'>): Phrase {
  // Where nothing is labelled, the sizes can only be seen, so they are told.
  const isLabelled = pieces.some(({ sides, angles }) => sides ?? angles)
  return sentences(
    pieces.flatMap((piece, index) => [
      phrase('piece', { name: piece.name ?? index + 1, empty: String(piece.colour === null) }),
      describeOutline(piece),
      !isLabelled &&
        phrase('lengths', {
          lengths: listed(sideLengths(piece.corners).map((length) => String(Math.round(10 * length)))),
        }),
    ]),
  )
}

export function describeTiles({ across, up, tiles }: Figure<'tiles'>): Phrase {
  const spare = across * up - sum(tiles.map(({ size }) => size ** 2))
  const areUnits = tiles.every(({ size }) => size === 1)
  return sentences([
    phrase('tiles', {
      count: tiles.length,
      same: String(new Set(tiles.map(({ size }) => size)).size === 1),
      fit: spare > 0 ? 'gaps' : spare < 0 ? 'overlaps' : 'exact',
    }),
    areUnits && spare > 0 && phrase('tileRoom', { across, up }),
  ])
}

export const describeScene = ({ things, box }: Figure<'scene'>): Phrase =>
  listed(
    things.map(({ picture, at: [x, y], behind }) => {
      const { things: thing } = nounValues(picture, 1)
      if (box === undefined) return phrase('inGrid', { thing, row: 1 - y, column: x + 1 })
      const onBox = behind ? 'behind' : 'front'
      return phrase('byBox', {
        thing,
        where: Math.abs(x) >= 1 ? 'beside' : y >= 1 ? 'above' : y <= -1 ? 'below' : onBox,
      })
    }),
    '; ',
  )

export function describeLines({ lines }: Figure<'lines'>): Phrase {
  const [first = 0, second] = lines.map(({ ends }) => bearing(...ends))
  if (second === undefined) return phrase('straight', { arrows: lines[0]?.arrows ?? 0 })
  return phrase('twoLines', { degrees: Math.round(Math.abs(second - first)) % 180 })
}

export function describeTransversal({ labels }: Figure<'transversal'>): Phrase {
  const crossing = (four: readonly Label[]) => listed(four.map((label) => label ?? phrase('blank')))
  return phrase('transversal', { upper: crossing(labels.slice(0, 4)), lower: crossing(labels.slice(4)) })
}

export function describeSolid({ solid, width, depth, height, labelled, cut }: Figure<'solid'>): Phrase {
  if (solid === 'cubes') return phrase('stack', { width, depth, height })
  const slope = Math.hypot(width, height)
  const edge = (length: number) => formula(asMixed(length))
  return sentences([
    phrase('solid', { solid }),
    labelled && phrase('measures', { solid, width: edge(width), depth: edge(depth), height: edge(height) }),
    labelled && solid === 'prism' && Number.isInteger(slope) && phrase('slope', { slope }),
    cut && phrase('cut', { cut }),
  ])
}
