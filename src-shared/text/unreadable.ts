import { format } from './format.ts'
import type { Phrase } from './phrase.ts'

/** Nothing can be taken from a file, or from what was pasted, as it is. */
export class Unreadable extends Error {
  override readonly name = 'UnreadableError'

  constructor(readonly reason: Phrase) {
    super(format(reason, 'en'))
  }
}
