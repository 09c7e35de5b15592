import '#ui/card.css'
import './card-layout.css'
import './card-with-panel.css'
import './card-sideways.css'
import './card-low-reach.css'
import type { ComponentChildren } from 'preact'
import { useRef } from 'preact/hooks'
import { access } from '#engine/access.ts'
import { useArrowFocus, useKeys } from '#ui/use-keys.ts'
import { ManipulativeBlock } from '../blocks/manipulative-block.tsx'
import { ScratchPad } from '../scratch/scratch-pad.tsx'
import { answerByKey } from './answer-keys.ts'
import { CardAnswers } from './card-answers.tsx'
import { answersOf, kindOfPrompt, modelOf, panelOf, promptOf } from './card-parts.ts'
import type { CardPlay } from './card-play.ts'
import { CardPrompt } from './card-prompt.tsx'
import { Notes, Telling } from './notes.tsx'

interface Props {
  card: CardPlay
  label: string
  /** On the button that follows the last step. */
  afterSteps: string
  onEscape: () => void
  /** The header. */
  children: ComponentChildren
}

/** The card itself, for a turn or a lesson. The answers come before the panel, so that keys and switches reach them first. */
export function CardView({ card, label, afterSteps, onEscape, children }: Props) {
  const element = useRef<HTMLElement>(null)
  const answering = useRef<HTMLDivElement>(null)
  const beside = useRef<HTMLDivElement>(null)
  const { stage, step, attempt } = card.latest
  const kind = kindOfPrompt(promptOf(card))
  const panel = panelOf(card)
  // It stays on the page while put away, so that it can still start again from its beginning.
  const model = modelOf(card.flow)

  useArrowFocus(panel === 'answer' ? beside : answering)
  useKeys((key) => {
    if (!element.current || element.current.closest('[inert]')) return false
    if (key !== 'Escape') return answerByKey(card, key)
    if (panel === 'scratch') card.show('model')
    else onEscape()
    return true
  })

  return (
    <div class="card-veil full-veil" data-interface>
      <section
        ref={element}
        class="card question-card"
        role="dialog"
        aria-label={label}
        data-stage={stage}
        data-waiting={card.waiting || undefined}
        data-prompt={kind}
        data-panel={panel ?? undefined}
        data-answers={answersOf(card)}
      >
        <header>{children}</header>
        <CardPrompt
          card={card}
          hasRoom={!panel || (access.value.lowReach && (panel !== 'watch' || kind === 'sum'))}
        />
        {step ? <Telling step={step} flow={card.flow} /> : <Notes card={card} />}
        <div
          class="card-answers"
          ref={answering}
          data-scan-only={card.waiting || stage === 'solved' || undefined}
        >
          <CardAnswers card={card} afterSteps={afterSteps} />
        </div>
        {model && (
          <div
            class="card-panel"
            ref={beside}
            key={attempt}
            hidden={panel !== model.use}
            inert={stage === 'solved'}
          >
            <ManipulativeBlock {...model} play={card.play} onChange={(state) => card.move(state)} />
          </div>
        )}
        {panel === 'scratch' && (
          <div class="card-panel">
            <ScratchPad marks={card.marks} />
          </div>
        )}
      </section>
    </div>
  )
}
