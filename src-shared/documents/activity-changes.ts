// What a run of the app adds to its own activity.
import type { Answer } from '../learning/model/answer.ts'
import { factsOf, readFact } from '../learning/model/facts.ts'
import { isItem } from '../learning/model/items.ts'
import { statusOf } from '../learning/model/mastery.ts'
import { errorsTestedBy, withAnswer } from '../learning/model/record.ts'
import { copyName, recordOf } from './activity-views.ts'
import { trimmed, type Activities, type Activity } from './activity.ts'
import type { CheckResult } from './check-result.ts'
import { stampAfter } from './clock.ts'
import { mapValues } from './combine.ts'
import { weekOf, withPlay } from './days.ts'
import type { GameData } from './game-save.ts'
import { allNotes, latestNotes, type Note, type Notes } from './notes.ts'

/** Who is writing, and when. */
export interface Moment {
  writer: string
  now: number
  today: number
}

export const latestStamp = (notes: Notes) => Math.max(0, ...allNotes(notes, 'timed').map(([order]) => order))

export function withNotes(
  activities: Activities,
  writer: string,
  { tallies, days, ...notes }: Activity,
): Activities {
  const own = activities[writer] ?? {}
  return {
    ...activities,
    [writer]: { ...own, ...(tallies && { tallies, days }), ...latestNotes([own, notes]) },
  }
}

export function afterAnswer(
  activities: Activities,
  answer: Answer,
  { writer, now, today }: Moment,
): Activities {
  const { skill, grade, right, misconception, question, given, expected, fact } = answer
  const errors = errorsTestedBy(answer)
  const { tallies, days } = activities[writer] ?? {}
  const slip = `${skill} ${misconception ?? 'other'}`
  const subjects = [skill, grade, slip, 'recent', ...errors, ...(fact ? [fact] : [])]
  const otherFacts = fact && answer.ofFacts ? factsOf(readFact(fact).operator) : []
  const known = latestNotes(Object.values(activities), [...new Set([...subjects, ...otherFacts])])
  const before = recordOf({ known })
  const after = withAnswer(before, answer, now)
  const stamp = stampAfter(latestStamp(known), now)
  const id = `${writer}${Object.values(tallies ?? {}).reduce((all, [asked]) => all + asked, 0)}`
  const note = <Value>(about: string, value: Value, order = stamp, as = id) => ({
    [about]: [[order, as, value] satisfies Note<Value>],
  })

  const notes: Notes = { answers: { recent: after.recent.slice(-1).map((last) => [stamp, id, last]) } }
  const tried = fact && after.facts[fact] !== before.facts[fact] ? after.facts[fact]?.at(-1) : undefined
  if (fact && tried) notes.facts = note<[boolean, number | null]>(fact, [tried.right, tried.seconds])
  for (const [error, trail] of Object.entries(after.errors))
    if (trail !== before.errors[error]) notes.errors = { ...notes.errors, ...note(error, trail, stamp, '') }
  if (!right && !isItem(skill)) notes.examples = note(slip, { question, given, expected })
  const [overall, rated] = [after.overall[grade], after.skills[skill]]
  if (answer.difficulty !== null && rated) {
    const { value, evidence, masteredAt, lately: _lately, ...progress } = rated
    if (overall) notes.overall = note(grade, overall.value, overall.evidence, '')
    notes.ratings = note(skill, value, evidence, '')
    notes.progress = note(skill, progress, stamp, '')
    notes.tries = note(skill, right)
    if (masteredAt !== null && masteredAt !== before.skills[skill]?.masteredAt)
      notes.stickers = note(skill, masteredAt, -masteredAt, '')
    const [, , lastNoted] = known.weeks?.[skill]?.at(-1) ?? []
    if (statusOf(rated) !== lastNoted)
      notes.weeks = note(skill, statusOf(rated), stamp, String(weekOf(today)))
  }

  const [asked, wasRight, slips] = tallies?.[skill] ?? [0, 0, {}]
  const withSlip = misconception ? { ...slips, [misconception]: (slips[misconception] ?? 0) + 1 } : slips
  const changed = withNotes(activities, writer, {
    ...notes,
    tallies: { ...tallies, [skill]: [asked + 1, wasRight + Number(right), withSlip] },
    days: withPlay(days, today, [1, Number(right), 0]),
  })
  return trimmed(changed, subjects)
}

export function afterWorking(
  activities: Activities,
  stamp: number,
  right: boolean,
  { writer }: Moment,
): Activities {
  const own = activities[writer]
  const [asked, wasRight] = own?.work?.[stamp] ?? [0, 0]
  return {
    ...activities,
    [writer]: { ...own, work: { ...own?.work, [stamp]: [asked + 1, wasRight + Number(right)] } },
  }
}

export function afterChecking(
  activities: Activities,
  { check, ...result }: CheckResult,
  { writer, now }: Moment,
): Activities {
  const stamp = stampAfter(latestStamp(latestNotes(Object.values(activities), ['results'])), now)
  return trimmed(withNotes(activities, writer, { checks: { results: [[stamp, check, result]] } }), [
    'results',
  ])
}

export function afterPlaying(activities: Activities, seconds: number, { writer, today }: Moment): Activities {
  if (seconds === 0) return activities
  const own = activities[writer]
  return { ...activities, [writer]: { ...own, days: withPlay(own?.days, today, [0, 0, seconds]) } }
}

/** `merged` names the copies that the game read before it made this one. */
export function afterSaving(
  activities: Activities,
  { game, data, merged }: { game: string; data: GameData; merged: readonly string[] },
  { writer, now }: Moment,
): Activities {
  const stamps = Object.values(activities).map(({ games }) => games?.[game]?.[0] ?? 0)
  const withSave = (activity: Activity | undefined, stamp: number, save: GameData | null): Activity => ({
    ...activity,
    games: { ...activity?.games, [game]: [stamp, save] },
  })
  const others = mapValues(activities, (activity, other) => {
    const [stamp = 0] = activity.games?.[game] ?? []
    return merged.includes(copyName(other, stamp)) ? withSave(activity, stamp, null) : activity
  })
  return { ...others, [writer]: withSave(activities[writer], stampAfter(Math.max(0, ...stamps), now), data) }
}
