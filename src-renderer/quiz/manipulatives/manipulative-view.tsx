import './manipulative-view.css'
import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import { PlaceValueView } from './place-value-view.tsx'
import type { ViewProps } from './view-props.ts'

export function ManipulativeView(props: ViewProps<Manipulative>) {
  return (
    <div class="manipulative" data-manipulative={props.state.kind}>
      <PlaceValueView {...props} />
    </div>
  )
}
