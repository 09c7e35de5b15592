// Two amounts that grow together, on a double number line.
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { run } from '../../math/numbers.ts'

/** Beyond this, labels on neighbouring marks would collide, so the line is not drawn to scale. */
const MOST_JUMPS = 6

interface Scaling {
  /** What is written above and below the mark that lies so many equal jumps from zero. */
  above: (jumps: number) => string
  below: (jumps: number) => string
  /** Both amounts are known at `from`, and the one below is wanted at `to`. */
  from: number
  to: number
  /** Where the line ends, if that is beyond both. */
  end?: number
}

/** The line at each stage of dividing down to one jump, and then multiplying up. */
export function doubleLine({ above, below, from, to, end = Math.max(from, to) }: Scaling) {
  const open = end > MOST_JUMPS
  const places = run(0, end + 1).filter((at) => !open || [0, 1, from, to, end].includes(at))
  const jump = (start: number, land: number, label: string) =>
    start === land ? [] : [{ from: places.indexOf(start), to: places.indexOf(land), label }]
  const [down, up] = [jump(from, 1, `÷ ${from}`), jump(1, to, `× ${to}`)]
  const knowing = (known: readonly number[], jumps: NumberLine['jumps']): NumberLine => ({
    kind: 'numberLine',
    marks: places.map(above),
    labelled: open ? undefined : [...new Set([0, to, ...known])],
    under: places.map((at) => (at === 0 || known.includes(at) ? below(at) : at === to ? '?' : null)),
    open,
    jumps,
    frog: places.indexOf(known.at(-1) ?? from),
  })
  const toOne = to === 1 ? [from] : [from, 1]
  return {
    asked: knowing([from], []),
    divided: knowing(toOne, down),
    planned: knowing(toOne, to === 1 ? down : up),
    solved: knowing([...toOne, to], to === 1 ? down : up),
  }
}
