// The curriculum is the largest part of the shell, so the shelf is shown before it loads.
import { signal } from '@preact/signals'
import { withMessages } from '#ui/language.ts'

type Learning = typeof import('./learning-parts.ts')

/** Null until it has loaded. */
export const learning = signal<Learning | null>(null)

export async function loadLearning(): Promise<Learning> {
  return (learning.value = await withMessages(import('./learning-parts.ts')))
}
