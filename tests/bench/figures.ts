// Each measure prints its row of the tables in docs/performance.md.
export const note = (...cells) => console.log(`| ${cells.join(' | ')} |`)

/** A row with its target. A miss is printed, and fails nothing, as timings move with the machine's load. */
export function judge(what, figure, value, { most = Infinity, least = -Infinity, unit = '' }) {
  const target = most < Infinity ? `At most ${most}${unit}` : `At least ${least}${unit}`
  note(what, figure, target, value >= least && value <= most ? 'Met' : '**Missed**')
}

/** Both are in `unit`, and the target is for their ratio. */
export function compare(what, [ours, theirs], unit, target) {
  const figure = `${rounded(ours)} against ${rounded(theirs)}${unit}: ${(ours / theirs).toFixed(2)} ×`
  judge(what, figure, ours / theirs, { ...target, unit: ' ×' })
}

export const rounded = (value) => Number(value.toPrecision(3))

export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)]
