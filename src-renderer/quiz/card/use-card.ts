import { useEffect, useMemo, useRef } from 'preact/hooks'
import type { Sound } from '#engine/audio/synth.ts'
import type { CardFlow } from '#shared/learning/questions/card-flow.ts'
import { CardPlay } from './card-play.ts'

/** `onSolved` is called once the cheer is over. */
export function useCard<Flow extends CardFlow>(
  flow: Flow,
  play: (sound: Sound) => void,
  onSolved: () => void,
): CardPlay<Flow> {
  const solved = useRef(onSolved)
  solved.current = onSolved
  const card = useMemo(() => new CardPlay(flow, play, () => solved.current()), [flow])
  useEffect(() => () => card.end(), [card])
  return card
}
