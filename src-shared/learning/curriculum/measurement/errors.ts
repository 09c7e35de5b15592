import type { Mistake } from '../../questions/draft.ts'

/** For errors that only some questions can show. */
export const when = (shows: boolean, ...mistakes: Mistake[]): Mistake[] => (shows ? mistakes : [])
