import english from '#locales/en/link-causes.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('link-causes', english)

export const causeMessages = section('cause')
export const remedyMessages = section('remedy')
