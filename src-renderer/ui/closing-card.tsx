import './card.css'
import type { ComponentChildren } from 'preact'
import { useKeys } from './use-keys.ts'

interface Props {
  label: string
  class: string
  veilClass?: string
  /** A card that can be closed covers the frame's buttons. One that cannot leaves them in reach. */
  onClose?: () => void
  children: ComponentChildren
}

/** A card with its own way out. */
export function ClosingCard({ label, class: extra, veilClass = '', onClose, children }: Props) {
  useKeys((key) => key === 'Escape' && onClose !== undefined && (onClose(), true))
  return (
    <div class={`card-veil ${veilClass} ${onClose ? 'full-veil' : ''}`}>
      <section class={`card ${extra}`} role="dialog" aria-label={label}>
        {children}
      </section>
    </div>
  )
}
