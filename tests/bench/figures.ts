// Each measure prints its row of the tables in docs/performance.md.
export const note = (what, figure) => console.log(`| ${what} | ${figure} |`)

export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)]
