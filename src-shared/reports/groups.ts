// The groups that a teacher would call to her table: few, and each with needs that can be taught together.
import { MATH } from '../learning/curriculum/math.ts'
import type { Skill } from '../learning/curriculum/skill.ts'
import { gradeNumber, type Focus } from '../learning/grades.ts'
import { sum } from '../sum.ts'
import { factsOf, skillsThatAre } from './findings.ts'
import type { Summary } from './standings.ts'

const MOST_GROUPS = 4

/** How well two skills go together. */
const CLOSENESS = {
  sameFocus: 3,
  kindredFocus: 2,
  buildsOn: 0.5,
  aGradeApart: -0.3,
  aPupil: -0.04,
  joinsAnyway: 2.5,
}
const KINDRED: readonly (readonly Focus[])[] = [
  ['addition', 'subtraction'],
  ['multiplication', 'division'],
  ['geometry', 'measurement'],
]

export interface Group {
  /** The most needed first. */
  skills: Skill[]
  members: { pupil: Summary; skill: Skill }[]
}

function factSkillOf({ weakFacts }: Summary): Skill | undefined {
  const weakIn = (skill: Skill) => factsOf(skill, weakFacts).length
  return MATH.factSkills.filter((skill) => weakIn(skill) > 0).sort((a, b) => weakIn(b) - weakIn(a))[0]
}

/** Of the skills that they keep missing the earliest, since the rest may stand on it. Then an error, facts, or what has slipped. */
export const needOf = (pupil: Summary): Skill | undefined =>
  skillsThatAre('needs-help', pupil)[0] ??
  pupil.namedErrors.flatMap(({ skill }) => MATH.skillById(skill) ?? [])[0] ??
  factSkillOf(pupil) ??
  skillsThatAre('slipped', pupil)[0]

function closenessOf(a: Skill, b: Skill): number {
  const isKindred = KINDRED.some((kin) => kin.includes(a.focus) && kin.includes(b.focus))
  const buildsOn = MATH.foundationsOf(a).includes(b) || MATH.foundationsOf(b).includes(a)
  return (
    (a.focus === b.focus ? CLOSENESS.sameFocus : isKindred ? CLOSENESS.kindredFocus : 0) +
    (buildsOn ? CLOSENESS.buildsOn : 0) +
    CLOSENESS.aGradeApart * Math.abs(gradeNumber(a.grade) - gradeNumber(b.grade))
  )
}

function fitOf(a: Group, b: Group): number {
  const pairs = a.skills.flatMap((skill) => b.skills.map((other) => closenessOf(skill, other)))
  return sum(pairs) / pairs.length + CLOSENESS.aPupil * (a.members.length + b.members.length)
}

function groupOf(members: Group['members']): Group {
  const count = (skill: Skill) => members.filter((member) => member.skill === skill).length
  const skills = MATH.skills.filter((skill) => count(skill) > 0).sort((a, b) => count(b) - count(a))
  return { skills, members: skills.flatMap((skill) => members.filter((member) => member.skill === skill)) }
}

/** The largest first. Each pupil is in one at most. */
export function groupsOf(pupils: readonly Summary[]): Group[] {
  const all = groupOf(
    pupils.flatMap((pupil) => {
      const skill = needOf(pupil)
      return skill ? [{ pupil, skill }] : []
    }),
  )
  let groups = all.skills.map((skill) => groupOf(all.members.filter((member) => member.skill === skill)))
  while (groups.length > 1) {
    const { a, b, fit } = groups
      .flatMap((one, at) =>
        groups.slice(at + 1).map((other) => ({ a: one, b: other, fit: fitOf(one, other) })),
      )
      .reduce((best, other) => (other.fit > best.fit ? other : best))
    if (groups.length <= MOST_GROUPS && fit < CLOSENESS.joinsAnyway) break
    groups = [...groups.filter((other) => other !== a && other !== b), groupOf([...a.members, ...b.members])]
  }
  return groups.sort((a, b) => b.members.length - a.members.length)
}
