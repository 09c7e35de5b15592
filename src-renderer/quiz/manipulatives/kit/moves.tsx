import type { ComponentProps } from 'preact'
import type { Sound } from '#engine/audio/synth.ts'
import type { ViewProps } from '../view-props.ts'
import { StepButton } from './controls.tsx'

export interface Moves<Move> {
  can: (move: Move) => boolean
  make: (move: Move) => void
}

/** Joins a view to its rules, which give back the very same state for a move that changes nothing. */
export function movesOf<State, Move>(
  { state, onChange, play }: ViewProps<State>,
  after: (state: State, move: Move) => State,
  soundOf: (move: Move, next: State) => Sound,
): Moves<Move> {
  return {
    can: (move) => after(state, move) !== state,
    make(move) {
      const next = after(state, move)
      if (next === state) return
      play(soundOf(move, next))
      onChange(next)
    },
  }
}

type Props<Move> = Omit<ComponentProps<typeof StepButton>, 'onPress' | 'spent'> & {
  moves: Moves<Move>
  move: NoInfer<Move>
}

export function MoveButton<Move>({ moves, move, ...rest }: Props<Move>) {
  return <StepButton {...rest} spent={!moves.can(move)} onPress={() => moves.make(move)} />
}
