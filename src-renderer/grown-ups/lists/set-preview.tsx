// A list on the children's own card. Nothing that is answered is recorded.
import { useMemo, useState } from 'preact/hooks'
import { QuestionCard } from '#quiz/question-card.tsx'
import { itemQuestion, type Items } from '#shared/coursework/asking/item-question.ts'
import { attemptAt } from '#shared/coursework/asking/set-source.ts'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { createRandom } from '#shared/random.ts'
import { translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { listMessages } from './messages.ts'

function SetPreview({ area, set, from }: { area: AreaState; set: Items; from: number }) {
  const [at, setAt] = useState(from)
  const close = () => (area.childsView.value = null)
  const turn = useMemo(() => {
    const [item, random] = [set.items[at], createRandom(Date.now() % 2 ** 31)]
    return (
      item &&
      new CardTurn({
        ask: () => attemptAt(itemQuestion(set, item, random), 'card', () => {}, random),
        lesson: () => null,
        grade: () => area.pupils.peek()[0]?.grade ?? '3',
      })
    )
  }, [at])
  return (
    turn && (
      <QuestionCard
        turn={turn}
        play={area.services.play}
        onClose={close}
        onSolved={(closing) => (closing || at + 1 === set.items.length ? close() : setAt(at + 1))}
      >
        {translator(listMessages)('previewOf', { number: at + 1, of: set.items.length })}
      </QuestionCard>
    )
  )
}

export const preview = (area: AreaState, set: Items, from = 0) =>
  (area.childsView.value = <SetPreview area={area} set={set} from={from} />)
