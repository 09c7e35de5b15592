// Which parts the card has just now. The style sheets lay it out from these.
import type { Figure } from '#shared/learning/figures/figure.ts'
import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import { figureIn, manipulativeIn } from '#shared/learning/questions/blocks.ts'
import type { Prompt } from '#shared/learning/questions/question.ts'
import { isPhone } from '#ui/screen-size.ts'
import type { ViewProps } from '../manipulatives/view-props.ts'
import type { CardPlay } from './card-play.ts'

export type Panel = { use: 'scratch' } | Pick<ViewProps<Manipulative>, 'use' | 'state'>
export type Answers = 'steps' | 'equations' | 'check' | 'pad' | 'pictures' | 'options'

/** What lies beside the question: the scratch pad, or a thing to watch, build with or explore. */
export function panelOf({ flow, beside, isTyping }: CardPlay): Panel | null {
  const { step, stage, built, model, attempt } = flow
  const structure = attempt.prompt.story?.structure
  const watch = (state?: Manipulative | null) => (state ? ({ use: 'watch', state } as const) : null)
  if (step) return watch(manipulativeIn(step.blocks) ?? structure)
  if (beside === 'scratch') return { use: 'scratch' }
  if (stage === 'planning') return watch(structure)
  if (built) return { use: 'answer', state: built }
  if (model) return beside === 'model' ? { use: 'explore', state: model } : null
  return isTyping && isPhone.value ? null : watch(structure)
}

export function answersOf({ flow, isTyping }: CardPlay): Answers {
  if (flow.stage === 'explained') return 'steps'
  if (flow.stage === 'planning') return 'equations'
  if (flow.built) return 'check'
  if (isTyping) return 'pad'
  const hasPictures = flow.attempt.prompt.options.some(({ figure, illustration }) => figure ?? illustration)
  return hasPictures ? 'pictures' : 'options'
}

export function kindOfPrompt({ blocks, story }: Prompt): 'picture' | 'story' | 'words' | 'sum' {
  const has = (wanted: string) => blocks.some(({ kind }) => kind === wanted)
  if (has('figure') || has('illustration')) return 'picture'
  if (story) return 'story'
  return has('text') ? 'words' : 'sum'
}

/** A length to match is drawn in line with the options, and not with the question. */
export function sampleOf({ flow }: CardPlay): Figure | null {
  const figure = figureIn(flow.attempt.prompt.blocks)
  return figure?.kind === 'pencil' && !figure.cubes && flow.stage !== 'explained' ? figure : null
}

export function promptOf(card: CardPlay): Prompt {
  const { prompt } = card.flow.attempt
  return sampleOf(card)
    ? { ...prompt, blocks: prompt.blocks.filter(({ kind }) => kind !== 'figure') }
    : prompt
}
