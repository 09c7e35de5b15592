import type { ComponentChildren } from 'preact'
import type { Scenery } from '../levels/worlds.ts'
import { TOOLS } from '../rules/tools.ts'
import { PortalShape, StickletShape, ToolShape } from '../hud/drawings.tsx'
import { landColours } from './world-paths.tsx'

interface Props {
  class: string
  scenery: Scenery
  inert?: boolean
  children: ComponentChildren
}

/** A page of the map that is one scene, with a parade along its ground. */
export function LandPage({ class: kind, scenery, inert, children }: Props) {
  return (
    <div class={`land-page ${kind}`} style={landColours(scenery)} inert={inert}>
      <svg class="land-parade" viewBox="0 0 1000 104" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        {TOOLS.flatMap((tool, index) => [
          <g key={tool} transform={`translate(${30 + index * 180} 42)`}>
            <g transform="translate(29 -34) scale(.8)">
              <ToolShape tool={tool} />
            </g>
            <StickletShape pose="holding" />
          </g>,
          <g key={index} transform={`translate(${125 + index * 180} 42)`}>
            <StickletShape pose={index % 2 ? 'cheering' : 'walking'} />
          </g>,
        ])}
        <g transform="translate(905 14) scale(1.4)">
          <PortalShape />
        </g>
      </svg>
      {children}
    </div>
  )
}
