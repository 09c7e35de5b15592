import english from '#locales/en/question-lists.json' with { type: 'json' }
import { format } from '../../text/format.ts'
import { defineArea } from '../../text/messages.ts'
import type { MessageValues, Phrase } from '../../text/phrase.ts'

export const listSection = defineArea('question-lists', english)
export const { phrase: note } = listSection('notes')

/** Nothing can be taken from the list as it is. */
export class UnreadableSet extends Error {
  override readonly name = 'UnreadableSetError'
  readonly reason: Phrase

  constructor(key: keyof typeof english.notes, values?: MessageValues) {
    super(format(note(key, values), 'en'))
    this.reason = note(key, values)
  }
}
