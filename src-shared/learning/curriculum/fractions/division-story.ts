// The equations on offer for a story that divides.
import type { StoryDraft } from '../../questions/draft.ts'

export const divisionStory = (structure: StoryDraft['structure'], total: string, by: string): StoryDraft => ({
  structure,
  equation: `${total} ÷ ${by} = ?`,
  others: [
    ['order-swapped', `${by} ÷ ${total} = ?`],
    ['multiplied-instead', `${total} × ${by} = ?`],
  ],
})
