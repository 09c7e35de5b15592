// The parts of the screen that belong to one lawn, alone or in a race.
import './header.css'
import './hud.css'
import { access } from '#engine/access.ts'
import { AgainButton, HeardWord } from '#quiz/spelling/heard-word.tsx'
import type { Option } from '#shared/learning/questions/question.ts'
import { useFit } from '#ui/use-fit.ts'
import { PromptView } from '#quiz/prompt-view.tsx'
import { Blocks, blocksInWords } from '#quiz/blocks/blocks.tsx'
import { Typeset } from '#quiz/typeset.tsx'
import type { Block } from '#shared/learning/questions/blocks.ts'
import { Button } from '#ui/button.tsx'
import { say } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import type { ComponentChildren } from 'preact'
import { fruitLabel } from '../fruit-label.ts'
import type { Playing } from '../round.ts'

/** Options that are too long for a fruit, each under its fruit's letter. */
function Legend({ options }: { options: readonly Option[] }) {
  const box = useFit(options.map(({ label }) => say(label)).join())
  return (
    <div class="legend" ref={box}>
      {options.map(({ label, letter }) => (
        <p key={letter} data-say={`${letter}: ${say(label)}`}>
          <b>{letter}</b>
          <span>
            <span data-fit>{say(label)}</span>
          </span>
        </p>
      ))}
    </div>
  )
}

export function Question({ play, children }: { play: Playing; children?: ComponentChildren }) {
  const { attempt, next, state } = play.round
  const { spelling, options = [] } = attempt?.prompt ?? {}
  return (
    <div class="question" data-solved={(attempt && state.fruit.length === 0) || undefined}>
      <div class="question-box">
        {[attempt, next].map(
          (one) =>
            one && <PromptView key={one} prompt={one.prompt} filled={one.filled()} isAhead={one === next} />,
        )}
        {spelling && !state.ending && <HeardWord key={attempt} spelling={spelling} />}
      </div>
      {spelling && !access.value.lowReach && <AgainButton spelling={spelling} />}
      {options.some(({ letter }) => letter) && <Legend options={options} />}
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
      {attempt?.prompt.spelling && <AgainButton spelling={attempt.prompt.spelling} />}
      {state.fruit.map(({ id, option }) => {
        const label = fruitLabel(attempt, option)
        return (
          <Button
            key={id}
            look={state.worm.pilot === id ? 'sun' : 'cream'}
            aria-label={say(label)}
            data-option={option}
            disabled={state.deafFor > 0}
            onPress={() => round.command({ kind: 'send', option })}
          >
            <span>
              <Typeset text={label} />
            </span>
          </Button>
        )
      })}
    </div>
  )
}
