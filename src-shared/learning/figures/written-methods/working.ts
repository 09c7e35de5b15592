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
