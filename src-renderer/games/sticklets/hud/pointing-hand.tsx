import './over-level.css'
import { Picture } from '#ui/picture.tsx'

export const PointingHand = ({ from = 'below' }: { from?: 'above' | 'below' | 'toolbar' }) => (
  <span class="pointing-hand" data-from={from}>
    <Picture name="backhand-index-pointing-up-medium" />
  </span>
)
