import { Picture } from '#ui/picture.tsx'
import { HEARTS } from '../rules/tuning.ts'
import { t } from './words.ts'

/** A star for each heart that was left. */
export function Stars({ stars }: { stars: number }) {
  return (
    <span class="stars" role="img" aria-label={t('stars', { stars })}>
      {Array.from({ length: HEARTS }, (_, star) => (
        <Picture key={star} name="star" class={star < stars ? '' : 'unearned'} />
      ))}
    </span>
  )
}
