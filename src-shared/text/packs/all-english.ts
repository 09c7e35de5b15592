// Every message, for checking a pack against. Nothing that a child waits for may import it.
import bookQuest from '#locales/en/book-quest.json' with { type: 'json' }
import bookQuestErrands from '#locales/en/book-quest-errands.json' with { type: 'json' }
import classLists from '#locales/en/class-lists.json' with { type: 'json' }
import coursework from '#locales/en/coursework.json' with { type: 'json' }
import grownUps from '#locales/en/grown-ups.json' with { type: 'json' }
import joining from '#locales/en/joining.json' with { type: 'json' }
import languagePacks from '#locales/en/language-packs.json' with { type: 'json' }
import languages from '#locales/en/languages.json' with { type: 'json' }
import linkCauses from '#locales/en/link-causes.json' with { type: 'json' }
import linkedVisit from '#locales/en/linked-visit.json' with { type: 'json' }
import manipulatives from '#locales/en/manipulatives.json' with { type: 'json' }
import numberWorms from '#locales/en/number-worms.json' with { type: 'json' }
import policy from '#locales/en/policy.json' with { type: 'json' }
import progress from '#locales/en/progress.json' with { type: 'json' }
import questionLists from '#locales/en/question-lists.json' with { type: 'json' }
import questions from '#locales/en/questions.json' with { type: 'json' }
import quiz from '#locales/en/quiz.json' with { type: 'json' }
import setUp from '#locales/en/set-up.json' with { type: 'json' }
import shell from '#locales/en/shell.json' with { type: 'json' }
import skillsAlgebra from '#locales/en/skills-algebra.json' with { type: 'json' }
import skillsFractions from '#locales/en/skills-fractions.json' with { type: 'json' }
import skillsGeometry from '#locales/en/skills-geometry.json' with { type: 'json' }
import skillsMeasurement from '#locales/en/skills-measurement.json' with { type: 'json' }
import skillsNumbers from '#locales/en/skills-numbers.json' with { type: 'json' }
import skillsOperations from '#locales/en/skills-operations.json' with { type: 'json' }
import sticklets from '#locales/en/sticklets.json' with { type: 'json' }
import stickletsMountain from '#locales/en/sticklets-mountain.json' with { type: 'json' }
import stickletsWorkshop from '#locales/en/sticklets-workshop.json' with { type: 'json' }
import storyBooks from '#locales/en/story-books.json' with { type: 'json' }
import tasks from '#locales/en/tasks.json' with { type: 'json' }
import teaching from '#locales/en/teaching.json' with { type: 'json' }
import ui from '#locales/en/ui.json' with { type: 'json' }
import wormGarden from '#locales/en/worm-garden.json' with { type: 'json' }
import writtenMethods from '#locales/en/written-methods.json' with { type: 'json' }
import { messagesOf } from '../messages.ts'

const AREAS = {
  'book-quest': bookQuest,
  'book-quest-errands': bookQuestErrands,
  'class-lists': classLists,
  coursework,
  'grown-ups': grownUps,
  joining,
  'language-packs': languagePacks,
  languages,
  'link-causes': linkCauses,
  'linked-visit': linkedVisit,
  manipulatives,
  'number-worms': numberWorms,
  policy,
  progress,
  'question-lists': questionLists,
  questions,
  quiz,
  'set-up': setUp,
  shell,
  'skills-algebra': skillsAlgebra,
  'skills-fractions': skillsFractions,
  'skills-geometry': skillsGeometry,
  'skills-measurement': skillsMeasurement,
  'skills-numbers': skillsNumbers,
  'skills-operations': skillsOperations,
  sticklets,
  'sticklets-mountain': stickletsMountain,
  'sticklets-workshop': stickletsWorkshop,
  'story-books': storyBooks,
  tasks,
  teaching,
  ui,
  'worm-garden': wormGarden,
  'written-methods': writtenMethods,
}

export const ENGLISH: ReadonlyMap<string, string> = new Map(
  Object.entries(AREAS).flatMap(([name, area]) => messagesOf(name, area)),
)
