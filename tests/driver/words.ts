// Every area in every language, so that a test can name what it looks for. Test files share their modules, so an
// area that is missing here would leave Spanish half loaded for whichever file came next.
import '#quiz/messages.ts'
import '#quiz/manipulatives/kit/messages.ts'
import '#shared/coursework/messages.ts'
import '#shared/coursework/reading/notes.ts'
import '#shared/learning/curriculum/math.ts'
import '#shared/learning/messages.ts'
import '#shared/learning/tasks/messages.ts'
import { promptSnapshot, writtenOut } from '#shared/learning/questions/prompt-text.ts'
import '#shared/roster/messages.ts'
import '#shared/station/policy/messages.ts'
import { format, formatForScreen } from '#shared/text/format.ts'
import { LANGUAGES } from '#shared/text/language.ts'
import '#shared/text/packs/messages.ts'
import '#ui/language-messages.ts'
import '#ui/messages.ts'
import { loadMessages } from '../../scripts/content/locales.ts'
import '../../src-renderer/games/book-quest/books/messages.ts'
import '../../src-renderer/games/book-quest/messages.ts'
import '../../src-renderer/games/book-quest/trips/messages.ts'
import '../../src-renderer/games/number-worms/garden/messages.ts'
import '../../src-renderer/games/number-worms/messages.ts'
import '../../src-renderer/games/sticklets/messages.ts'
import '../../src-renderer/games/sticklets/mountain/messages.ts'
import '../../src-renderer/games/sticklets/workshop/messages.ts'
import '../../src-renderer/grown-ups/area/messages.ts'
import '../../src-renderer/grown-ups/link/messages.ts'
import '../../src-renderer/grown-ups/link/join/messages.ts'
import '../../src-renderer/grown-ups/link/share/messages.ts'
import '../../src-renderer/grown-ups/messages.ts'
import '../../src-renderer/grown-ups/reports/messages.ts'
import '../../src-renderer/shell/linked/messages.ts'
import '../../src-renderer/shell/messages.ts'

for (const language of LANGUAGES) await loadMessages(language)

export { format, promptSnapshot, writtenOut }

export const wordsIn = (language, messages, key, values) =>
  formatForScreen(messages.phrase(key, values), language)

/** A question with its text in every language, as a snapshot has it. */
export const inFull = (question, write = writtenOut) => ({
  ...question,
  prompt: promptSnapshot(question.prompt),
  hint: write(question.hint[0].text),
  workedSteps: question.workedSteps.map(([{ text }]) => write(text)),
})
