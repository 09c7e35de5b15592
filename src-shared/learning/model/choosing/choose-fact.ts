// Which fact to ask: a few weak ones among known ones, with a miss brought back at growing gaps.
import type { Random } from '../../../random.ts'
import type { SkillStep } from '../../grades.ts'
import type { Operator } from '../../math/expressions.ts'
import { sum } from '../../../sum.ts'
import {
  factsOf,
  isShaky,
  isShown,
  isWeak,
  partsIn,
  readFact,
  rightsInARow,
  standingOfFact,
  tableTally,
} from '../facts.ts'
import { askedSince, type Student } from './student.ts'

/** The questions between a miss and its return, then after one right answer, and after two. */
const GAPS = [3, 7, 15]
/** A fact that is missed again waits longer, since asking has not helped and others need finding. */
const GAP_AFTER_TWO_MISSES = 14
const LONGEST_WAIT = 25
/** No fact comes back sooner than this, unless there is nothing else. */
const REST = 6
const EASY_TABLES = [2, 5, 10]
const HARD_TABLES = [6, 7, 8, 9]

/** How much a look at a table is worth, while little is known of it. */
const hardnessOf = (table: number) =>
  HARD_TABLES.includes(table) ? 1 : EASY_TABLES.includes(table) ? 0.2 : 0.7

export function stepOfFact(fact: string): SkillStep {
  const { operator, parts } = readFact(fact)
  if (operator === '+' || operator === '−') {
    const total = parts[0] + parts[1]
    return total <= 10 ? 1 : total <= 13 ? 2 : 3
  }
  if (parts.some((part) => EASY_TABLES.includes(part))) return 1
  return parts.every((part) => HARD_TABLES.includes(part)) ? 3 : 2
}

const sinceFact = (student: Student, fact: string) => askedSince(student, (answer) => answer.fact === fact)

const factsFor = ({ tables }: Student, operator: Operator) =>
  factsOf(operator).filter(
    (fact) =>
      !tables ||
      operator === '+' ||
      operator === '−' ||
      readFact(fact).parts.some((part) => tables.includes(part)),
  )

/** The missed fact that has waited longest past its gap. */
function dueFact(student: Student, operator: Operator): string | undefined {
  const overdue = factsFor(student, operator).flatMap((fact) => {
    const tries = student.record.facts[fact] ?? []
    if (!isShaky(tries)) return []
    const missedTwice = tries.length > 1 && tries.slice(-2).every(({ right }) => !right)
    const gap = missedTwice ? GAP_AFTER_TWO_MISSES : (GAPS[rightsInARow(tries)] ?? 0)
    return [{ fact, by: Math.min(sinceFact(student, fact), 100) - gap }]
  })
  return overdue.filter(({ by }) => by >= 0).sort((a, b) => b.by - a.by)[0]?.fact
}

function talliesOf({ record }: Student, operator: Operator) {
  const tallies = new Map(
    partsIn(operator).map((table) => [table, tableTally(record.facts, operator, table)]),
  )
  return (table: number) => tallies.get(table) ?? { tried: 0, missed: 0 }
}

/** From 0 to 1: how likely it is to be missed, going by the other facts of its two tables. */
function riskOf(
  { record }: Student,
  fact: string,
  tallyOf: (table: number) => ReturnType<typeof tableTally>,
): number {
  const tries = record.facts[fact]
  if (tries) return isShaky(tries) ? 0.8 - 0.25 * rightsInARow(tries) : 0
  const risks = readFact(fact).parts.map((table) => {
    const { tried, missed } = tallyOf(table)
    return (missed + 0.15) / (tried + 1)
  })
  return Math.max(...risks)
}

const RISKY = 0.27
export const isRisky = (student: Student, fact: string) =>
  riskOf(student, fact, (table) => tableTally(student.record.facts, readFact(fact).operator, table)) >= RISKY

/** A missed fact that is due, or an untried one from a table with misses in it. */
export function doubtfulFact(student: Student, operator: Operator, random: Random): string | undefined {
  const { facts } = student.record
  const tallyOf = talliesOf(student, operator)
  const named = new Set(
    factsFor(student, operator).flatMap((fact) => (isWeak(facts, fact) ? readFact(fact).parts : [])),
  )
  // A table with nothing named in it comes first, so that the worst does not hide the others.
  const interest = (table: number) => {
    const { tried, missed } = tallyOf(table)
    return ((missed + hardnessOf(table)) / (tried + 2)) * (named.has(table) ? 1 : 3)
  }
  const promise = (fact: string) =>
    sum([...new Set(readFact(fact).parts)].map(interest)) + random.between(0, 0.03)
  const [lead] = factsFor(student, operator)
    .filter((fact) => !facts[fact] && riskOf(student, fact, tallyOf) >= RISKY)
    .map((fact) => ({ fact, promise: promise(fact) }))
    .sort((a, b) => b.promise - a.promise)
  const due = dueFact(student, operator)
  // One that is already named as weak gives way while there are others to find.
  const isUrgent = due !== undefined && (!isWeak(facts, due) || sinceFact(student, due) >= LONGEST_WAIT)
  return isUrgent ? due : (lead?.fact ?? due)
}

/** `daring` allows one that is likely to be missed. */
export function chooseFact(student: Student, operator: Operator, daring: boolean, random: Random): string {
  const { facts } = student.record
  const tallyOf = talliesOf(student, operator)
  function worth(fact: string): number {
    const { parts } = readFact(fact)
    const [risk, since] = [riskOf(student, fact, tallyOf), sinceFact(student, fact)]
    const news = [...new Set(parts)].map((table) => hardnessOf(table) / (1 + tallyOf(table).tried))
    const unshown = !facts[fact] && !isShown(facts, operator, ...parts)
    return (
      (unshown ? 1 + 2 * sum(news) : 0) +
      (standingOfFact(facts, fact).status === 'slow' ? 0.6 : 0) +
      (daring ? (isShaky(facts[fact]) ? 0 : 2 * risk) : -6 * risk - stepOfFact(fact) / 10) +
      (since < REST ? -10 / (1 + since) - 3 : 0) +
      random.between(0, 0.25)
    )
  }
  const weighed = factsFor(student, operator).map((fact) => ({ fact, worth: worth(fact) }))
  return weighed.reduce((best, other) => (other.worth > best.worth ? other : best)).fact
}
