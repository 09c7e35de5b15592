import { computed, signal } from '@preact/signals'
import { usualAccess } from '#shared/access.ts'

/** What is in force for whoever is playing. The shell sets it. */
export const access = signal(usualAccess(null))

export const isScanning = computed(() => access.value.switches > 0)
