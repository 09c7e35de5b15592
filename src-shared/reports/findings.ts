// What a teacher's reports say, from pupils' records.
import { SKILLS } from '../learning/curriculum/math.ts'
import { gradeNumber, type Grade } from '../learning/grades.ts'
import type { Status } from '../learning/model/mastery.ts'
import type { Skill } from '../learning/curriculum/skill.ts'
import type { Player } from '../documents/player.ts'
import { standingOf, sum, type Summary } from './standings.ts'

export const skillsThatAre = (status: Status, player: Summary): Skill[] =>
  SKILLS.filter((skill) => standingOf(player, skill).status === status)

const gradesAhead = ({ worksAt, grade }: Summary) => gradeNumber(worksAt ?? grade) - gradeNumber(grade)
export const isAhead = (player: Summary) =>
  gradesAhead(player) > 0 && skillsThatAre('needs-help', player).length === 0
export const isBehind = (player: Summary) => gradesAhead(player) < 0

/** Of the skills that they keep missing, the earliest, since the rest may stand on it. */
const stuckOn = (player: Summary) => skillsThatAre('needs-help', player)[0]

/** The largest group first. Each pupil is in one group at most. */
export function needsOf(players: readonly Summary[]): { skill: Skill; pupils: Summary[] }[] {
  const groups = new Map<Skill, Summary[]>()
  for (const player of players) {
    const skill = stuckOn(player)
    if (skill) groups.set(skill, [...(groups.get(skill) ?? []), player])
  }
  return [...groups]
    .map(([skill, pupils]) => ({ skill, pupils }))
    .sort((a, b) => b.pupils.length - a.pupils.length)
}

/** The grade where most of the work is comes first. Within a grade, the curriculum's order. */
export function skillsTriedBy(players: readonly Summary[]): Skill[] {
  const work = new Map<Grade, number>()
  const tried = SKILLS.filter(({ id, grade }) => {
    const pupils = players.filter(({ standings }) => standings[id]).length
    work.set(grade, (work.get(grade) ?? 0) + pupils)
    return pupils > 0
  })
  return tried.sort((a, b) => (work.get(b.grade) ?? 0) - (work.get(a.grade) ?? 0))
}

export interface Stretch {
  from: number
  asked: number
  right: number
  seconds: number
}

/** Their play over all stations, in `count` stretches of `days` each, the last ending on `today`. */
export function playOver(player: Player, today: number, days: number, count: number): Stretch[] {
  const all = Object.entries(player.days)
  return Array.from({ length: count }, (_, index) => {
    const from = today + 1 - (count - index) * days
    const within = all
      .filter(([day]) => Number(day) >= from && Number(day) < from + days)
      .map(([, counts]) => counts)
    const total = (part: 0 | 1 | 2) => sum(within.map((counts) => counts[part]))
    return { from, asked: total(0), right: total(1), seconds: total(2) }
  })
}
