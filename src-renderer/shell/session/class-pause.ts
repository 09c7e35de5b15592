// "Eyes on me": a teacher has paused this screen from her own.
import { computed, signal } from '@preact/signals'

const pausedAt = signal<number | null>(null)
let pausedMs = 0

export const isClassPaused = computed(() => pausedAt.value !== null)

export function setClassPaused(isPaused: boolean): void {
  const since = pausedAt.peek()
  if (!isPaused && since !== null) pausedMs += Date.now() - since
  pausedAt.value = isPaused ? (since ?? Date.now()) : null
}

/** A clock that stands still meanwhile. */
export const unpausedNow = (): number => (pausedAt.peek() ?? Date.now()) - pausedMs
