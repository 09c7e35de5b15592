import english from '#locales/en/story-books.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('story-books', english)

export const bookcaseMessages = section('bookcase')
export const titleMessages = section('titles')
export const bookPageMessages = section('pages')
