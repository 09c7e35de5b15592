import { wrongNumbers } from '#shared/coursework/asking/wrong-answers.ts'
import { MAX_SET_BYTES, setFromFile } from '#shared/coursework/reading/read-set.ts'
import { createRandom } from '#shared/random.ts'
import { format } from '#shared/text/format.ts'
import { printFromFile } from './given-file.ts'

/** A number that was given no wrong answers is printed with a draw of those that a child would be offered. */
export const printSet = (args: string[]) =>
  printFromFile('set', args, MAX_SET_BYTES, async (bytes) => {
    const { items, notes, language } = await setFromFile(bytes, 'en')
    const random = createRandom(1)
    return {
      items: items.map((item) => ({
        question: item.question,
        answer: item.answer,
        wrong: item.wrong.length > 0 ? item.wrong : wrongNumbers(item, language, random),
        ...(item.hint && { hint: item.hint }),
        ...(item.isSpelling && { spelling: true }),
      })),
      notes: notes.map((note) => format(note, 'en')),
    }
  })
