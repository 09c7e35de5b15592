import { ArrowRight } from 'lucide-preact'
import type { Attempt } from '#shared/learning/questions/attempt.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { useFit } from '#ui/use-fit.ts'
import { Blocks, blocksInWords } from './blocks.tsx'
import { FigureView } from './figures/figure-view.tsx'
import { messages } from './messages.ts'

const t = translator(messages)

export function WorkedSteps({
  attempt,
  waiting,
  onDone,
}: {
  attempt: Attempt
  waiting: boolean
  onDone: () => void
}) {
  const steps = attempt.workedSteps
  const pictured = attempt.prompt.options[attempt.pointer() ?? -1]?.figure
  const box = useFit(blocksInWords(steps.flat()))
  return (
    <div class="choice-column">
      <div class="worked" ref={box} role="status" aria-label={t('howItGoes')}>
        <div data-fit>
          <h3>{t('howItGoes')}</h3>
          <ol>
            {steps.map((step, index) => (
              <li key={index} data-say={blocksInWords(step)} style={{ '--place': index }}>
                <Blocks blocks={step} />
              </li>
            ))}
          </ol>
          {pictured && <FigureView figure={pictured} />}
        </div>
      </div>
      <Button look="green" first={!waiting} disabled={waiting} onPress={onDone}>
        {t('tryAnother')} <ArrowRight />
      </Button>
    </div>
  )
}
