import english from '#locales/en/class-lists.json' with { type: 'json' }
import { defineArea } from '../text/messages.ts'
import { Unreadable } from '../text/unreadable.ts'

export const { phrase: note } = defineArea('class-lists', english)('notes')

export const unreadableRoster = (...why: Parameters<typeof note>) => new Unreadable(note(...why))
