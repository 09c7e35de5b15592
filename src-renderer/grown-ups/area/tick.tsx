import { Square, SquareCheckBig } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { Button } from '#ui/button.tsx'

interface Props {
  label?: string
  isTicked: boolean
  onPress: () => void
  children: ComponentChildren
}

export function Tick({ label, isTicked, onPress, children }: Props) {
  return (
    <Button class="tick" role="checkbox" aria-label={label} aria-checked={isTicked} onPress={onPress}>
      {isTicked ? <SquareCheckBig /> : <Square />} {children}
    </Button>
  )
}

export const toggled = <Item,>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item]
