// Playshelf's mathematics. A new skill goes in its family's file.
import { defineCurriculum } from './curriculum.ts'
import { CHECK_UPS } from './check-ups.ts'
import { factDraft } from './methods/facts.ts'
import { MATH_PUZZLES } from './puzzles.ts'
import { EQUATIONS } from './algebra/equations.ts'
import { EXPRESSIONS } from './algebra/expressions.ts'
import { FUNCTIONS } from './algebra/functions.ts'
import { GRAPHS } from './algebra/graphs.ts'
import { MANY_STEP_STORIES } from './algebra/many-step-stories.ts'
import { REWRITING } from './algebra/rewriting.ts'
import { SLOPES } from './algebra/slopes.ts'
import { SOLUTIONS } from './algebra/solutions.ts'
import { STORY_EXPRESSIONS } from './algebra/story-expressions.ts'
import { DECIMAL_ARITHMETIC } from './fractions/decimal-arithmetic.ts'
import { DECIMALS } from './fractions/decimals.ts'
import { FRACTION_PRODUCTS } from './fractions/fraction-products.ts'
import { FRACTION_SENSE } from './fractions/fraction-sense.ts'
import { FRACTION_SIZES } from './fractions/fraction-sizes.ts'
import { FRACTION_SUMS } from './fractions/fraction-sums.ts'
import { PERCENTS } from './fractions/percents.ts'
import { RATIOS } from './fractions/ratios.ts'
import { ANGLES } from './geometry/angles.ts'
import { AREA } from './geometry/area.ts'
import { CLASSIFYING } from './geometry/classifying.ts'
import { COMPOSING } from './geometry/composing.ts'
import { CONGRUENCE } from './geometry/congruence.ts'
import { COORDINATES } from './geometry/coordinates.ts'
import { COVERING } from './geometry/covering.ts'
import { GRID_POLYGONS } from './geometry/grid-polygons.ts'
import { NAMING_ANGLES } from './geometry/naming-angles.ts'
import { POSITIONS } from './geometry/positions.ts'
import { PYTHAGORAS } from './geometry/pythagoras.ts'
import { RECTANGLES } from './geometry/rectangles.ts'
import { SHAPE_PROPERTIES } from './geometry/shape-properties.ts'
import { SHAPES } from './geometry/shapes.ts'
import { SOLIDS } from './geometry/solids.ts'
import { SURFACES } from './geometry/surfaces.ts'
import { TRANSFORMATIONS } from './geometry/transformations.ts'
import { TRIANGLES } from './geometry/triangles.ts'
import { VOLUME } from './geometry/volume.ts'
import { CLOCKS } from './measurement/clocks.ts'
import { DATA } from './measurement/data.ts'
import { DISTRIBUTIONS } from './measurement/distributions.ts'
import { LENGTH } from './measurement/length.ts'
import { LINE_PLOTS } from './measurement/line-plots.ts'
import { MASS_AND_VOLUME } from './measurement/mass-and-volume.ts'
import { MEASURE_STORIES } from './measurement/measure-stories.ts'
import { MONEY } from './measurement/money.ts'
import { PAIRED_DATA } from './measurement/paired-data.ts'
import { PROBABILITY } from './measurement/probability.ts'
import { RULERS } from './measurement/rulers.ts'
import { SAMPLES } from './measurement/samples.ts'
import { SCATTER_PLOTS } from './measurement/scatter-plots.ts'
import { SPREAD } from './measurement/spread.ts'
import { STATISTICS } from './measurement/statistics.ts'
import { TWO_GROUPS } from './measurement/two-groups.ts'
import { UNIT_SENSE } from './measurement/unit-sense.ts'
import { UNITS } from './measurement/units.ts'
import { BUILT_NUMBERS } from './numbers/built-numbers.ts'
import { FACTORS } from './numbers/factors.ts'
import { COUNTING } from './numbers/counting.ts'
import { LARGE_NUMBERS } from './numbers/large-numbers.ts'
import { PLACE_VALUE } from './numbers/place-value.ts'
import { POWERS } from './numbers/powers.ts'
import { ROOTS } from './numbers/roots.ts'
import { SCIENTIFIC_NOTATION } from './numbers/scientific-notation.ts'
import { SIGNED_OPERATIONS } from './numbers/signed-operations.ts'
import { PRESCHOOL } from './numbers/preschool.ts'
import { SIGNED_NUMBERS } from './numbers/signed-numbers.ts'
import { ADD_AND_SUBTRACT_STORIES } from './operations/add-and-subtract-stories.ts'
import { ADDITION } from './operations/addition.ts'
import { BUILT_SUMS } from './operations/built-sums.ts'
import { DIVISION } from './operations/division.ts'
import { EQUAL_SIDES } from './operations/equal-sides.ts'
import { MISSING_NUMBERS } from './operations/missing-numbers.ts'
import { MULTIPLICATION } from './operations/multiplication.ts'
import { MULTIPLY_AND_DIVIDE_STORIES } from './operations/multiply-and-divide-stories.ts'
import { REASONING } from './operations/reasons.ts'
import { SUBTRACTION } from './operations/subtraction.ts'
import { TABLE_PATTERNS } from './operations/table-patterns.ts'
import { TWO_STEP_SUMS } from './operations/two-step-sums.ts'

const FAMILIES = [
  PRESCHOOL,
  COUNTING,
  PLACE_VALUE,
  BUILT_NUMBERS,
  LARGE_NUMBERS,
  FACTORS,
  ADDITION,
  SUBTRACTION,
  ADD_AND_SUBTRACT_STORIES,
  TWO_STEP_SUMS,
  MISSING_NUMBERS,
  EQUAL_SIDES,
  REASONING,
  MULTIPLICATION,
  BUILT_SUMS,
  TABLE_PATTERNS,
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
  SIGNED_OPERATIONS,
  EXPRESSIONS,
  STORY_EXPRESSIONS,
  REWRITING,
  SOLUTIONS,
  EQUATIONS,
  MANY_STEP_STORIES,
  POWERS,
  ROOTS,
  SCIENTIFIC_NOTATION,
  FUNCTIONS,
  SLOPES,
  GRAPHS,
  SHAPES,
  POSITIONS,
  COMPOSING,
  SHAPE_PROPERTIES,
  NAMING_ANGLES,
  ANGLES,
  CLASSIFYING,
  TRIANGLES,
  COVERING,
  RECTANGLES,
  AREA,
  PYTHAGORAS,
  VOLUME,
  SURFACES,
  SOLIDS,
  COORDINATES,
  GRID_POLYGONS,
  TRANSFORMATIONS,
  CONGRUENCE,
  LENGTH,
  RULERS,
  UNIT_SENSE,
  UNITS,
  MASS_AND_VOLUME,
  MEASURE_STORIES,
  CLOCKS,
  MONEY,
  DATA,
  LINE_PLOTS,
  STATISTICS,
  DISTRIBUTIONS,
  SPREAD,
  SAMPLES,
  TWO_GROUPS,
  SCATTER_PLOTS,
  PAIRED_DATA,
  PROBABILITY,
]

export const MATH = defineCurriculum(FAMILIES.flat(), {
  puzzles: MATH_PUZZLES,
  checkUps: CHECK_UPS,
  facts: {
    skills: [
      ['times-tables', '×'],
      ['division-facts', '÷'],
      ['addition-facts', '+'],
      ['subtraction-facts', '−'],
    ],
    draft: (fact, random) =>
      factDraft(random.chance(0.5) ? fact : fact.replace(/^(\d+) ([+×]) (\d+)$/, '$3 $2 $1')),
  },
})
export const { skills: SKILLS, skillById } = MATH
