// What the owl says: a hint or a message under the question, or one worked step.
import './notes.css'
import { blockOf, type Block } from '#shared/learning/questions/blocks.ts'
import { withoutModel, type CardFlow, type ToldStep } from '#shared/learning/questions/card-flow.ts'
import { spokenPrompt } from '#shared/learning/questions/prompt-text.ts'
import { formRequest } from '#shared/learning/questions/typing.ts'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useFit } from '#ui/use-fit.ts'
import { Blocks, blocksInWords } from '../blocks/blocks.tsx'
import { messages } from '../messages.ts'
import type { CardPlay } from './card-play.ts'
import { Owl } from './owl.tsx'

const t = translator(messages)
const CHEERS = 4

function noteOf({ stage, message, hint, ruledOut }: CardFlow): readonly Block[] | null {
  if (message) return [blockOf(message)]
  if (stage === 'planning' && ruledOut.length === 0) return [blockOf(messages.phrase('pickEquation'))]
  return stage === 'solved' ? null : hint
}

export function Notes({ card }: { card: CardPlay }) {
  const flow = card.latest
  const { stage, misses, attempt } = flow
  const form = stage !== 'planning' && attempt.prompt.typing?.form
  const note = noteOf(flow)
  const said = note && blocksInWords(note)
  return (
    <div class="card-notes" aria-live="polite">
      {form && stage !== 'solved' && said !== say(formRequest(form)) && (
        <p class="form">{say(formRequest(form))}</p>
      )}
      {stage === 'solved' && (
        <p class="note cheer">
          <Picture name="party-popper" />{' '}
          {t('cheer', { pick: spokenPrompt(attempt.prompt, 'en').length % CHEERS })}
        </p>
      )}
      {!note && <Owl mood={stage === 'solved' ? 'thrilled' : 'waiting'} />}
      {note && (
        <div class="owl-says" key={`${misses} ${said}`}>
          <Owl mood="telling" />
          <p class="note" data-say={said}>
            <Blocks blocks={note} />
          </p>
        </div>
      )}
    </div>
  )
}

function toldIn({ blocks, attempt, showsAnswer }: ToldStep): readonly Block[] {
  const words = withoutModel(blocks)
  // A lesson may open with no advice.
  if (words.length === 0) return [blockOf(messages.phrase('watchThisOne'))]
  const figure = attempt.prompt.options[attempt.pointer() ?? -1]?.figure
  const isOnModel = attempt.prompt.building && words.length < blocks.length
  return showsAnswer && figure && !isOnModel ? [...words, { kind: 'figure', figure }] : words
}

export function Telling({ step, flow: { steps, stepAt: at } }: { step: ToldStep; flow: CardFlow }) {
  const before = steps[at - 1]
  const blocks = toldIn(step)
  const said = blocksInWords(blocks)
  const box = useFit(`${at} ${said}`)
  return (
    <div class="card-telling" role="status" aria-label={t('howItGoes')}>
      <Owl key={at} mood={step.showsAnswer ? 'thrilled' : 'telling'} />
      <div class="worked" ref={box}>
        <div data-fit>
          {before?.attempt === step.attempt && (
            <div class="step-before" aria-hidden="true">
              <Blocks blocks={before.blocks} />
            </div>
          )}
          <p key={at} data-say={said}>
            <Blocks blocks={blocks} />
          </p>
        </div>
      </div>
    </div>
  )
}
