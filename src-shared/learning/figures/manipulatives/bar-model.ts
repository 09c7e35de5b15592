// A story as bars: its parts, its whole, and what is asked for.
import type { Text } from '../../math/notation.ts'

export interface Bar {
  /** Whose it is, in a word or two. A plain string is mathematics, so a name is a `literal`. */
  name?: Text
  /** Up to 12. Sizes only set the widths. A label of `?` marks the unknown, and a `gap` is a difference, drawn empty. */
  parts: readonly { size: number; label: string | null; look?: 'second' | 'takenAway' | 'gap' }[]
  /** Written on a bracket over the whole bar. */
  total?: string
}

export interface BarModel {
  kind: 'barModel'
  /** One to three. */
  bars: readonly Bar[]
  /** Written on a bracket round all of the bars. */
  total?: string
  /** The parts that the child has picked to put together, counted along each bar in turn. */
  picked?: readonly number[]
}

/** Picks a part, or puts it back. */
export interface BarMove {
  part: number
}

export const partsOf = ({ bars }: BarModel) =>
  bars.flatMap(({ parts }, bar) => parts.map((part) => ({ ...part, bar })))

export function afterBarMove(model: BarModel, { part }: BarMove): BarModel {
  const parts = partsOf(model)
  if (!parts[part]) return model
  const { picked: all = [], ...rest } = model
  // Bars are only added together if there is a bracket round them.
  const before = all.filter((each) => model.total !== undefined || parts[each]?.bar === parts[part]?.bar)
  const picked = before.includes(part) ? before.filter((each) => each !== part) : [...before, part]
  return picked.length > 0 ? { ...rest, picked } : rest
}

/** What the picked parts make, such as `12 + ? = 20` or `4 × 6`. Null unless there are some, and all are labelled. */
export function pickedSum(model: BarModel): string | null {
  const parts = partsOf(model)
  const picked = parts.filter((_, index) => model.picked?.includes(index))
  const labels = picked.flatMap(({ label }) => label ?? [])
  // Parts that are all alike and under no bracket are there to be counted, and may be the factors of a power.
  const areCounted =
    !model.total && model.bars.every(({ total }) => !total) && parts.every(({ label }) => label === labels[0])
  if (labels.length === 0 || labels.length < picked.length || areCounted) return null
  const terms = [...new Set(labels)].flatMap((label) => {
    const alike = labels.filter((each) => each === label)
    return alike.length > 2 ? [`${alike.length} × ${label.includes(' ') ? `(${label})` : label}`] : alike
  })
  // A gap is what a bar lacks, so no bracket counts it.
  const isExactly = (bar: number | null) =>
    parts.every((part) => picked.includes(part) === (part.look !== 'gap' && (bar ?? part.bar) === part.bar))
  const total = (isExactly(null) && model.total) || model.bars.find((_, bar) => isExactly(bar))?.total
  return total ? `${terms.join(' + ')} = ${total}` : terms.join(' + ')
}

export const bars = (...all: Bar[]): BarModel => ({ kind: 'barModel', bars: all })
