import english from '#locales/en/sticklets-mountain.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

export const mountainMessages = defineArea('sticklets-mountain', english)('machines')
