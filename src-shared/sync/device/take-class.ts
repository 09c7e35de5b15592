// Makes a device's class list what the teacher's is.
import { larger } from '../../documents/combine.ts'
import {
  idsInCoursework,
  NO_COURSEWORK,
  onlyCoursework,
  type Coursework,
} from '../../documents/coursework.ts'
import { idsOf } from '../../documents/player-documents.ts'
import { plainName } from '../../documents/player.ts'
import { takeIn } from '../../station/storage/take-in.ts'
import { asTheTeacherHas, listingWith } from '../children.ts'
import type { Joined } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import type { CLASS, ContentsOf } from '../sealed/contents.ts'
import { digest } from '../sealed/sealing.ts'

type ClassContents = ContentsOf<typeof CLASS>

/** A class of the same name that was made here is shown as the same class, so it must say the same. */
function takeClasses(
  { records }: LinkedStation,
  { classes, pupils, deletions: theirs }: ClassContents,
): void {
  const { classDocuments, deletions } = records.station
  const byName = new Map(Object.values(classes).map((details) => [plainName(details.values.name), details]))
  const ours = Object.entries(classDocuments).map(
    ([id, own]) => [id, byName.get(plainName(own.values.name)) ?? own] as const,
  )
  const present = new Set([...Object.keys(classes), ...pupils.flatMap(idsOf)])
  records.changeStation({
    classDocuments: { ...Object.fromEntries(ours), ...classes },
    // Only the teacher deletes her pupils, whatever was done here before it joined.
    deletions: larger(
      Object.fromEntries(Object.entries(deletions).filter(([id]) => !present.has(id))),
      theirs,
    ),
  })
}

/** In place of what the teacher sent before. */
export function takeCoursework(
  { records }: LinkedStation,
  before: Joined,
  { sets, checks }: Coursework = NO_COURSEWORK,
): void {
  const own = onlyCoursework(records.coursework.value, (id) => !before.coursework?.includes(id))
  records.coursework.take({ sets: { ...own.sets, ...sets }, checks: { ...own.checks, ...checks } })
}

/** In a turn. */
export async function takeClass(station: LinkedStation, entry: Entry<Joined>, contents: ClassContents) {
  const { records, visits } = station
  const { version, name, pupils, settings, hubId } = contents
  const before = entry.value
  const here = new Set(records.station.players.flatMap(idsOf))
  const roster = Object.fromEntries(pupils.map((pupil) => [pupil.id, digest(JSON.stringify(pupil))]))
  const changed = pupils.filter(({ id }) => before.roster[id] !== roster[id] || !here.has(id))
  // Even of a version that has been taken, since a kill may have come between the two files.
  takeCoursework(station, before, contents.coursework)
  if (version === before.version && changed.length === 0) return

  // What a child did here before they were in the class, or before it was linked, is sent too.
  const alreadyHere = pupils.filter(
    (pupil) => !(pupil.id in before.roster) && idsOf(pupil).some((id) => here.has(id)),
  )
  entry.change({ unsent: [...new Set([...before.unsent, ...alreadyHere.map(({ id }) => id)])] })
  await records.files.flush()

  // A kill may have left children in the index who have no file yet. Looking for them takes them out of it.
  await records.fromFiles(
    changed.flatMap(({ id }) => listingWith(records, id)?.id ?? []),
    () => null,
  )
  takeClasses(station, contents)
  const players = changed.map((pupil) => ({ ...pupil, access: { values: {}, stamps: {} }, activities: {} }))
  await takeIn(records, { players, classes: {}, deletions: {} }, visits.moment)
  for (const pupil of changed) {
    const listing = listingWith(records, pupil.id)
    if (listing)
      await records.changePlayer(listing.id, ({ details }) => ({ details: asTheTeacherHas(details, pupil) }))
  }

  const present = new Set(pupils.flatMap(idsOf))
  const [inUse = ''] = before.addresses
  entry.change({
    version,
    name,
    settings,
    hubId,
    roster,
    coursework: idsInCoursework(contents.coursework),
    addresses: [...new Set([inUse, ...contents.addresses])],
    leaving: [...new Set([...before.leaving, ...Object.keys(before.roster)])].filter(
      (id) => !present.has(id),
    ),
  })
}
