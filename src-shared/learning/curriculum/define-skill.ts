import type { Random } from '../../random.ts'
import { defineArea } from '../../text/messages.ts'
import { literal, type MessageValues, type Phrase } from '../../text/phrase.ts'
import type { SkillStep } from '../grades.ts'
import type { Range } from '../math/numbers.ts'
import type { Draft } from '../questions/draft.ts'
import type { Skill, SkillFacts } from './skill.ts'

/** What a skill writes a question with. */
interface DraftTools<Key extends string = never> {
  random: Random
  step: SkillStep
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

type Sections = Record<string, Record<string, string>>

type SkillId<English> = {
  [Id in keyof English]: English[Id] extends { name: string } ? Id : never
}[keyof English] &
  string

interface Definition<Id extends string, Key extends string> extends SkillFacts {
  id: Id
  write: (tools: DraftTools<Key>) => Draft
}

/** A strand's file in `locales` has a section for each skill, under its id, and some that skills share. */
export function defineStrand<English extends Sections>(area: string, english: English) {
  const skillsSection = defineArea(area, english)

  function defineSkill<Id extends SkillId<English>>({
    write,
    ...facts
  }: Definition<Id, keyof English[Id] & string>): Skill {
    const { phrase, has } = skillsSection(facts.id)
    const worded = (key: string) => (has(key) ? phrase(key) : null)
    return {
      ...facts,
      name: worded('name') ?? literal(facts.id),
      hint: worded('hint'),
      draft(step, random) {
        const by: DraftTools['by'] = (first, second, third) => ({ 1: first, 2: second, 3: third })[step]
        return write({ random, step, by, within: (...ranges) => random.int(...by(...ranges)), say: phrase })
      },
    }
  }

  return { defineSkill, skillsSection }
}
