/** Cuts a sorted list into at most `most` runs, of no more than `ideal` each if that is possible. */
export function rangesOf<Item>(items: readonly Item[], most: number, ideal: number): Item[][] {
  const count = Math.max(2, Math.min(most, Math.ceil(items.length / Math.max(1, ideal))))
  const size = Math.ceil(items.length / count)
  return Array.from({ length: Math.ceil(items.length / size) }, (_, run) =>
    items.slice(run * size, (run + 1) * size),
  )
}

const SHORTEST = 2
const LONGEST = 8

/** The start of a name, long enough to tell it from its neighbour across the cut. */
export function signpost(name: string, neighbour = ''): string {
  const [letters, others] = [Array.from(name), Array.from(neighbour.toLowerCase())]
  const differs = letters.findIndex((letter, index) => letter.toLowerCase() !== others[index])
  return letters.slice(0, differs < 0 ? LONGEST : Math.max(SHORTEST, Math.min(LONGEST, differs + 1))).join('')
}
