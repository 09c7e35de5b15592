import { defineGame } from '#engine/game.ts'
import { gameTitles } from '#ui/messages.ts'
import { Cover } from './hud/cover.tsx'
import { LAST_LEVEL } from './levels/worlds.ts'
import { SAVE_RULES } from './save.ts'

export const sticklets = defineGame({
  id: 'sticklets',
  title: gameTitles.phrase('sticklets'),
  Cover,
  binding: '#8257e6',
  levels: LAST_LEVEL,
  together: 'in-turns',
  save: SAVE_RULES,
  creations: () => import('./sharing/creations.tsx'),
  load: () => import('./start.tsx'),
})
