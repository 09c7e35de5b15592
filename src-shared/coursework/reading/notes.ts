import english from '#locales/en/question-lists.json' with { type: 'json' }
import { defineArea } from '../../text/messages.ts'
import { Unreadable } from '../../text/unreadable.ts'

export const listSection = defineArea('question-lists', english)
export const { phrase: note } = listSection('notes')

export const unreadableSet = (...why: Parameters<typeof note>) => new Unreadable(note(...why))
