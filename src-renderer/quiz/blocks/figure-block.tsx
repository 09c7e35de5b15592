import type { Figure } from '#shared/learning/figures/figure.ts'
import { FigureView } from '../figures/figure-view.tsx'

export const FigureBlock = ({ figure }: { figure: Figure }) => (
  <span class="figure-block">
    <FigureView figure={figure} />
  </span>
)
