// Nothing in a document shows that its date was wrong. So when copies meet and one is dated far in the future,
// what it has not heard of is dated again, after it. Those are ordinary changes, and travel on.
import { latestStamp, withNotes, type Moment } from './activity-changes.ts'
import type { Activities, Activity } from './activity.ts'
import { isFromTheFuture, movedPast } from './clock.ts'
import { mapValues } from './combine.ts'
import type { Edited } from './edited.ts'
import { changeNotes, forEachKind, latestNotes } from './notes.ts'

export function editsPastTheFuture<Values>(
  own: Edited<Values>,
  copies: readonly Edited<Values>[],
  now: number,
): Edited<Values> {
  const stamps = mapValues(own.stamps, (stamp, field) => {
    const latest = Math.max(...copies.map((copy) => copy.stamps[field] ?? 0))
    const isCorrected = copies
      .flatMap((copy) => copy.replaced?.[field] ?? [])
      .some((replaced) => replaced >= stamp && !isFromTheFuture(replaced, now))
    const isOverridden = stamp >= 1 && isFromTheFuture(latest, now) && !isFromTheFuture(stamp, now)
    return isOverridden && !isCorrected ? movedPast(latest, stamp) : stamp
  })
  return { ...own, stamps }
}

const lastAnswered = (activities: Activities) =>
  latestStamp(latestNotes(Object.values(activities), ['recent']))

export const isDatedAhead = (activities: Activities, now: number) =>
  isFromTheFuture(lastAnswered(activities), now)

export function notesPastTheFuture(
  own: Activities,
  copies: readonly Activities[],
  { writer, now }: Moment,
): Activities {
  const latest = Math.max(...copies.map(lastAnswered))
  if (!isFromTheFuture(latest, now) || isDatedAhead(own, now)) return own
  const ahead = copies.filter((copy) => isDatedAhead(copy, now))
  const isNews = ([other, { tallies }]: [string, Activity]) =>
    Object.entries(tallies ?? {}).some(([skill, [asked]]) =>
      ahead.every((copy) => asked > (copy[other]?.tallies?.[skill]?.[0] ?? 0)),
    )
  const news = Object.entries(own).filter(isNews)
  if (news.length === 0) return own
  const notes = latestNotes(news.map(([, activity]) => activity))
  return withNotes(
    own,
    writer,
    forEachKind(({ of, isTimed }) =>
      changeNotes(isTimed ? of(notes) : undefined, (some) =>
        some.map(([order, id, value]) => [
          isFromTheFuture(order, now) ? order : movedPast(latest, order),
          id,
          value,
        ]),
      ),
    ),
  )
}
