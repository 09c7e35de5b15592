// Every skill, and how the skills build on each other. A new skill goes in its family's file.
import { FOCUSES, gradeNumber, type Focus, type Grade, type Step } from './grades.ts'
import { presetDifficulty } from './rating.ts'
import type { Skill } from './skill.ts'
import { ADD_AND_SUBTRACT_STORIES } from './skills/add-and-subtract-stories.ts'
import { ADDITION } from './skills/addition.ts'
import { ANGLES } from './skills/angles.ts'
import { AREA } from './skills/area.ts'
import { COORDINATES } from './skills/coordinates.ts'
import { COUNTING } from './skills/counting.ts'
import { DATA } from './skills/data.ts'
import { DECIMAL_ARITHMETIC } from './skills/decimal-arithmetic.ts'
import { DECIMALS } from './skills/decimals.ts'
import { DIVISION } from './skills/division.ts'
import { EQUATIONS } from './skills/equations.ts'
import { EXPRESSIONS } from './skills/expressions.ts'
import { FRACTION_PRODUCTS } from './skills/fraction-products.ts'
import { FRACTION_SENSE } from './skills/fraction-sense.ts'
import { FRACTION_SUMS } from './skills/fraction-sums.ts'
import { FUNCTIONS } from './skills/functions.ts'
import { LARGE_NUMBERS } from './skills/large-numbers.ts'
import { LENGTH } from './skills/length.ts'
import { MISSING_NUMBERS } from './skills/missing-numbers.ts'
import { MULTIPLICATION } from './skills/multiplication.ts'
import { MULTIPLY_AND_DIVIDE_STORIES } from './skills/multiply-and-divide-stories.ts'
import { PERCENTS } from './skills/percents.ts'
import { PLACE_VALUE } from './skills/place-value.ts'
import { POWERS_AND_ROOTS } from './skills/powers-and-roots.ts'
import { PRESCHOOL } from './skills/preschool.ts'
import { PROBABILITY } from './skills/probability.ts'
import { RATIOS } from './skills/ratios.ts'
import { SHAPE_PROPERTIES } from './skills/shape-properties.ts'
import { SHAPES } from './skills/shapes.ts'
import { SIGNED_NUMBERS } from './skills/signed-numbers.ts'
import { STATISTICS } from './skills/statistics.ts'
import { SUBTRACTION } from './skills/subtraction.ts'
import { TIME_AND_MONEY } from './skills/time-and-money.ts'
import { VOLUME } from './skills/volume.ts'
import { FRACTION_SIZES } from './skills/fraction-sizes.ts'
import { PAIRED_DATA } from './skills/paired-data.ts'

const FAMILIES = [
  PRESCHOOL,
  COUNTING,
  PLACE_VALUE,
  LARGE_NUMBERS,
  ADDITION,
  SUBTRACTION,
  ADD_AND_SUBTRACT_STORIES,
  MISSING_NUMBERS,
  MULTIPLICATION,
  DIVISION,
  MULTIPLY_AND_DIVIDE_STORIES,
  FRACTION_SENSE,
  FRACTION_SIZES,
  FRACTION_SUMS,
  FRACTION_PRODUCTS,
  DECIMALS,
  DECIMAL_ARITHMETIC,
  RATIOS,
  PERCENTS,
  SIGNED_NUMBERS,
  EXPRESSIONS,
  EQUATIONS,
  POWERS_AND_ROOTS,
  FUNCTIONS,
  SHAPES,
  SHAPE_PROPERTIES,
  ANGLES,
  AREA,
  VOLUME,
  COORDINATES,
  LENGTH,
  TIME_AND_MONEY,
  DATA,
  STATISTICS,
  PAIRED_DATA,
  PROBABILITY,
]

export const SKILLS: readonly Skill[] = FAMILIES.flat().sort(
  (a, b) => gradeNumber(a.grade) - gradeNumber(b.grade),
)

const BY_ID = new Map(SKILLS.map((skill) => [skill.id, skill]))
export const skillById = (id: string): Skill | undefined => BY_ID.get(id)

const prerequisitesOf = (skill: Skill): Skill[] => skill.prerequisites.flatMap((id) => skillById(id) ?? [])

function oncePerSkill<Result>(work: (skill: Skill) => Result): (skill: Skill) => Result {
  const results = new Map<Skill, Result>()
  return (skill) => {
    const result = results.get(skill) ?? work(skill)
    results.set(skill, result)
    return result
  }
}

/** Its prerequisites, and theirs, all the way down. */
export const foundationsOf: (skill: Skill) => readonly Skill[] = oncePerSkill((skill) => [
  ...new Set(prerequisitesOf(skill).flatMap((beneath) => [beneath, ...foundationsOf(beneath)])),
])

/** The longest chain of prerequisites within its own grade. */
const depthOf: (skill: Skill) => number = oncePerSkill((skill) =>
  Math.max(
    0,
    ...prerequisitesOf(skill)
      .filter(({ grade }) => grade === skill.grade)
      .map((beneath) => depthOf(beneath) + 1),
  ),
)

export const difficultyOf = (skill: Skill, step: Step): number =>
  presetDifficulty(skill.grade, depthOf(skill), step)

/** Where a question will be shown. */
export type Size = 'fruit' | 'card'

export function focusesAt(grade: Grade, size: Size): Focus[] {
  const skills = SKILLS.filter((skill) => skill.grade === grade && (size === 'card' || skill.fruit))
  return FOCUSES.filter((focus) => focus === 'mixed' || skills.some((skill) => skill.focus === focus))
}
