import english from '#locales/en/joining.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('joining', english)

export const joinMessages = section('join')
export const connectionMessages = section('connection')
export const joinedMessages = section('joined')
