import { translator } from './language.ts'
import { messages } from './messages.ts'

/** Such as "the 6 and 7 times tables". */
export const tablesName = (tables: readonly number[]) =>
  translator(messages)('tables', {
    count: tables.length,
    tables: { items: tables.toSorted((a, b) => a - b).map(String), joinedBy: 'conjunction' },
  })
