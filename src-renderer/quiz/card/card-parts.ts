// Which parts the card has just now. The style sheets lay it out from these.
import type { Figure } from '#shared/learning/figures/figure.ts'
import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import { figureIn, manipulativeIn } from '#shared/learning/questions/blocks.ts'
import type { CardFlow } from '#shared/learning/questions/card-flow.ts'
import type { Prompt } from '#shared/learning/questions/question.ts'
import { isPhone } from '#ui/screen-size.ts'
import type { ViewProps } from '../manipulatives/view-props.ts'
import type { CardPlay } from './card-play.ts'

type Model = Pick<ViewProps<Manipulative>, 'use' | 'state'>
type Answers = 'steps' | 'equations' | 'check' | 'pad' | 'letters' | 'pictures' | 'options'

/** The thing to watch, build with or explore, even while it is put away. */
export function modelOf({ step, stage, built, model, attempt }: CardFlow): Model | null {
  const structure = attempt.prompt.story?.structure
  const watch = (state?: Manipulative) => (state ? ({ use: 'watch', state } as const) : null)
  if (step) return watch(manipulativeIn(step.blocks) ?? structure)
  if (stage === 'planning') return watch(structure)
  if (built) return { use: 'answer', state: built }
  return model ? { use: 'explore', state: model } : watch(structure)
}

/** What lies beside the question. */
export function panelOf({ flow, beside, isTyping }: CardPlay): Model['use'] | 'scratch' | null {
  const use = modelOf(flow)?.use ?? null
  if (beside === 'scratch') return 'scratch'
  if (use === 'explore' && beside === 'nothing') return null
  // A story's structure has done its job by the time that a phone needs the room for the pad.
  return use === 'watch' && isTyping && isPhone.value ? null : use
}

export function answersOf({ flow, isTyping }: CardPlay): Answers {
  if (flow.stage === 'explained') return 'steps'
  if (flow.stage === 'planning') return 'equations'
  if (flow.built) return 'check'
  if (isTyping) return flow.attempt.prompt.spelling ? 'letters' : 'pad'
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
