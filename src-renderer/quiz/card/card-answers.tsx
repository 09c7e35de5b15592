import { Calculator, Check, LayoutGrid } from 'lucide-preact'
import { formula } from '#shared/text/phrase.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '../messages.ts'
import { LetterPad } from '../spelling/letter-pad.tsx'
import { answersOf, sampleOf } from './card-parts.ts'
import type { CardPlay } from './card-play.ts'
import { Choices } from './choices.tsx'
import { NumberPad } from './number-pad.tsx'
import { StepButtons } from './step-buttons.tsx'

const t = translator(messages)

export function CardAnswers({ card, afterSteps }: { card: CardPlay; afterSteps: string }) {
  const { attempt, stage, ruledOut, mustType } = card.latest
  const { options, typing, story, spelling } = attempt.prompt
  const answers = answersOf(card)
  const disabled = !card.takesInput

  if (answers === 'steps') return <StepButtons card={card} afterSteps={afterSteps} />
  if (answers === 'check')
    return (
      <Button class="big check-it" look="green" disabled={disabled} onPress={() => card.check()}>
        <Check /> {t('check')}
      </Button>
    )
  if (answers === 'equations' && story)
    return (
      <Choices
        key="equations"
        options={story.equations.map((equation) => ({ label: formula(equation), figure: null }))}
        sample={null}
        ruledOut={ruledOut}
        right={null}
        disabled={disabled}
        onPick={(equation) => card.plan(equation)}
      />
    )
  if (answers === 'letters' && spelling)
    return (
      <LetterPad spelling={spelling} text={card.text} disabled={disabled} onKey={(key) => card.key(key)} />
    )
  if (answers === 'pad' && typing)
    return (
      <NumberPad typing={typing} text={card.text} disabled={disabled} onKey={(key) => card.key(key)}>
        {!mustType && (
          <Button
            look="plum"
            aria-label={t('pickIt')}
            disabled={disabled}
            onPress={() => card.setTyping(false)}
          >
            <LayoutGrid />
          </Button>
        )}
      </NumberPad>
    )
  return (
    <Choices
      options={options}
      sample={sampleOf(card)}
      ruledOut={ruledOut}
      right={stage === 'solved' ? card.picked : null}
      disabled={disabled}
      onPick={(option) => card.pick(option)}
    >
      {typing && (
        <Button
          class="type-it"
          data-quiet
          look="plum"
          aria-label={t('typeIt')}
          disabled={disabled}
          onPress={() => card.setTyping(true)}
        >
          <Calculator /> <span>{t('typeIt')}</span>
        </Button>
      )}
    </Choices>
  )
}
