// Why a link failed, in plain words. Load whatever imports this through `withMessages`.
import english from '#locales/en/link-causes.json' with { type: 'json' }
import type { Cause } from '#shared/sync/network.ts'
import { defineArea } from '#shared/text/messages.ts'
import { translator } from '#ui/language.ts'

const section = defineArea('link-causes', english)

/** What is wrong, in one sentence. */
export const causeName: (cause: Cause) => string = translator(section('cause'))
/** What to do about it. */
export const remedyFor: (cause: Cause) => string = translator(section('remedy'))

export const causeText = (cause: Cause): string => `${causeName(cause)} ${remedyFor(cause)}`
