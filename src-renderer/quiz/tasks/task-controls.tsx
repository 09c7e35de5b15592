// What tasks are answered with.
import './task-tray.css'
import { Minus, Plus } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { run } from '#shared/learning/math/numbers.ts'
import { trayMessages } from '#shared/learning/tasks/messages.ts'
import { formula } from '#shared/text/phrase.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { inWords, Typeset } from '../typeset.tsx'

const t = translator(trayMessages)

/** In rows of five, as on a ten frame. */
export const Dots = ({ count }: { count: number }) => (
  <span class="task-dots" aria-hidden="true">
    {run(0, count).map((dot) => (
      <i key={dot} />
    ))}
  </span>
)

interface StepperProps {
  /** What is being stepped, for a screen reader. */
  name?: string
  canGoDown: boolean
  canGoUp: boolean
  onStep: (by: 1 | -1) => void
  children: ComponentChildren
}

/** At either end its button stays, and does nothing, so that a switch's scan does not start over. */
export function Stepper({ name, canGoDown, canGoUp, onStep, children }: StepperProps) {
  const step = (by: 1 | -1, can: boolean) => (
    <Button
      class="round"
      look="blue"
      data-scan
      aria-label={[name, t(by > 0 ? 'more' : 'fewer')].filter(Boolean).join(': ')}
      aria-disabled={!can}
      onPress={() => can && onStep(by)}
    >
      {by > 0 ? <Plus /> : <Minus />}
    </Button>
  )
  return (
    <div class="task-stepper">
      {step(-1, canGoDown)}
      <output>{children}</output>
      {step(1, canGoUp)}
    </div>
  )
}

interface PiecesProps {
  pieces: readonly number[]
  write: (units: number) => string
  chosen: readonly number[]
  /** Places of pieces that are in use elsewhere. */
  taken?: readonly number[]
  /** Places of pieces that would do. */
  starred: readonly number[]
  withDots: boolean
  look: 'plank' | 'weight'
  onChange: (chosen: number[]) => void
}

export function PiecePicker({
  pieces,
  write,
  chosen,
  taken = [],
  starred,
  withDots,
  look,
  onChange,
}: PiecesProps) {
  return (
    <div class="task-pieces">
      {pieces.map((units, place) => {
        const isChosen = chosen.includes(place)
        return (
          !taken.includes(place) && (
            <Button
              key={place}
              class="task-piece"
              data-look={units < 0 ? 'balloon' : look}
              data-scan
              aria-label={inWords(formula(write(units)))}
              aria-pressed={isChosen}
              onPress={() =>
                onChange(isChosen ? chosen.filter((other) => other !== place) : [...chosen, place])
              }
            >
              <span>
                <Typeset text={formula(write(units))} />
              </span>
              {withDots && <Dots count={units} />}
              {starred.includes(place) && <Picture name="star" />}
            </Button>
          )
        )
      })}
    </div>
  )
}
