import { defineGame } from '#engine/game.ts'
import { gameTitles } from '#ui/messages.ts'
import { Cover } from './hud/cover.tsx'
import { LAST_LEVEL } from './rules/prizes.ts'
import { SAVE_RULES } from './save.ts'

export const bookQuest = defineGame({
  id: 'book-quest',
  title: gameTitles.phrase('book-quest'),
  Cover,
  binding: '#ee6c1c',
  levels: LAST_LEVEL,
  together: 'in-turns',
  save: SAVE_RULES,
  books: () => import('./books/bookcase.tsx'),
  load: () => import('./start.tsx'),
})
