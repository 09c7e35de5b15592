import type { Sound } from '#engine/audio/synth.ts'

/** A view fills its box, which is a size container, and keeps no state of the mathematics itself. */
export interface ViewProps<State> {
  state: State
  /** `watch` has no controls, and glides from each state to the next. `answer` shows no reading that gives it away. */
  use: 'explore' | 'answer' | 'watch'
  onChange: (state: State) => void
  play: (sound: Sound) => void
}
