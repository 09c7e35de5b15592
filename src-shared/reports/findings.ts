// What a teacher's reports say, from pupils' records.
import { MATH, SKILLS } from '../learning/curriculum/math.ts'
import { gradeNumber, type Grade } from '../learning/grades.ts'
import type { Status } from '../learning/model/mastery.ts'
import type { Skill } from '../learning/curriculum/skill.ts'
import type { Player } from '../documents/player.ts'
import { sum } from '../sum.ts'
import { studentOf } from '../learning/model/choosing/scope.ts'
import { workingSet } from '../learning/model/choosing/working-set.ts'
import { readFact, weakFacts } from '../learning/model/facts.ts'
import { standingOf, type Summary } from './standings.ts'

const NEXT_SKILLS = 4

export const skillsThatAre = (status: Status, player: Summary): Skill[] =>
  SKILLS.filter((skill) => standingOf(player, skill).status === status)

export const factsOf = (skill: Skill, facts: readonly string[]) =>
  facts.filter((fact) => readFact(fact).operator === MATH.operatorOf(skill))

const gradesAhead = ({ worksAt, grade }: Summary) => gradeNumber(worksAt ?? grade) - gradeNumber(grade)
export const isAhead = (player: Summary) =>
  gradesAhead(player) > 0 && skillsThatAre('needs-help', player).length === 0
export const isBehind = (player: Summary) => gradesAhead(player) < 0

/** What the tutor has in hand for them, were nothing assigned. */
export function nextSkillsOf({ profile, learning }: Player, now: number): Skill[] {
  const student = studentOf(MATH, { ...profile, record: learning }, 'card', now)
  // Facts are asked beside the skills in hand, and are what a family can best help with.
  const facts = weakFacts(learning.facts)
  const weak = MATH.factSkills.filter((skill) => factsOf(skill, facts).length > 0)
  const inHand = [...new Set([...weak.slice(0, 1), ...workingSet(student)])].slice(0, NEXT_SKILLS)
  return inHand.length > 0
    ? inHand
    : student.scope.filter(({ grade }) => grade === profile.grade).slice(-NEXT_SKILLS)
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
