import './card.css'
import type { ComponentChildren } from 'preact'

interface Props {
  label: string
  class?: string
  children: ComponentChildren
}

/** A page of the picture book, laid over whatever is behind it. */
export function Card({ label, class: extra = '', children }: Props) {
  return (
    <div class="card-veil">
      <section class={`card ${extra}`} role="dialog" aria-label={label}>
        {children}
      </section>
    </div>
  )
}
