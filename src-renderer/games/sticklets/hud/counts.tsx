import { Cloud, Flag } from 'lucide-preact'
import type { Play } from '../play.ts'
import { PortalPicture, StickletPicture } from './drawings.tsx'
import { t } from './words.ts'

export function Counts({ play }: { play: Play }) {
  const { sticklets, saved, needed, lost } = play.trip.state
  const counts = [
    ['out', sticklets.length, <StickletPicture key="out" pose="walking" />],
    ['saved', saved, <PortalPicture key="saved" />],
    ['needed', needed, <Flag key="needed" />],
    ['lost', lost, <Cloud key="lost" />],
  ] as const
  return (
    <dl class="head-counts" data-interface data-enough={saved >= needed || undefined}>
      {counts.map(([name, count, picture]) => (
        <div key={name} data-count={name}>
          {picture}
          <dt>{t(name)}</dt>
          <dd key={count}>{count}</dd>
        </div>
      ))}
    </dl>
  )
}
