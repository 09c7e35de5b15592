// Asks whether a shape has a name, and says which part of the name's meaning it meets or fails.
import type { Phrase } from '../../../text/phrase.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { shapeName } from '../../figures/flat-shapes.ts'
import { hasEqualSides, rightAngles } from '../../figures/geometry.ts'
import { yesOrNo, type Draft } from '../../questions/draft.ts'
import { skillsSection } from './strand.ts'

const { phrase } = skillsSection('shape-checks')

const NEEDS = {
  triangle: { sides: 3, square: false, equal: false },
  quadrilateral: { sides: 4, square: false, equal: false },
  rectangle: { sides: 4, square: true, equal: false },
  rhombus: { sides: 4, square: false, equal: true },
  square: { sides: 4, square: true, equal: true },
  hexagon: { sides: 6, square: false, equal: false },
}
type Checked = keyof typeof NEEDS

function faultIn(corners: readonly Point[], kind: Checked): Phrase | null {
  const { sides, square, equal } = NEEDS[kind]
  if (corners.length !== sides) return phrase('wrongSides', { has: corners.length, sides })
  if (square && rightAngles(corners) < 4) return phrase('notSquare')
  return equal && !hasEqualSides(corners) ? phrase('notEqual') : null
}

export function isThisA(kind: Checked, figure: Figure<'shape'>): Draft {
  const values = { shape: shapeName(kind), kind, sides: NEEDS[kind].sides }
  const fault = faultIn(figure.corners, kind)
  const isAlsoSquare = kind !== 'square' && kind !== 'quadrilateral' && !faultIn(figure.corners, 'square')
  return {
    words: phrase('ask', values),
    figure,
    ...yesOrNo(!fault),
    hint: phrase('hint', values),
    workedSteps: [phrase('needs', values), fault ?? phrase(isAlsoSquare ? 'squareToo' : 'fits', values)],
  }
}
