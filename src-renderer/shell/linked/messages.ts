import english from '#locales/en/linked-visit.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

export const messages = defineArea('linked-visit', english)('covers')
