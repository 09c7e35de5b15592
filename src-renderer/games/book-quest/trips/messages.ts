import english from '#locales/en/book-quest-errands.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

export const errandMessages = defineArea('book-quest-errands', english)('errands')
