import './prompt-view.css'
import { Fragment } from 'preact'
import type { Prompt } from '#shared/learning/question.ts'
import { say } from '#ui/language.ts'
import { FigureView } from './figure-view.tsx'

interface Props {
  prompt: Prompt
  /** What the child has picked rightly so far. It goes into the blanks, in order. */
  filled: readonly string[]
}

function MathLine({ math, filled }: { math: string; filled: readonly string[] }) {
  const [start, ...afterBlanks] = math.split('?')
  // Answers with no blank of their own follow the question.
  const slots = Array.from({ length: Math.max(afterBlanks.length, filled.length) }, (_, index) => index)
  // The style sheet shrinks a long line to fit, and needs to know how long it is.
  const length = math.length + slots.length + filled.join('').length
  return (
    <p class="math" style={{ '--length': length }}>
      {start}
      {slots.map((index) => (
        <Fragment key={index}>
          {index >= afterBlanks.length && ' '}
          <span class={filled[index] ? 'blank filled' : 'blank'}>{filled[index] ?? '?'}</span>
          {afterBlanks[index]}
        </Fragment>
      ))}
    </p>
  )
}

/** A question, as large as its box allows. */
export function PromptView({ prompt: { words, math, figure }, filled }: Props) {
  return (
    <div class="prompt" data-figure={figure ? '' : undefined}>
      {figure && <FigureView figure={figure} />}
      <div class="prompt-text">
        {words && <p class="words">{say(words)}</p>}
        <MathLine math={math ?? '?'} filled={filled} />
      </div>
    </div>
  )
}
