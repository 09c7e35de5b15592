import { Lightbulb, Pencil, Shapes } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { gradeNumber, type Grade } from '#shared/learning/grades.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '../messages.ts'
import type { CardPlay } from './card-play.ts'

const t = translator(messages)
const SCRATCH_PAD_FROM_GRADE = 3

/** The scratch pad and the light bulb. A hint's model can be put away, which leaves the question more room. */
export function CardTools({
  card,
  grade,
  children,
}: {
  card: CardPlay
  grade: Grade
  children?: ComponentChildren
}) {
  const { stage, model, built, attempt } = card.latest
  const { beside, turn } = card
  const hasModel = model !== null && !built && stage !== 'planning'
  const isOver = stage === 'solved'
  if (stage === 'explained') return null
  return (
    <div class="card-tools" data-quiet>
      {gradeNumber(grade) >= SCRATCH_PAD_FROM_GRADE && !attempt.prompt.spelling && (
        <Button
          class="round to-scratch"
          look={beside === 'scratch' ? 'blue' : 'cream'}
          aria-label={t('scratchPad')}
          aria-pressed={beside === 'scratch'}
          disabled={isOver}
          onPress={() => card.show(beside === 'scratch' ? 'model' : 'scratch')}
        >
          <Pencil />
        </Button>
      )}
      {turn?.hasHints && !hasModel && (
        <Button
          class="round to-hint"
          look="sun"
          aria-label={t('hint')}
          disabled={!turn.canAskForHint}
          onPress={() => card.askForHint()}
        >
          <Lightbulb />
        </Button>
      )}
      {hasModel && (
        <Button
          class="round"
          look={beside === 'model' ? 'blue' : 'cream'}
          aria-label={t('model')}
          aria-pressed={beside === 'model'}
          disabled={isOver}
          onPress={() => card.show(beside === 'model' ? 'nothing' : 'model')}
        >
          <Shapes />
        </Button>
      )}
      {children}
    </div>
  )
}
