import { useEffect, useState } from 'preact/hooks'
import { QuestionCard } from '#quiz/question-card.tsx'
import { shareKnown } from '#shared/coursework/asking/set-source.ts'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { Picture } from '#ui/picture.tsx'
import { ask } from '../../session/ask.ts'
import type { Visit } from '../../session/visit.ts'
import { useSpeakers } from '../../shell.ts'

export const setNames = ({ terms: { sets = [] } }: Visit) => sets.map(({ name }) => name).join(' · ')

/** A teacher's lists, one item after another, until all are known. */
export function SetPractice({ visit, onDone }: { visit: Visit; onDone: () => void }) {
  const speakers = useSpeakers()
  const isKnown = () => shareKnown(visit.terms.sets ?? [], visit.record.peek()) === 1
  const [wasKnown] = useState(isKnown)
  const [turn, setTurn] = useState(() => new CardTurn(visit.questions(ask)))
  visit.practising = turn
  useEffect(() => () => void (visit.practising = null), [visit])

  function goOn(closing: boolean): void {
    if (closing || !visit.terms.sets || (isKnown() && !wasKnown)) onDone()
    else setTurn(new CardTurn(visit.questions(ask)))
  }

  return (
    <QuestionCard turn={turn} play={(sound) => speakers.play(sound)} onClose={onDone} onSolved={goOn}>
      <Picture name="clipboard" />
      <span class="set-names">{setNames(visit)}</span>
    </QuestionCard>
  )
}
