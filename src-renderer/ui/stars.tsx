import './stars.css'
import { translator } from './language.ts'
import { messages } from './messages.ts'
import { Picture } from './picture.tsx'

const t = translator(messages)

/** Out of three. */
export function Stars({ stars }: { stars: number }) {
  return (
    <span class="stars" role="img" aria-label={t('stars', { stars })}>
      {[0, 1, 2].map((star) => (
        <Picture key={star} name="star" class={star < stars ? '' : 'unearned'} />
      ))}
    </span>
  )
}
