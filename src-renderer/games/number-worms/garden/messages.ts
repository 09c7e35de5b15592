import english from '#locales/en/worm-garden.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('worm-garden', english)

export const gardenMessages = section('garden')
export const thingNames = section('things')
