import './blocks.css'
import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import { ManipulativeView } from '../manipulatives/manipulative-view.tsx'
import type { ViewProps } from '../manipulatives/view-props.ts'

/** Its many controls are named when they are reached, and not all read out as it appears. */
export const ManipulativeBlock = (props: ViewProps<Manipulative>) => (
  <div class="manipulative-block" data-use={props.use} data-quiet>
    <ManipulativeView key={props.state.kind} {...props} />
  </div>
)
