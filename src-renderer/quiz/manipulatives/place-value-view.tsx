import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import { BaseTenView } from './blocks/base-ten-view.tsx'
import { BlockSumView } from './blocks/block-sum-view.tsx'
import { AreaModelView } from './charts/area-model-view.tsx'
import { PlaceChartView } from './charts/place-chart-view.tsx'
import { CountersView } from './counters/counters-view.tsx'
import type { ViewProps } from './view-props.ts'
import { ColumnsView } from './written/columns-view.tsx'
import { WorkingView } from './written/working-view.tsx'

/** The models of counting and place value, and the written methods. */
export function PlaceValueView({ state, ...rest }: ViewProps<Manipulative>) {
  switch (state.kind) {
    case 'counters':
      return <CountersView state={state} {...rest} />
    case 'baseTen':
      return state.sum ? (
        <BlockSumView state={state} sum={state.sum} {...rest} />
      ) : (
        <BaseTenView state={state} {...rest} />
      )
    case 'placeChart':
      return <PlaceChartView state={state} {...rest} />
    case 'area':
      return <AreaModelView state={state} {...rest} />
    case 'columns':
      return <ColumnsView state={state} {...rest} />
    case 'working':
      return <WorkingView state={state} />
    default:
      return null
  }
}
