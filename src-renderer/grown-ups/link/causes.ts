// Why a link failed, in plain words. Load whatever imports this through `withMessages`.
import type { Cause } from '#shared/sync/network.ts'
import { translator } from '#ui/language.ts'
import { causeMessages, remedyMessages } from './messages.ts'

/** What is wrong, in one sentence. */
export const causeName: (cause: Cause) => string = translator(causeMessages)
/** What to do about it. */
export const remedyFor: (cause: Cause) => string = translator(remedyMessages)

export const causeText = (cause: Cause): string => `${causeName(cause)} ${remedyFor(cause)}`
