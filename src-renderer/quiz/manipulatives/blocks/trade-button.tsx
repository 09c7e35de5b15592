import { MoveRight } from 'lucide-preact'
import { breakingUp, bundling } from '#shared/learning/figures/written-methods/messages.ts'
import { StepButton } from '../kit/controls.tsx'
import { BlockIcon } from './block.tsx'

interface Props {
  kind: 'breakUp' | 'bundle'
  place: number
  spent: boolean
  /** How often the child has tried to go on without it. It wiggles each time. */
  wanted?: number
  onPress: () => void
}

export function TradeButton({ kind, place, spent, wanted = 0, onPress }: Props) {
  const bundles = kind === 'bundle'
  return (
    <StepButton label={(bundles ? bundling : breakingUp)(place)} look="sun" spent={spent} onPress={onPress}>
      <span key={wanted} class="trade-picture" data-wanted={wanted > 0 || undefined}>
        <BlockIcon place={place} ten={bundles} />
        <MoveRight />
        <BlockIcon place={place + (bundles ? 1 : -1)} ten={!bundles} />
      </span>
    </StepButton>
  )
}
