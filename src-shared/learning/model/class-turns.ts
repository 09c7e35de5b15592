// Calls a class one by one, in a shuffled order, until all have had a turn. Then it starts another round.
import type { Random } from '../../random.ts'
import type { Call, QuestionSource } from './question-source.ts'

type Pupil = Pick<Call, 'child' | 'source'> & { hasLeft?: () => boolean }

const isHere = ({ hasLeft }: Pupil) => !hasLeft?.()

/** `forNobody` answers whatever is asked outside a turn. */
export function takingTurns(
  pupils: readonly Pupil[],
  forNobody: QuestionSource,
  random: Random,
  onRoundDone: () => void,
): QuestionSource {
  let waiting = random.shuffle(pupils)
  return {
    ...forNobody,
    callNext() {
      if (!waiting.some(isHere)) waiting = random.shuffle(pupils)
      const [pupil, ...others] = waiting.filter(isHere)
      if (!pupil) throw new RangeError('Nobody is present')
      // A card that is closed unanswered costs nobody their turn: they are called again at the end.
      waiting = [...others, pupil]
      return {
        child: pupil.child,
        source: pupil.source,
        after: others.length,
        answered() {
          waiting = waiting.filter((other) => other !== pupil)
          if (waiting.some(isHere)) return
          waiting = [...random.shuffle(pupils.filter((other) => other !== pupil)), pupil]
          onRoundDone()
        },
      }
    },
  }
}
