import type { Mistake } from '../../questions/draft.ts'

/** A wrong answer that two errors would both give is evidence of neither. */
export const unambiguous = (mistakes: readonly Mistake[]): Mistake[] =>
  mistakes.filter(
    ([error, made], index) =>
      mistakes.findIndex(([, same]) => same === made) === index &&
      mistakes.every(([other, same]) => other === error || same !== made),
  )
