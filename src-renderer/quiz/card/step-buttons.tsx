import './step-buttons.css'
import { ArrowLeft, ArrowRight } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '../messages.ts'
import type { CardPlay } from './card-play.ts'

const t = translator(messages)

export function StepButtons({ card, afterSteps }: { card: CardPlay; afterSteps: string }) {
  const { steps, stepAt } = card.latest
  const isLast = stepAt === steps.length - 1
  return (
    <div class="step-buttons">
      <span class="step-beads" role="img" aria-label={t('stepOf', { step: stepAt + 1, count: steps.length })}>
        {steps.map((_, at) => (
          <i key={at} data-told={at <= stepAt || undefined} />
        ))}
      </span>
      <Button
        class="round step-back"
        data-quiet
        aria-label={t('stepBack')}
        disabled={card.waiting || stepAt === 0}
        onPress={() => card.step('back')}
      >
        <ArrowLeft />
      </Button>
      <Button
        class="big step-on"
        look="green"
        data-quiet={!isLast || undefined}
        first={!card.waiting}
        disabled={card.waiting}
        onPress={() => card.step('forward')}
      >
        {isLast ? afterSteps : t('nextStep')} <ArrowRight />
      </Button>
    </div>
  )
}
