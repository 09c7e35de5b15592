import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import type { ViewProps } from './view-props.ts'

export function PlaceValueView({ state }: ViewProps<Manipulative>) {
  return <div data-manipulative={state.kind} />
}
