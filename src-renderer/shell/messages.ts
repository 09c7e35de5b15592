import english from '#locales/en/shell.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'
import type { MessageValues } from '#shared/text/phrase.ts'

const section = defineArea('shell', english)

export const messages = section('screens')
export const stickerMessages = section('stickers')
export const togetherMessages = section('together')
export const troubleMessages = section('trouble')
export const visitMessages = section('visits')

export interface Notice {
  key: keyof typeof english.trouble
  values?: MessageValues
}
