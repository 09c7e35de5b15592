import './level-picture.css'
import type { ComponentChildren } from 'preact'
import { access } from '#engine/access.ts'
import { Pages } from '#ui/pages.tsx'
import { isPhone } from '#ui/screen-size.ts'
import type { Scenery } from '../levels/worlds.ts'
import { LandPage } from './land-page.tsx'

const CELLS = {
  phone: { width: 11.4, height: 7.6 },
  low: { width: 10.6, height: 7.4 },
  wide: { width: 18.5, height: 11.8 },
}

interface Props {
  title: string
  note: string
  scenery: Scenery
  tiles: readonly ComponentChildren[]
  inert?: boolean
}

/** A page of the map that holds children's own levels. */
export function LevelShelf({ title, note, scenery, tiles, inert }: Props) {
  const cell = CELLS[isPhone.value ? 'phone' : access.value.lowReach ? 'low' : 'wide']
  return (
    <LandPage class="level-shelf" scenery={scenery} inert={inert}>
      <h2>
        {title} <small>{note}</small>
      </h2>
      <Pages cell={cell} items={tiles} />
    </LandPage>
  )
}
