import { signal } from '@preact/signals'
import { withMessages } from '#ui/language.ts'

/** Null until they have loaded. */
export const laterScreens = signal<typeof import('./later-screens.ts') | null>(null)

export async function loadLaterScreens(): Promise<void> {
  laterScreens.value = await withMessages(import('./later-screens.ts'))
}

export async function loadGrownUps(): Promise<void> {
  await loadLaterScreens()
  await laterScreens.peek()?.loadArea()
}
