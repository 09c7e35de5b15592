// Things to move, and written methods, as plain state. Each has its rules here, and `quiz/manipulatives` draws it.
import type { Columns } from '../written-methods/columns.ts'
import type { Working } from '../written-methods/working.ts'
import type { Counters } from './counters.ts'
import type { BaseTen } from './base-ten.ts'
import type { PlaceChart } from './place-chart.ts'
import type { NumberLine } from './number-line.ts'
import type { Arrangement } from './array.ts'
import type { AreaModel } from './area-model.ts'
import type { FractionBars } from './fraction-bars.ts'
import type { BarModel } from './bar-model.ts'
import type { Balance } from './balance.ts'
import type { Clock } from './clock.ts'
import type { Coins } from './coins.ts'
import type { Grid } from './grid.ts'

export type Manipulative =
  | Counters
  | BaseTen
  | PlaceChart
  | NumberLine
  | Arrangement
  | AreaModel
  | FractionBars
  | BarModel
  | Balance
  | Clock
  | Coins
  | Grid
  | Columns
  | Working
