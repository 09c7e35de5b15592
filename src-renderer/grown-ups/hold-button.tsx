import './hold-button.css'
import { LockKeyhole } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import { translator } from '#ui/language.ts'
import { messages } from './messages.ts'

const t = translator(messages)

const HOLD_MS = 2_000

interface Props {
  onHeld: () => void
  /** By then it is no stray tap, and what it opens is worth fetching. */
  onHalfHeld?: () => void
  /** For a screen reader. */
  label?: string
  name?: string
}

/** Opens only to a long press, by finger, mouse or key, which small children do not stumble on. */
export function HoldButton({ onHeld, onHalfHeld, label = t('hold'), name = t('title') }: Props) {
  const [holder, setHolder] = useState<number | 'key' | null>(null)
  const [tried, setTried] = useState(0)
  const holding = holder !== null
  useEffect(() => {
    const timers = holding ? [setTimeout(() => onHalfHeld?.(), HOLD_MS / 2), setTimeout(onHeld, HOLD_MS)] : []
    return () => timers.forEach(clearTimeout)
  }, [holding])

  function letGo(by: number | 'key' | null): void {
    if (by !== holder || !holding) return
    setHolder(null)
    setTried(tried + 1)
  }

  return (
    <button
      type="button"
      class="button hold silent"
      aria-label={label}
      data-holding={holding || undefined}
      style={{ '--hold': `${HOLD_MS}ms` }}
      onPointerDown={({ pointerId }) => setHolder(pointerId)}
      onPointerUp={({ pointerId }) => letGo(pointerId)}
      onPointerLeave={({ pointerId }) => letGo(pointerId)}
      onPointerCancel={({ pointerId }) => letGo(pointerId)}
      onKeyDown={({ key }) => ['Enter', ' '].includes(key) && setHolder('key')}
      onKeyUp={() => letGo('key')}
      onBlur={() => letGo('key')}
    >
      <LockKeyhole />
      <span class="hold-name">{name}</span>
      {tried > 0 && !holding && (
        <span class="hold-tip" key={tried}>
          {t('keepHolding')}
        </span>
      )}
    </button>
  )
}
