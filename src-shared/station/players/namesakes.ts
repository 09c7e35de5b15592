// Which children of one name are likely to be the same child: those in a class of the same name, or else in the same grade.
import type { Output } from '../../contract.ts'
import type { SchoolClass } from '../../documents/classes.ts'
import { plainName, type Listing } from '../../documents/player.ts'

export interface Namesake extends Pick<Listing, 'grade' | 'familyName'> {
  className: string
}

export const namesakeOf = (
  { grade, familyName, classId }: Listing,
  among: readonly SchoolClass[],
): Namesake => ({
  grade,
  familyName,
  className: plainName(among.find(({ id }) => id === classId)?.name ?? ''),
})

type Test = (a: Namesake, b: Namesake) => boolean
const inOneClass: Test = (a, b) => a.className === b.className
const inOneGrade: Test = (a, b) => a.grade === b.grade && a.familyName !== ''

/** For each pupil in a preview, the namesake here to suggest. */
export function likelyMatches(
  { pupils, classes }: Output<'previewBackup'>,
  ourClasses: readonly SchoolClass[],
): Record<string, string> {
  const matches = new Map<string, string>()
  const taken = new Set<string>()
  for (const isAlike of [inOneClass, inOneGrade]) {
    for (const { listing, namesakes } of pupils.filter((pupil) => !matches.has(pupil.listing.id))) {
      const same = namesakes.find(
        (ours) => !taken.has(ours.id) && isAlike(namesakeOf(listing, classes), namesakeOf(ours, ourClasses)),
      )
      if (!same) continue
      matches.set(listing.id, same.id)
      taken.add(same.id)
    }
  }
  return Object.fromEntries(matches)
}

interface Listed extends Namesake {
  /** Two who are on one list, such as a backup or the station's own, are two children. */
  lists: readonly (number | string)[]
}

function joined<Part>(parts: readonly Part[], peopleIn: (part: Part) => readonly Listed[], isAlike: Test) {
  const groups: { parts: Part[]; people: Listed[]; lists: Set<number | string> }[] = []
  for (const part of parts) {
    const people = peopleIn(part)
    const lists = people.flatMap((person) => person.lists)
    const group = groups.find(
      (each) =>
        !lists.some((list) => each.lists.has(list)) &&
        each.people.some((theirs) => people.some((ours) => isAlike(ours, theirs))),
    )
    if (!group) groups.push({ parts: [part], people: [...people], lists: new Set(lists) })
    group?.parts.push(part)
    group?.people.push(...people)
    for (const list of lists) group?.lists.add(list)
  }
  return groups.map((group) => group.parts)
}

/** Of people with one name, the likely children. Each is given class by class. */
export function likelyChildren<Person extends Listed>(people: readonly Person[]): Person[][][] {
  const byClass = joined(people, (person) => [person], inOneClass)
  return joined(byClass, (classmates) => classmates, inOneGrade)
}
