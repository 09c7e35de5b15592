import './switch.css'
import { Check, X } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { Button } from './button.tsx'

interface Props {
  on: boolean
  onChange: (on: boolean) => void
  children: ComponentChildren
}

export function Switch({ on, onChange, children }: Props) {
  return (
    <Button class="switch" role="switch" aria-checked={on} onPress={() => onChange(!on)}>
      {children}
      <span class="switch-track">
        <span class="switch-knob">{on ? <Check /> : <X />}</span>
      </span>
    </Button>
  )
}
