import english from '#locales/en/languages.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

export const languageMessages = defineArea('languages', english)('choosing')
