// Lines of working, one under another, as a teacher sets them out.

export interface Working {
  kind: 'working'
  /**
   * Up to six, lined up at their first `=`, with which a line may begin. A `?` is a blank. `note` goes in the margin,
   * such as `÷ 3`, and `lit` is the part of the line to look at.
   */
  lines: readonly { math: string; note?: string; lit?: string }[]
}

export const working = (...lines: (string | Working['lines'][number])[]): Working => ({
  kind: 'working',
  lines: lines.map((line) => (typeof line === 'string' ? { math: line } : line)),
})

export interface Run {
  text: string
  isLit: boolean
}

/** A line in three columns. One with no sign, and nothing to line up with, is all in `whole`. */
export type SetLine = { note: string | undefined } & (
  | { left: Run[]; sign: Run[]; right: Run[] }
  | { whole: Run[] }
)

/** Where `lit` stands by itself, so that the 2 which is lit is not the one in 12 or 2/3. */
function findLit(math: string, lit: string): number {
  const isInsideNumber = (at: number) =>
    /^(?:[\d?][\d/]|\/[\d?]|\d\.\d)/.test(math.slice(at - 1)) || /\d\.$/.test(math.slice(0, at))
  for (let at = math.indexOf(lit); at >= 0; at = math.indexOf(lit, at + 1))
    if (!(at > 0 && isInsideNumber(at)) && !isInsideNumber(at + lit.length)) return at
  // Digits inside a number may be lit, but a fraction is stacked and cannot be cut.
  return math.includes('/') ? -1 : math.indexOf(lit)
}

export function setOut({ lines }: Working): SetLine[] {
  const signIn = (math: string) => (math.includes('=') ? math.indexOf('=') : math.search(/(?<=^| )[≈<>≤≥≠] /))
  return lines.map(({ math, note, lit = '' }, index) => {
    const start = lit ? findLit(math, lit) : -1
    const [litFrom, litTo] = start < 0 ? [0, 0] : [start, start + lit.length]
    function runs(from: number, to: number): Run[] {
      const cuts = [from, ...[litFrom, litTo].map((cut) => Math.max(from, Math.min(to, cut))), to]
      return [0, 1, 2]
        .map((part) => ({ text: math.slice(cuts[part], cuts[part + 1]), isLit: part === 1 }))
        .filter(({ text }) => text !== '')
    }
    const sign = signIn(math)
    if (sign >= 0)
      return { note, left: runs(0, sign), sign: runs(sign, sign + 1), right: runs(sign + 1, math.length) }
    const isCarriedOn = signIn(lines[index + 1]?.math ?? '') === 0
    return isCarriedOn
      ? { note, left: [], sign: [], right: runs(0, math.length) }
      : { note, whole: runs(0, math.length) }
  })
}
