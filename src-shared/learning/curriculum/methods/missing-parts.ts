// Finding the part that a whole still lacks.
import type { Method } from '../../figures/written-methods/algorithms.ts'
import { equation } from '../../math/expressions.ts'
import { jumpingLine } from '../operations/models.ts'
import { skillsSection } from '../operations/strand.ts'
import { FRAMES_HOLD } from './adding-strategies.ts'
import { hintAfter, leadingInto } from './leading-into.ts'
import { bestWayToSubtract, fillUp } from './subtracting-strategies.ts'

const { phrase } = skillsSection('method-missing-part')

function jumpUp(part: number, whole: number): Method {
  const crossesTen = part % 10 > whole % 10
  const landings = crossesTen
    ? [part + 10 - (part % 10), whole - (whole % 10)]
    : [whole - ((whole - part) % 10)]
  const stops = [...new Set([part, ...landings, whole])]
  const jumps = stops.slice(1).map((to, index) => ({ from: stops[index] ?? part, to }))
  const after = (made: number) => jumpingLine(stops, made, { given: true })
  return {
    hint: phrase(crossesTen ? 'nextTenHint' : 'tensHint', { part, whole }),
    model: after(0),
    workedSteps: [
      ...jumps.map(({ from, to }, index) => ({
        say: phrase(to - from >= 10 ? 'tens' : to === whole ? 'ones' : 'nextTen', {
          sum: equation(from, '+', to - from),
        }),
        show: after(index + 1),
      })),
      phrase('jumps', { sum: `${jumps.map(({ from, to }) => to - from).join(' + ')} = ${whole - part}` }),
    ],
  }
}

/** Builds up from the part, unless taking it away is much quicker. Above 20, the gap must hold tens and ones. */
export function findMissingPart(part: number, whole: number): Method {
  if (whole > FRAMES_HOLD) return jumpUp(part, whole)
  const isFarToCount = whole - part > 3 && (part <= 3 || part === 10)
  if (!isFarToCount) return fillUp(part, whole)
  const method = leadingInto([phrase('takeAway', { part, whole })], bestWayToSubtract(whole, part))
  return { ...method, hint: hintAfter(phrase('takeAwayHint', { part, whole }), method) }
}
