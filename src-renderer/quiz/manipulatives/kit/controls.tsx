import { RotateCcw } from 'lucide-preact'
import type { ComponentChildren, ComponentProps } from 'preact'
import { useState } from 'preact/hooks'
import { phraseOf, type Text } from '#shared/learning/math/notation.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import { Button } from '#ui/button.tsx'
import { inWords, Typeset } from '../../typeset.tsx'
import type { ViewProps } from '../view-props.ts'
import { labelWidth } from './label.tsx'
import { manipulativesSection } from './messages.ts'
import { MODEL_SOUNDS } from './sounds.ts'

const { phrase } = manipulativesSection('controls')

interface StepProps {
  label: Phrase
  onPress: () => void
  look?: ComponentProps<typeof Button>['look']
  /** It looks faded and does nothing, but keeps the focus, so that keys and a switch do not lose their place. */
  spent?: boolean
  /** It is scanned after the main ones. */
  minor?: boolean
  /** An icon, a little mathematics, or both. */
  children: ComponentChildren
}

/** One move, for the frame's controls. */
export function StepButton({ label, onPress, look = 'blue', spent, minor, children }: StepProps) {
  return (
    <Button
      class="model-key"
      look={look}
      aria-label={inWords(label)}
      aria-disabled={spent || undefined}
      data-quiet
      data-scan={minor ? undefined : true}
      onPress={() => spent || onPress()}
    >
      {children}
    </Button>
  )
}

/** Goes back to the state that was there when it appeared. */
export function StartAgain<State>({ state, onChange, play }: Omit<ViewProps<State>, 'use'>) {
  const [first] = useState(state)
  return (
    <StepButton
      label={phrase('startAgain')}
      look="cream"
      minor
      spent={JSON.stringify(state) === JSON.stringify(first)}
      onPress={() => {
        play(MODEL_SOUNDS.sweep)
        onChange(first)
      }}
    >
      <RotateCcw />
    </StepButton>
  )
}

/** What the model answers back. It is read aloud when it changes. */
export function Readout({ text }: { text: Text }) {
  const said = inWords(phraseOf(text))
  return (
    <p class="model-readout" aria-live="polite" data-say={said} style={{ '--ems': labelWidth(text, 1) }}>
      <span key={said}>
        <Typeset text={phraseOf(text)} />
      </span>
    </p>
  )
}
