import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import type { Sound } from '#engine/audio/synth.ts'
import type { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { translator } from '#ui/language.ts'
import { CalledOn } from './card/called-on.tsx'
import { CardTools } from './card/card-tools.tsx'
import { CardView } from './card/card-view.tsx'
import { CloseButton } from './card/close-button.tsx'
import { useCard } from './card/use-card.ts'
import { LessonCard } from './lesson-card.tsx'
import { messages } from './messages.ts'

const t = translator(messages)

interface Props {
  turn: CardTurn
  play: (sound: Sound) => void
  /** Called once the cheer is over, or with `closing` if the child closes the card during it. */
  onSolved: (closing: boolean) => void
  onClose: () => void
  /** What the answer will earn. */
  children: ComponentChildren
}

function Asking({ turn, play, onSolved, onClose, children }: Props) {
  const card = useCard(turn, play, () => onSolved(false))
  const close = () => (turn.stage === 'solved' ? onSolved(true) : onClose())
  return (
    <CardView card={card} label={t('question')} afterSteps={t('tryAnother')} onEscape={close}>
      <CloseButton onPress={close} />
      {turn.call ? <CalledOn call={turn.call} /> : <div class="prize">{children}</div>}
      <CardTools card={card} grade={turn.grade} />
    </CardView>
  )
}

/** The one card on which every game asks its questions, after any lesson that the child needs. */
export function QuestionCard(props: Props) {
  const { turn, play, onClose } = props
  const [, setLessonsOver] = useState(0)
  return turn.lesson ? (
    <LessonCard
      flow={turn.lesson}
      play={play}
      call={turn.call}
      onOver={() => setLessonsOver((count) => count + 1)}
      onClose={onClose}
    />
  ) : (
    <Asking {...props} />
  )
}
