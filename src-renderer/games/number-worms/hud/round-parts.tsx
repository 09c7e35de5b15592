// The parts of the screen that belong to one lawn, alone or in a race.
import './header.css'
import './hud.css'
import { PromptView } from '#quiz/prompt-view.tsx'
import { Blocks, blocksInWords } from '#quiz/blocks/blocks.tsx'
import { Typeset } from '#quiz/typeset.tsx'
import type { Block } from '#shared/learning/questions/blocks.ts'
import { Button } from '#ui/button.tsx'
import { say } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import type { ComponentChildren } from 'preact'
import type { Playing } from '../round.ts'

export function Question({ play, children }: { play: Playing; children?: ComponentChildren }) {
  const { attempt, state } = play.round
  return (
    <div class="question" data-solved={(attempt && state.fruit.length === 0) || undefined}>
      <div class="question-box">
        {attempt && <PromptView key={state.fruitLaid} prompt={attempt.prompt} filled={attempt.filled()} />}
      </div>
      {children}
    </div>
  )
}

export function Advice({ blocks }: { blocks: readonly Block[] | null }) {
  const said = blocks && blocksInWords(blocks)
  return (
    <div class="advice" role="status">
      {blocks && (
        <p key={said} data-say={said}>
          <Picture name="light-bulb" /> <Blocks blocks={blocks} />
        </p>
      )}
    </div>
  )
}

/** The fruit again, for a child who cannot reach the top of the lawn. */
export function FruitButtons({ play }: { play: Playing }) {
  const { round } = play
  const { state, attempt } = round
  return (
    <div class="fruit-buttons" data-quiet data-interface>
      {state.fruit.map(({ id, option }) => {
        const label = attempt?.prompt.options[option]?.label
        return (
          <Button
            key={id}
            look={state.worm.pilot === id ? 'sun' : 'cream'}
            aria-label={label && say(label)}
            data-option={option}
            disabled={state.deafFor > 0}
            onPress={() => round.command({ kind: 'send', option })}
          >
            <span>{label && <Typeset text={label} />}</span>
          </Button>
        )
      })}
    </div>
  )
}
