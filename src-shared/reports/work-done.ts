// How an assignment is going, by pupil, and how a teacher's list is, by item.
import { itemId, isItemOf } from '../coursework/item-ids.ts'
import type { QuestionSet } from '../documents/coursework.ts'
import { sum } from '../sum.ts'
import { isItemKnown } from '../learning/model/items.ts'
import type { Summary } from './standings.ts'

/** For work on skills, which has no end of its own. */
export const RIGHT_TO_FINISH = 20

export const STAGES = ['notBegun', 'underWay', 'finished'] as const

export function progressOf({ work, standings }: Summary, allSets: readonly QuestionSet[]) {
  const { assignment, asked = 0, right = 0 } = work ?? {}
  const sets = allSets.filter(({ id }) => assignment && 'sets' in assignment && assignment.sets.includes(id))
  const items = sets.flatMap(({ id, items: all }) =>
    all.map((item) => standings[itemId(id, item)] ?? (['', 0, 0] as const)),
  )
  const known = items.filter(([, tries, rights]) => isItemKnown(tries, rights)).length
  const [done, of] =
    sets.length > 0 ? [known, items.length] : [Math.min(right, RIGHT_TO_FINISH), RIGHT_TO_FINISH]
  const hasBegun = sets.length > 0 ? items.some(([, tries]) => tries > 0) : asked > 0
  const stage: (typeof STAGES)[number] = done === of ? 'finished' : hasBegun ? 'underWay' : 'notBegun'
  return { done, of, stage }
}

export const setsTriedBy = (pupils: readonly Summary[], sets: readonly QuestionSet[]) =>
  sets.filter(({ id }) =>
    pupils.some(({ standings }) => Object.keys(standings).some((skill) => isItemOf(id, skill))),
  )

/** Each once, the commonest first. */
export function byCommonest(answers: readonly string[]): { given: string; count: number }[] {
  const countOf = (given: string) => answers.filter((other) => other === given).length
  return [...new Set(answers)]
    .map((given) => ({ given, count: countOf(given) }))
    .sort((a, b) => b.count - a.count)
}

/** The most missed first: by how many pupils missed it, and then by how often. */
export function itemsMissed({ id, items }: QuestionSet, pupils: readonly Summary[]) {
  return items
    .map((item) => {
      const skill = itemId(id, item)
      const tried = pupils.flatMap((pupil) => {
        const [, asked = 0, right = 0] = pupil.standings[skill] ?? []
        return asked > 0 ? [{ pupil, asked, right }] : []
      })
      return {
        item,
        tried: tried.length,
        asked: sum(tried.map(({ asked }) => asked)),
        misses: sum(tried.map(({ asked, right }) => asked - right)),
        missedBy: tried.filter(({ asked, right }) => right < asked).map(({ pupil }) => pupil),
        wrongAnswers: byCommonest(pupils.flatMap(({ wrongAnswers }) => wrongAnswers[skill] ?? [])),
      }
    })
    .sort((a, b) => b.missedBy.length - a.missedBy.length || b.misses - a.misses)
}
