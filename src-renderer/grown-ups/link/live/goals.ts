// A class's goals are round numbers: 10, 15, 20, 30, 40, 50, 75, 100, 150 and so on.
const ROUND = [10, 15, 20, 30, 40, 50, 75]
const GOALS = [1, 10, 100, 1_000, 10_000].flatMap((times) => ROUND.map((goal) => goal * times))
/** A few minutes' work, so that the first goal is met early in a lesson. */
const FIRST_FOR_EACH = 10

export const goalAbove = (count: number): number => GOALS.find((goal) => goal > count) ?? count + 1

/** Null if that one has been met already. */
export const goalBelow = (goal: number, total: number): number | null =>
  GOALS.findLast((other) => other < goal && other > total) ?? null

export const firstGoal = (pupils: number, total: number): number =>
  goalAbove(Math.max(pupils * FIRST_FOR_EACH - 1, total))
