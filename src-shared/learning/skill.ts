import type { Language, Phrase } from '../language.ts'
import { defineMessages, type MessageValues } from '../messages.ts'
import type { Random } from '../random.ts'
import type { Draft } from './draft.ts'
import type { Focus, Grade, Step } from './grades.ts'
import type { Range } from './numbers.ts'

interface Facts {
  /** Saves keep progress under this id, so it never changes. */
  id: string
  grade: Grade
  standards: readonly string[]
  focus: Exclude<Focus, 'mixed'>
  prerequisites: readonly string[]
  /** The Fluent Emoji that mastering it earns. The build bundles it. */
  sticker: string
  /** Set if its questions fit on a fruit: `quick` for recall, `slow` if they need working out. */
  fruit?: 'quick' | 'slow'
  /** Its blank is inside the sentence, as in `3 + ? = 5`. */
  missing?: boolean
}

export interface Skill extends Facts {
  name: Phrase
  hint: Phrase
  draft(step: Step, random: Random): Draft
}

/** What a skill writes a question with. */
export interface Pen<Key extends string = never> {
  random: Random
  step: Step
  /** The one for this step. */
  by: <const First, const Second, const Third>(
    first: First,
    second: Second,
    third: Third,
  ) => First | Second | Third
  /** A whole number in this step's range. */
  within: (first: Range, second: Range, third: Range) => number
  say: (key: Key, values?: MessageValues) => Phrase
}

type Catalog<Key extends string> = Record<Key | 'name' | 'hint', string>

type Definition<Key extends string> = Facts & { en: Catalog<Key> } & Record<
    Language,
    Catalog<NoInfer<Key>>
  > & {
    write: (pen: Pen<NoInfer<Key>>) => Draft
  }

export function defineSkill<Key extends string>({ en, es, write, ...facts }: Definition<Key>): Skill {
  const { phrase } = defineMessages<Key | 'name' | 'hint'>({ en, es })
  return {
    ...facts,
    // Parsed when first wanted, so that loading the curriculum costs little.
    get name() {
      return phrase('name')
    },
    get hint() {
      return phrase('hint')
    },
    draft(step, random) {
      const by: Pen['by'] = (first, second, third) => ({ 1: first, 2: second, 3: third })[step]
      return write({ random, step, by, within: (...ranges) => random.int(...by(...ranges)), say: phrase })
    },
  }
}
