import './card.css'
import type { ComponentChildren } from 'preact'
import { useKeys } from './use-keys.ts'

interface Props {
  label: string
  class: string
  onClose: () => void
  children: ComponentChildren
}

/** A card that covers the frame's buttons, and so has its own way out. */
export function ClosingCard({ label, class: extra, onClose, children }: Props) {
  useKeys((key) => key === 'Escape' && (onClose(), true))
  return (
    <div class="card-veil full-veil">
      <section class={`card ${extra}`} role="dialog" aria-label={label}>
        {children}
      </section>
    </div>
  )
}
