import './card-prompt.css'
import { formula } from '#shared/text/phrase.ts'
import { spokenPrompt } from '#shared/learning/questions/prompt-text.ts'
import { Confetti } from '#ui/confetti.tsx'
import { Picture } from '#ui/picture.tsx'
import { PromptView } from '../prompt-view.tsx'
import { HeardWord } from '../spelling/heard-word.tsx'
import { inWords, Typeset } from '../typeset.tsx'
import { kindOfPrompt, promptOf } from './card-parts.ts'
import type { CardPlay } from './card-play.ts'
import { Owl } from './owl.tsx'

const PLANTS = ['sunflower', 'mushroom', 'tulip', 'butterfly'] as const

/** A question with no picture of its own, and room to spare, stands on a signboard in a meadow. */
export function CardPrompt({ card, hasRoom }: { card: CardPlay; hasRoom: boolean }) {
  const { attempt, stage, step, hint, message, equation } = card.latest
  const prompt = promptOf(card)
  const isInMeadow = hasRoom && kindOfPrompt(prompt) !== 'picture'
  const showsAnswer =
    (stage === 'solved' || step?.showsAnswer) &&
    !prompt.options.some(({ figure, illustration }) => figure ?? illustration)
  const isOwlTalking = stage !== 'solved' && (step ?? hint ?? message) !== null
  return (
    <div class="card-prompt" data-meadow={isInMeadow || undefined}>
      {isInMeadow && (
        <div class="meadow" aria-hidden="true">
          {PLANTS.map((name) => (
            <Picture key={name} name={name} class={name} />
          ))}
          {!isOwlTalking && <Owl mood={stage === 'solved' ? 'thrilled' : 'waiting'} />}
        </div>
      )}
      <div class="signboard">
        <div class="prompt-box">
          <PromptView
            key={spokenPrompt(prompt, 'en')}
            prompt={prompt}
            filled={showsAnswer ? attempt.solution() : []}
          />
          {prompt.spelling && card.flow.isOpen && <HeardWord key={attempt} spelling={prompt.spelling} />}
        </div>
        {equation && (
          <p class="math story-equation" data-say={inWords(formula(equation))}>
            <Typeset text={formula(equation)} />
          </p>
        )}
      </div>
      {stage === 'solved' && <Confetti />}
    </div>
  )
}
