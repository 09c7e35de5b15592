import english from '#locales/en/manipulatives.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

export const manipulativesSection = defineArea('manipulatives', english)
