import { ChevronsRight } from 'lucide-preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Sound } from '#engine/audio/synth.ts'
import type { Call } from '#shared/learning/model/question-source.ts'
import type { Stage } from '#shared/learning/questions/card-flow.ts'
import type { LessonFlow } from '#shared/learning/questions/lesson-flow.ts'
import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import { CalledOn } from './card/called-on.tsx'
import { CardView } from './card/card-view.tsx'
import { CloseButton } from './card/close-button.tsx'
import { useCard } from './card/use-card.ts'
import { messages } from './messages.ts'

const t = translator(messages)

interface Props {
  flow: LessonFlow
  play: (sound: Sound) => void
  call?: Call | null
  /** Called when it has been finished or skipped. */
  onOver?: () => void
  onClose: () => void
}

function titleOf({ part, lesson }: LessonFlow, stage: Stage): string {
  if (part === 'example') return t('lessonTitle', { reason: lesson.reason })
  if (part === 'rest') return t('howItGoes')
  return t(stage === 'explained' ? 'weStart' : 'youFinish')
}

/** A worked example, then one for the child to finish, on the question card. */
export function LessonCard({ flow, play, call, onOver, onClose }: Props) {
  const end = (): void => card.endLesson()
  const card = useCard(flow, play, end)
  const { isOver } = flow
  useLayoutEffect(() => {
    if (isOver) onOver?.()
  }, [isOver])

  const title = titleOf(flow, card.latest.stage)
  return (
    <CardView
      card={card}
      label={t('lesson')}
      afterSteps={t(flow.part === 'rest' ? 'letsGo' : 'myTurn')}
      onEscape={onClose}
    >
      <CloseButton onPress={onClose} />
      {call ? (
        <CalledOn call={call} note={title} />
      ) : (
        <h2 class="lesson-title" data-say={flow.part === 'example' ? undefined : title}>
          {title} <small>{say(flow.lesson.skillName)}</small>
        </h2>
      )}
      <div class="card-tools" data-quiet>
        <Button class="skip-lesson" look="sun" aria-label={t('skipLesson')} onPress={end}>
          <span>{t('skipLesson')}</span> <ChevronsRight />
        </Button>
      </div>
    </CardView>
  )
}
