import { translator } from '#ui/language.ts'
import { messages } from '../messages/messages.ts'

export const t = translator(messages)
