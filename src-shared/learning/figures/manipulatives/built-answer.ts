// The things with which an answer can be built, and what each then says.
import { point } from '../../math/expressions.ts'
import { sum } from '../../../sum.ts'
import type { Figure } from '../figure.ts'
import { worthOf } from './base-ten.ts'
import type { Manipulative } from './manipulative.ts'

const BUILDABLE = [
  'counters',
  'baseTen',
  'numberLine',
  'array',
  'fractionBars',
  'clock',
  'coins',
  'grid',
] as const
export type Buildable = Extract<Manipulative, { kind: (typeof BUILDABLE)[number] }>

export const isBuildable = (state: Manipulative): state is Buildable =>
  BUILDABLE.some((kind) => kind === state.kind)

/** As mathematics. Two that read alike are the same answer, so 24 tens and 3 ones is 243. */
export function readingOf(state: Buildable): string {
  switch (state.kind) {
    case 'counters':
      return String(
        sum(state.groups.map(({ count, crossedOut = 0, hidden = 0 }) => count - crossedOut - hidden)),
      )
    case 'baseTen':
      return String(worthOf(state))
    case 'numberLine':
      return state.marks[state.frog ?? -1] ?? '?'
    case 'array':
      return `${state.rows} × ${state.columns}`
    case 'fractionBars':
      return state.bars.map(({ shaded, parts }) => `${shaded}/${parts}`).join(', ')
    case 'clock':
      return `${state.hour}:${String(state.minute).padStart(2, '0')}`
    case 'coins':
      return `${sum(state.laid)}¢`
    default:
      return state.pin ? point(...state.pin) : '?'
  }
}

/** A still picture of it, to be an option. */
export function figureOf(state: Buildable): Figure {
  switch (state.kind) {
    case 'counters':
      return { kind: 'tenFrames', counts: [Number(readingOf(state)), 0] }
    case 'baseTen': {
      const [ones = 0, tens = 0, hundreds = 0] = state.places
      return { kind: 'blocks', hundreds, tens, ones }
    }
    case 'numberLine': {
      const labels = state.marks.map((mark, at) => ((state.labelled?.includes(at) ?? true) ? mark : null))
      return { kind: 'numberLine', labels, dot: state.frog ?? 0 }
    }
    case 'array':
      return { kind: 'array', rows: state.rows, columns: state.columns, look: state.look }
    case 'fractionBars': {
      const { parts = 1, shaded = 0 } = state.bars.at(-1) ?? {}
      return { kind: 'parts', whole: 'bar', parts, shaded }
    }
    case 'clock':
      return { kind: 'clock', hour: state.hour, minute: state.minute }
    case 'coins':
      return { kind: 'coins', cents: state.laid }
    default:
      return { kind: 'grid', min: state.min, max: state.max, points: state.pin ? [{ at: state.pin }] : [] }
  }
}
