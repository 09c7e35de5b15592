// Number puzzles that take several picks, each sized to the player's grade.
import type { Phrase } from '../../text/phrase.ts'
import type { Puzzles } from './curriculum.ts'
import type { Manipulative } from '../figures/manipulatives/manipulative.ts'
import { hops, lineFrom, lineThrough } from './numbers/lines.ts'
import { skillsSection } from './numbers/strand.ts'
import { COUNTING_PICTURES } from '../../pictures.ts'
import type { Random } from '../../random.ts'
import type { Learner } from '../model/learner.ts'
import { equation } from '../math/expressions.ts'
import { things, type Figure } from '../figures/figure.ts'
import { gradeNumber, type Focus, type Grade, type SkillStep } from '../grades.ts'
import { phraseOf } from '../math/notation.ts'
import { decimal, drawUntil, exact, isWhole, written, type Exact } from '../math/numbers.ts'
import type { PuzzleForm, Question } from '../questions/question.ts'
import { leadFor, MODEL } from '../model/rating.ts'
import { overallAbility } from '../model/record.ts'
import { blocksShowing } from '../questions/blocks.ts'
import { promptBlocks } from '../questions/draft.ts'

const { phrase } = skillsSection('puzzles')

interface Puzzle {
  words: Phrase
  math: string
  spoken?: Phrase
  figure?: Figure
  right: Exact[]
  wrong: Exact[]
  hint: Phrase
  model: Manipulative
  workedSteps: { say: Phrase; show: Manipulative }[]
}

type PuzzleWriter = (grade: number, step: SkillStep, random: Random) => Puzzle

function distinct(count: number, draw: () => Exact): Exact[] {
  return drawUntil(
    () => Array.from({ length: count }, draw),
    (values) => new Set(values.map(written)).size === count,
  )
}

function numberToOrder(grade: number, step: SkillStep, random: Random): Exact {
  if (grade < 0) return random.int(1, 4 + step)
  if (grade === 0) return random.int(1, step < 3 ? 10 : 20)
  if (grade === 1) return random.int(5, 33 * step)
  if (grade <= 3) return random.int(100, 100 + 290 * step)
  if (grade === 4) return random.int(3900, 3900 + 400 * step)
  if (grade === 5) return random.chance(0.5) ? decimal(random.int(1, 9), 1) : decimal(random.int(5, 95), 2)
  return step < 3 ? random.int(-12 * step, 6) : decimal(random.int(-45, 15), 1)
}

const order: PuzzleWriter = (grade, step, random) => {
  const right = distinct(grade < 2 ? 3 : 4, () => numberToOrder(grade, step, random)).sort((a, b) =>
    exact(a).compare(b),
  )
  const { line, at } = lineThrough(right, right.every(isWhole) ? 1 : decimal(1, 1))
  // Labels would run together where the numbers are close.
  const placed = { ...line, points: right.map((value) => ({ at: at(value) })) }
  return {
    words: phrase('order'),
    math: right.map(() => '?').join(' < '),
    spoken: phrase('orderSpoken'),
    right,
    wrong: [],
    hint: phrase('orderHint'),
    model: line,
    workedSteps: [
      { say: phrase('orderPlaced'), show: placed },
      { say: phrase('orderSteps', { numbers: right.map(written).join(', ') }), show: placed },
    ],
  }
}

/** A total, and a way to draw numbers that could be a part of it. */
function totalToMake(grade: number, step: SkillStep, random: Random): { total: number; part: () => Exact } {
  const parts = (total: number, unit: Exact) => ({
    total,
    part: () => exact(unit).mul(random.int(1, exact(total).div(unit).valueOf() - 1)),
  })
  if (grade < 0) return parts(random.int(4, 5), 1)
  if (grade === 0) return parts(step < 3 ? random.int(5, 10) : 10, 1)
  if (grade === 1) return parts(random.int(8 + step, 11 + 3 * step), 1)
  if (grade === 2) return parts(step < 3 ? random.pick([50, 100]) : 100, step < 3 ? 5 : 1)
  if (grade <= 4) return parts(step < 3 ? 100 : 1000, step < 3 ? 1 : 10)
  if (grade <= 6) return step < 3 ? parts(random.int(2, 10), decimal(1, 1)) : parts(1, decimal(1, 2))
  return { total: random.int(-5 * step, 3), part: () => random.int(-9 * step, 6 * step) }
}

const pair: PuzzleWriter = (grade, step, random) => {
  const { total, part } = totalToMake(grade, step, random)
  const partnerOf = (value: Exact) => exact(total).sub(value)
  const [first = 0, ...wrong] = drawUntil(
    () => distinct(grade < 1 ? 2 : 3, part),
    // No drawn number may pair with another, or look as if it pairs with itself.
    (values) =>
      values.every((value, index) =>
        values.every((other, at) => (at === index && index > 0) || !partnerOf(value).equals(other)),
      ),
  )
  const second = partnerOf(first)
  const { line, at, pointAt } = lineThrough(
    [0, total, first, second, ...wrong],
    isWhole(first) ? 1 : decimal(1, 1),
  )
  const reaching = (label: string) => ({
    ...line,
    points: [pointAt(first), pointAt(total)],
    jumps: [{ from: at(first), to: at(total), label }],
  })
  const values = { total: written(total), first: written(first), second: written(second) }
  return {
    words: phrase('pair', { total: written(total) }),
    math: `? + ? = ${written(total)}`,
    figure: grade < 1 ? things(random.pick(COUNTING_PICTURES), [total]) : undefined,
    right: [first, second],
    wrong,
    hint: phrase('pairHint', values),
    model: { ...line, points: [pointAt(total)] },
    workedSteps: [
      { say: phrase('pairTry', values), show: reaching('?') },
      {
        say: phrase('pairFound', { ...values, sum: equation(first, '+', second) }),
        show: reaching(values.second),
      },
    ],
  }
}

function jumpSizes(grade: number, step: SkillStep): number[] {
  if (grade === 0) return [10]
  if (grade <= 2) return grade === 1 ? [5, 10] : [2, 5, 10]
  if (grade === 3) return step < 3 ? [2, 3, 4, 5] : [3, 4, 6]
  return grade <= 5 ? [3, 4, 6, 7, 8, 9] : [6, 7, 8, 9, 11, 12, 15]
}

const multiples: PuzzleWriter = (grade, step, random) => {
  const size = random.pick(jumpSizes(grade, step))
  const mostJumps = grade < 4 ? 6 + step : 9 + step
  // The prompt shows the first three jumps, so the answers start at the fourth.
  const right = distinct(random.int(2, 3), () => size * random.int(4, mostJumps)).sort((a, b) =>
    exact(a).compare(b),
  )
  const line = lineFrom(0, mostJumps + 1, size)
  const model = { ...line, labelled: [0, 1, 2, 3], frog: 3 }
  const landings = right.map((value) => exact(value).div(size).valueOf())
  const words = phrase(grade < 4 ? 'jumps' : 'multiples', { size })
  return {
    words,
    math: `${size}, ${2 * size}, ${3 * size}…`,
    right,
    wrong: distinct(4 - right.length, () => size * random.int(3, mostJumps - 1) + random.int(1, size - 1)),
    hint: phrase('multiplesHint', { size }),
    model,
    workedSteps: [
      { say: phrase('multiplesStart', { size, third: 3 * size }), show: { ...model, jumps: hops(0, 3) } },
      {
        say: phrase('multiplesSteps', { size, numbers: right.map(written).join(', ') }),
        show: { ...line, jumps: hops(0, Math.max(...landings)), points: landings.map((at) => ({ at })) },
      },
    ],
  }
}

/** `focuses` are those that the puzzle belongs to, or is a prerequisite of. */
const PUZZLES: Record<PuzzleForm, { from: Grade; focuses: readonly Focus[]; write: PuzzleWriter }> = {
  order: {
    from: 'pk',
    focuses: ['counting', 'addition', 'subtraction', 'multiplication', 'division', 'fractions'],
    write: order,
  },
  pair: { from: 'pk', focuses: ['addition', 'subtraction', 'multiplication', 'algebra'], write: pair },
  multiples: {
    from: 'k',
    focuses: ['counting', 'multiplication', 'division', 'fractions'],
    write: multiples,
  },
}

function puzzleSuits(form: PuzzleForm, { grade, focus }: Pick<Learner, 'grade' | 'focus'>): boolean {
  const { from, focuses } = PUZZLES[form]
  return gradeNumber(grade) >= gradeNumber(from) && (focus === 'mixed' || focuses.includes(focus))
}

/** The grade and step at which the player's overall rating meets the target. */
function puzzleLevel(
  form: PuzzleForm,
  { record, grade }: Learner,
  target: number,
): { grade: number; step: SkillStep } {
  const reach = overallAbility(record, grade) - leadFor(target, 1 / 4)
  const level = Math.max(
    gradeNumber(PUZZLES[form].from),
    Math.min(gradeNumber(grade), Math.ceil(reach / MODEL.perGrade)),
  )
  const steps = (reach - level * MODEL.perGrade) / MODEL.perStep
  return { grade: level, step: steps < -0.4 ? 1 : steps < 0.5 ? 2 : 3 }
}

export function writePuzzle(form: PuzzleForm, grade: number, step: SkillStep, random: Random): Question {
  const { right, wrong, hint, model, workedSteps, ...shown } = PUZZLES[form].write(grade, step, random)
  const labels = random.shuffle([...right, ...wrong]).map(written)
  const options = labels.map((label) => ({ label: phraseOf(label), figure: null }))
  return {
    skill: `puzzle-${form}`,
    step,
    fact: null,
    prompt: {
      form,
      blocks: promptBlocks({ spoken: shown.words, ...shown }),
      options,
      typing: null,
      needsTime: true,
    },
    answers: right.map((value) => labels.indexOf(written(value))),
    misconceptions: options.map(() => null),
    number: null,
    hint: blocksShowing(hint, model),
    workedSteps: workedSteps.map(({ say, show }) => blocksShowing(say, show)),
    stepsBeforeAnswer: workedSteps.length - 1,
  }
}

export const MATH_PUZZLES: Puzzles = {
  suits: puzzleSuits,
  write(form, learner, target, random) {
    const { grade, step } = puzzleLevel(form, learner, target)
    return writePuzzle(form, grade, step, random)
  },
}
