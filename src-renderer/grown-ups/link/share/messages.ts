import english from '#locales/en/teaching.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('teaching', english)

export const shareMessages = section('share')
export const deviceMessages = section('devices')
export const serverCauseMessages = section('server-causes')
export const liveMessages = section('live')
export const goalMessages = section('goal')
