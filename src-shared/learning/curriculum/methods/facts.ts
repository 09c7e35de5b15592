// Any one fact of the four operations, asked bare and taught by the way that suits it.
import type { NumberDraft } from '../../questions/draft.ts'
import { addOnes } from './adding.ts'
import { divisionFact, timesFact } from './multiplying.ts'
import { subtractOnes } from './subtracting.ts'

const DRAFTS: Partial<Record<string, (a: number, b: number) => NumberDraft | null>> = {
  '+': addOnes,
  '−': (a, b) => (a >= b ? subtractOnes(a, b) : null),
  '×': timesFact,
  '÷': (a, b) => (a % b === 0 ? divisionFact(a / b, b) : null),
}

/** `fact` is written as a question's is, such as `7 × 8` or `15 − 9`, with parts from 0 to 12. */
export function factDraft(fact: string): NumberDraft {
  const [, a, operator = '', b] = /^(\d{1,3}) (.) (\d{1,2})$/.exec(fact) ?? []
  const draft = DRAFTS[operator]?.(Number(a), Number(b))
  if (draft?.fact !== fact) throw new RangeError(`${fact} is not a fact to know by heart`)
  return draft
}
