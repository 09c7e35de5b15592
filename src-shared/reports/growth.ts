// One child's growth: their scores in each series of checks, and the skills that they gained week by week.
import { MOST_CHECK_QUESTIONS, scoreOf, type CheckResult, type Goal } from '../documents/check-result.ts'
import { dayAt, weekOf } from '../documents/days.ts'
import type { Player } from '../documents/player.ts'
import { SKILLS } from '../learning/curriculum/math.ts'

/** Until the teacher sets a goal. A timed check has no top score, so there it goes by the baseline. */
const SUGGESTED = { weeks: 9, shareRight: 0.8, timesBaseline: 1.5, leastGain: 2 }

export interface Series {
  id: string
  name: string
  /** Those that were finished, oldest first. */
  results: CheckResult[]
  /** The first score, and its day. */
  baseline: Goal
  goal: Goal
  isGoalSet: boolean
  /** The highest goal that can be met. */
  most: number
}

export function seriesOf({ checks, grownUpChoices: { goals = {} } }: Player): Series[] {
  const finished = checks.filter(({ isDone }) => isDone).sort((a, b) => a.day - b.day)
  const firsts = finished.filter(
    (result) => result === finished.find(({ series }) => series === result.series),
  )
  return firsts.toReversed().map((first) => {
    const { series: id, name, day, minutes, of } = first
    const score = scoreOf(first)
    const wanted = minutes ? score * SUGGESTED.timesBaseline : of * SUGGESTED.shareRight
    const most = Math.min(of, MOST_CHECK_QUESTIONS)
    const suggested = {
      score: Math.min(most, Math.max(Math.ceil(wanted), score + SUGGESTED.leastGain)),
      day: day + 7 * SUGGESTED.weeks,
    }
    return {
      id,
      name,
      results: finished.filter(({ series }) => series === id),
      baseline: { score, day },
      goal: goals[id] ?? suggested,
      isGoalSet: id in goals,
      most,
    }
  })
}

/** Where the line from the baseline to the goal stands on that day. */
export function goalLineOn(day: number, { baseline, goal }: Series): number {
  const share = Math.min(1, (day - baseline.day) / Math.max(1, goal.day - baseline.day))
  return baseline.score + share * (goal.score - baseline.score)
}

/** With the day on which each sticker was earned, oldest first. */
export const skillsGained = ({ learning }: Player, zoneMinutes: number) =>
  SKILLS.flatMap((skill) => {
    const at = learning.skills[skill.id]?.masteredAt ?? null
    return at === null ? [] : [{ skill, day: dayAt(at, zoneMinutes) }]
  }).sort((a, b) => a.day - b.day)

export function gainsByWeek(player: Player, today: number, weeks: number, zoneMinutes: number) {
  const gained = skillsGained(player, zoneMinutes)
  return Array.from({ length: weeks }, (_, at) => {
    const week = weekOf(today) - 7 * (weeks - 1 - at)
    return { week, skills: gained.filter(({ day }) => weekOf(day) === week).map(({ skill }) => skill) }
  })
}
