import english from '#locales/en/tasks.json' with { type: 'json' }
import { defineArea } from '../../text/messages.ts'

const section = defineArea('tasks', english)

export const hints = section('hints')
export const wordings = section('wordings')
export const trayMessages = section('tray')
