import { signal } from '@preact/signals'
import type { Language } from '#shared/text/language.ts'

/** Whether words in a language can be said aloud just now. The shell sets it. */
export const canBeHeard = signal<(language: Language) => boolean>(() => false)
