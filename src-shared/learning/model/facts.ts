// The facts of the four operations, and how well each is known.
import type { Operator } from '../math/expressions.ts'

export const FACT_TRIES = 4
export const OPERATORS = ['+', '−', '×', '÷'] as const satisfies readonly Operator[]

const FACTS = {
  /** After a miss, so many right in a row make it known again. */
  rightsAfterAMiss: 3,
  quickSeconds: 4,
  /** A table is weak when so many of its facts are shaky, and they are half or more of those tried. */
  shakyInATable: 2,
  /** Where this share of a table is shaky, a right answer after a miss is likelier luck than learning. */
  nearlyAll: 0.7,
}

export interface FactTry {
  right: boolean
  /** Null unless it was recall alone. */
  seconds: number | null
}
/** The latest tries at each fact, oldest first. */
export type FactRecord = Readonly<Record<string, readonly FactTry[]>>

/** The numbers down the side and along the top of an operation's grid. */
export const partsIn = (operator: Operator): number[] =>
  Array.from({ length: operator === '×' || operator === '÷' ? 9 : 8 }, (_, index) => index + 2)

/** 7 × 8 and 8 × 7 are one fact. For − and ÷, `a` is what is taken away or divided by, and `b` the answer. */
export function factOf(operator: Operator, a: number, b: number): string {
  if (operator === '−' || operator === '÷') return `${operator === '−' ? a + b : a * b} ${operator} ${a}`
  return `${Math.min(a, b)} ${operator} ${Math.max(a, b)}`
}

export function readFact(fact: string): { operator: Operator; parts: [number, number] } {
  const [first, sign, second] = fact.split(' ')
  const [a, b, operator] = [Number(first), Number(second), OPERATORS.find((each) => each === sign) ?? '+']
  return { operator, parts: operator === '−' ? [b, a - b] : operator === '÷' ? [b, a / b] : [a, b] }
}

/** As it is recorded. */
export function storedFact(fact: string): string {
  const { operator, parts } = readFact(fact)
  return parts.every(Number.isInteger) ? factOf(operator, ...parts) : fact
}

const pairings = (operator: Operator, table: number) => [
  ...new Set(
    partsIn(operator).flatMap((part) => [factOf(operator, table, part), factOf(operator, part, table)]),
  ),
]

/** Worked out once, since every question looks through them many times. */
const GRIDS = new Map(
  OPERATORS.map((operator) => {
    const parts = partsIn(operator)
    const all = [...new Set(parts.flatMap((a) => parts.map((b) => factOf(operator, a, b))))]
    return [operator, { all, tables: new Map(parts.map((table) => [table, pairings(operator, table)])) }]
  }),
)

export const factsOf = (operator: Operator): readonly string[] => GRIDS.get(operator)?.all ?? []

const factsInTable = (operator: Operator, table: number) =>
  GRIDS.get(operator)?.tables.get(table) ?? pairings(operator, table)

export const rightsInARow = (tries: readonly FactTry[]) =>
  tries.length - 1 - tries.findLastIndex(({ right }) => !right)

/** Missed, and not yet made good. */
export const isShaky = (tries: readonly FactTry[] = []) =>
  rightsInARow(tries) < Math.min(tries.length, FACTS.rightsAfterAMiss)

const isKnown = (tries: readonly FactTry[] = []) => tries.length > 0 && !isShaky(tries)

/** 56 ÷ 7 stands for 56 ÷ 8 as well, unless that has been missed. */
export function isShown(record: FactRecord, operator: Operator, a: number, b: number): boolean {
  const both = [record[factOf(operator, a, b)], record[factOf(operator, b, a)]]
  return both.some(isKnown) && !both.some(isShaky)
}

/** Of one table, or of them all. */
export function shareOfFactsShown(
  record: FactRecord,
  operator: Operator,
  tables?: readonly number[],
): number {
  const parts = partsIn(operator)
  const pairs = parts
    .flatMap((a) => parts.filter((b) => b >= a).map((b) => [a, b] as const))
    .filter((pair) => !tables || pair.some((part) => tables.includes(part)))
  return pairs.filter(([a, b]) => isShown(record, operator, a, b)).length / pairs.length
}

/** How many of a table's facts have been tried, and how many of those are shaky. */
export function tableTally(record: FactRecord, operator: Operator, table: number) {
  const tried = factsInTable(operator, table).filter((fact) => fact in record)
  return { tried: tried.length, missed: tried.filter((fact) => isShaky(record[fact])).length }
}

/** The worst first. A child who lacks the sevens misses 7 × 3 too, and that is not held against the threes. */
export function weakTables(record: FactRecord, operator: Operator): number[] {
  const suspects = partsIn(operator)
    .map((table) => ({ table, ...tableTally(record, operator, table) }))
    .filter(({ tried, missed }) => missed >= FACTS.shakyInATable && 2 * missed >= tried)
    .sort((a, b) => 2 * (b.missed - a.missed) - (b.tried - a.tried))
  const weak: number[] = []
  for (const { table, tried, missed } of suspects) {
    const unexplained = factsInTable(operator, table).filter(
      (fact) => isShaky(record[fact]) && !readFact(fact).parts.some((part) => weak.includes(part)),
    )
    if (unexplained.length >= FACTS.shakyInATable || (missed === tried && unexplained.length > 0))
      weak.push(table)
  }
  return weak
}

/** One miss may be a slip of the finger, so it takes two, or a table in which others are missed too. */
export function isWeak(record: FactRecord, fact: string): boolean {
  const tries = record[fact] ?? []
  if (!isShaky(tries)) return false
  if (tries.filter(({ right }) => !right).length > 1) return true
  const { operator, parts } = readFact(fact)
  return weakTables(record, operator).some((table) => {
    const { tried, missed } = tableTally(record, operator, table)
    return parts.includes(table) && (rightsInARow(tries) === 0 || missed / tried >= FACTS.nearlyAll)
  })
}

export const weakFacts = (record: FactRecord): string[] =>
  Object.keys(record)
    .filter((fact) => isWeak(record, fact))
    .sort(new Intl.Collator('en', { numeric: true }).compare)

export type FactStatus = 'unseen' | 'weak' | 'shaky' | 'known' | 'slow' | 'quick'

export function standingOfFact(record: FactRecord, fact: string) {
  const tries = record[fact] ?? []
  const timed = tries.flatMap(({ right, seconds }) => (right && seconds !== null ? seconds : []))
  // The best, since a child may be called away in the middle of any one.
  const seconds = timed.length > 0 ? Math.min(...timed) : null
  function status(): FactStatus {
    if (tries.length === 0) return 'unseen'
    if (isShaky(tries)) return isWeak(record, fact) ? 'weak' : 'shaky'
    return seconds === null ? 'known' : seconds <= FACTS.quickSeconds ? 'quick' : 'slow'
  }
  return { status: status(), asked: tries.length, right: tries.filter(({ right }) => right).length, seconds }
}
