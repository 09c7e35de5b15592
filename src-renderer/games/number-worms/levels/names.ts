// What saves and the shelf need to know of the levels, without loading them.

export const LAST_LEVEL = 12
export const ENDLESS = LAST_LEVEL + 1

export const LESSON_NAMES = [
  'steer',
  'hedge',
  'missing',
  'pond',
  'order',
  'tunnel',
  'pair',
  'snail',
  'multiples',
] as const
export type LessonName = (typeof LESSON_NAMES)[number]
