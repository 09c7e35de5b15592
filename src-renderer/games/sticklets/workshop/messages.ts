import english from '#locales/en/sticklets-workshop.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('sticklets-workshop', english)

export const workshopMessages = section('workshop')
export const sharingMessages = section('sharing')
