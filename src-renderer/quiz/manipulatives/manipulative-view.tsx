import './manipulative-view.css'
import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import { BalanceView } from './balance/balance-view.tsx'
import { BarModelView } from './bars/bar-model-view.tsx'
import { FractionBarsView } from './bars/fraction-bars-view.tsx'
import { ArrayView } from './grids/array-view.tsx'
import { GridView } from './grids/grid-view.tsx'
import { ClockView } from './measures/clock-view.tsx'
import { CoinsView } from './measures/coins-view.tsx'
import { NumberLineView } from './number-line/number-line-view.tsx'
import { PlaceValueView } from './place-value-view.tsx'
import type { ViewProps } from './view-props.ts'

function viewOf({ state, ...rest }: ViewProps<Manipulative>) {
  switch (state.kind) {
    case 'numberLine':
      return <NumberLineView state={state} {...rest} />
    case 'array':
      return <ArrayView state={state} {...rest} />
    case 'fractionBars':
      return <FractionBarsView state={state} {...rest} />
    case 'barModel':
      return <BarModelView state={state} {...rest} />
    case 'balance':
      return <BalanceView state={state} {...rest} />
    case 'clock':
      return <ClockView state={state} {...rest} />
    case 'coins':
      return <CoinsView state={state} {...rest} />
    case 'grid':
      return <GridView state={state} {...rest} />
    default:
      return <PlaceValueView state={state} {...rest} />
  }
}

/** Give it a new key for each question, since it remembers where to start again from. */
export function ManipulativeView(props: ViewProps<Manipulative>) {
  return (
    <div key={props.use} class="manipulative" data-manipulative={props.state.kind}>
      {viewOf(props)}
    </div>
  )
}
