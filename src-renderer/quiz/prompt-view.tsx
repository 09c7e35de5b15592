import './prompt-view.css'
import type { Phrase } from '#shared/text/phrase.ts'
import type { Figure } from '#shared/learning/figures/figure.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { figureIn, textsIn, type Block } from '#shared/learning/questions/blocks.ts'
import { spokenPrompt } from '#shared/learning/questions/prompt-text.ts'
import type { Prompt } from '#shared/learning/questions/question.ts'
import { language, say, showsBoth } from '#ui/language.ts'
import { useFit } from '#ui/use-fit.ts'
import { draw } from './figures/draw.ts'
import { FigureView } from './figures/figure-view.tsx'
import { boundsOf } from './figures/sketch.ts'
import { IllustrationBlock } from './blocks/illustration-block.tsx'
import { bothLanguages, InClassLanguage } from './both-languages.tsx'
import { Typeset } from './typeset.tsx'

/** A figure so many times wider than it is high needs the whole width of a small box. */
const LONG_FIGURE = 2.2

function isLong(figure: Figure): boolean {
  const { width, height } = boundsOf(draw(figure))
  return width > LONG_FIGURE * height
}

interface Props {
  prompt: Prompt
  /** What the child has got right so far. It goes into the blanks, in order. */
  filled: readonly Phrase[]
  /** The next question, drawn unseen so that showing it costs nothing. */
  isAhead?: boolean
}

/** A question, as large as its box allows. The box must be a size container. */
export function PromptView({ prompt, filled, isAhead }: Props) {
  const { blocks } = prompt
  const figure = figureIn(blocks)
  const illustration = blocks.find((block) => block.kind === 'illustration')
  const spoken = spokenPrompt(prompt, language.value)
  const box = useFit(JSON.stringify([language.value, showsBoth.value, blocks]), {
    added: filled.map(say).join(),
    isAhead,
  })
  const both = bothLanguages([
    ...textsIn(blocks, 'text'),
    ...prompt.options.flatMap(({ label, figure: drawn }) => (drawn ? [] : label)),
  ])
  const blanksIn = (some: readonly Block[]) => textsIn(some, 'math').map(say).join('').split('?').length - 1
  const lastMath = blocks.findLastIndex(({ kind }) => kind === 'math')

  function blank(index: number) {
    const answer = filled[index]
    return (
      <span key={index} class={answer ? 'blank filled' : 'blank'}>
        {answer ? <Typeset text={answer} /> : '?'}
      </span>
    )
  }

  // Answers with no blank of their own follow the question.
  const unplaced = run(blanksIn(blocks), Math.max(0, filled.length - blanksIn(blocks))).map(blank)
  const following = unplaced.length > 0 && (
    <span class={lastMath < 0 ? 'following' : 'following after-math'}>{unplaced}</span>
  )

  function line(block: Block, at: number) {
    if (block.kind === 'text')
      return (
        <p key={at} class="words">
          <Typeset text={block.text} />
          {at === blocks.findIndex(({ kind }) => kind === 'text') && both.sign}
          <InClassLanguage text={block.text} />
        </p>
      )
    return (
      block.kind === 'math' && (
        <p key={at} class="math">
          <Typeset text={block.text} blank={(index) => blank(blanksIn(blocks.slice(0, at)) + index)} />
          {at === lastMath && following}
        </p>
      )
    )
  }

  return (
    <div
      class="prompt"
      ref={box}
      role="group"
      aria-label={spoken}
      data-say={spoken}
      data-announce
      data-ahead={isAhead || undefined}
      {...both.tap}
      data-figure={(figure ?? illustration)?.kind}
      data-long-figure={(figure && isLong(figure)) || undefined}
    >
      <div class="prompt-parts" data-fit>
        {figure && <FigureView figure={figure} />}
        {illustration && <IllustrationBlock name={illustration.name} />}
        <div class="prompt-text">
          {blocks.map(line)}
          {lastMath < 0 && following && <p class="math">{following}</p>}
        </div>
      </div>
    </div>
  )
}
