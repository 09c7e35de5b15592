// All of a child's activities, folded into what the tutor, the games and the reports read.
import { NO_MASTERY, type Status } from '../learning/model/mastery.ts'
import type { LearnerRecord } from '../learning/model/record.ts'
import type { Activities } from './activity.ts'
import type { CheckResult } from './check-result.ts'
import { compare, mapValues } from './combine.ts'
import { addedDays, type Days } from './days.ts'
import type { SaveCopies } from './game-save.ts'
import { latestNotes, type Note } from './notes.ts'

const valuesOf = <Value>(notes: readonly Note<Value>[] = []) => notes.map(([, , value]) => value)

export function recordOf(activities: Activities): LearnerRecord {
  const notes = latestNotes(Object.values(activities))
  const tallies: LearnerRecord['tallies'] = {}
  for (const activity of Object.values(activities))
    for (const [skill, [asked, right, misconceptions]] of Object.entries(activity.tallies ?? {})) {
      const tally = (tallies[skill] ??= { asked: 0, right: 0, misconceptions: {}, examples: {} })
      tally.asked += asked
      tally.right += right
      for (const kind in misconceptions)
        tally.misconceptions[kind] = (tally.misconceptions[kind] ?? 0) + (misconceptions[kind] ?? 0)
    }
  for (const [about, examples] of Object.entries(notes.examples ?? {})) {
    const [skill = '', kind = ''] = about.split(' ')
    const [[example], tally] = [valuesOf(examples), tallies[skill]]
    if (example && tally) tally.examples[kind] = example
  }
  const ratingOf = ([[evidence, , value] = [0, '', 0]]: Note<number>[]) => ({ value, evidence })
  return {
    overall: mapValues(notes.overall, ratingOf),
    skills: mapValues(notes.ratings, (rating, skill) => ({
      ...ratingOf(rating),
      ...NO_MASTERY,
      ...valuesOf(notes.progress?.[skill])[0],
      lately: valuesOf(notes.tries?.[skill]),
      masteredAt: valuesOf(notes.stickers?.[skill])[0] ?? null,
    })),
    tallies,
    facts: mapValues(notes.facts, (tries) => valuesOf(tries).map(([right, seconds]) => ({ right, seconds }))),
    errors: Object.fromEntries(
      Object.entries(notes.errors ?? {}).flatMap(([error, trails]) =>
        valuesOf(trails).map((trail) => [error, trail]),
      ),
    ),
    recent: valuesOf(notes.answers?.['recent']),
  }
}

/** For each skill, the first day of each week in which its status changed, and what it ended that week as. */
export const weeksOf = (activities: Activities): Record<string, [number, Status][]> =>
  mapValues(latestNotes(Object.values(activities)).weeks, (changes) =>
    changes.map(([, week, status]): [number, Status] => [Number(week), status]),
  )

export const checksOf = (activities: Activities): CheckResult[] =>
  (latestNotes(Object.values(activities), ['results']).checks?.['results'] ?? []).map(
    ([, check, result]) => ({
      ...result,
      check,
    }),
  )

/** Since the assignment with this stamp was set. */
export function workOf(activities: Activities, stamp: number): { asked: number; right: number } {
  const counts = Object.values(activities).map(({ work }) => work?.[stamp] ?? [0, 0])
  const total = (part: 0 | 1) => counts.reduce((sum, each) => sum + (each[part] ?? 0), 0)
  return { asked: total(0), right: total(1) }
}

export function daysOf(activities: Activities): Days {
  const all: Days = {}
  for (const { days = {} } of Object.values(activities))
    for (const [day, counts] of Object.entries(days)) all[day] = addedDays(all[day], counts)
  return all
}

export const copyName = (writer: string, stamp: number) => `${writer} ${stamp}`

export function savesOf(activities: Activities): Record<string, SaveCopies> {
  const copies = Object.entries(activities)
    .flatMap(([writer, { games = {} }]) =>
      Object.entries(games).flatMap(([game, [stamp, data]]) => (data ? [{ game, writer, stamp, data }] : [])),
    )
    .sort((a, b) => compare([a.stamp, a.writer], [b.stamp, b.writer]))
  const saves: Record<string, SaveCopies> = {}
  for (const { game, writer, stamp, data } of copies)
    (saves[game] ??= []).push({ copy: copyName(writer, stamp), data })
  return saves
}
