// The next press that an errand needs, from what it shows.
import { sum } from '#shared/sum.ts'
import { waysToMake } from '#shared/learning/tasks/sums.ts'

const toward = (dial, from, to) => ({ dial, by: Math.sign(to - from) })

/** Null when it is ready to hand in. */
export function nextMove({ kind, wanted, pieces, value, chosen }) {
  if (kind === 'pay') {
    const owed = wanted - sum(chosen)
    return owed === 0 ? null : owed < 0 ? { takeBack: true } : { coin: pieces.find((coin) => coin <= owed) }
  }
  if (kind === 'weigh') {
    const [way] = waysToMake(wanted, pieces, [])
    const piece = pieces.findIndex((_, place) => way.includes(place) !== chosen.includes(place))
    return piece < 0 ? null : { piece }
  }
  if (value === wanted) return null
  return kind === 'clock' && (wanted - value) % 60 !== 0
    ? toward(1, value % 60, wanted % 60)
    : toward(0, value, wanted)
}
