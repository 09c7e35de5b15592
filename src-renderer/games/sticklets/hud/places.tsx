import { everyAim } from '../rules/aiming.ts'
import type { StickletControls } from '../controls.ts'
import type { Play } from '../play.ts'
import { t } from './words.ts'

/** Everywhere that the tool in hand can go, for a switch to scan. */
export function Places({ play: { trip }, controls }: { play: Play; controls: StickletControls }) {
  const aims = trip.inHand ? everyAim(trip.state, trip.inHand) : []
  const places = aims.flatMap((aim, index) =>
    'job' in aim && aim.sticklet === null ? [{ ...aim, index }] : [],
  )
  if (!trip.inHand) return null
  return (
    <div data-scan-only>
      {places.map(({ job: { site }, command, index }, number) => (
        <span
          key={JSON.stringify(site)}
          class="scanned-place"
          role="button"
          tabIndex={-1}
          aria-label={t('place', { number: number + 1 })}
          data-scan
          style={{ '--x': site.x, '--y': site.y }}
          onFocus={() => controls.stepTo(index)}
          onClick={() => trip.use(command)}
        />
      ))}
    </div>
  )
}
