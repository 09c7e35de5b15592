// Works out, from the card's snapshot, what a child who knows would press. Each player presses it in its own way.
import { holds } from '../../solver/arithmetic.ts'
import { solve } from '../../solver/solver.ts'
import { nextBuildingPress } from './card-building.ts'

export const MOST_PRESSES = 80
export const CHECK = '.check-it'
export const READY = '.card-answers button:not(:disabled)'
export const KEYS = {
  '−': 'Minus',
  '.': 'Decimal point',
  '/': 'Fraction bar',
  ' ': 'Space, for a mixed number',
}

export const optionAt = (index) => `.question-card .option:nth-of-type(${index + 1})`

export function workOut(shown) {
  const [right] = solve(shown.prompt)
  return { ...shown, right, answer: shown.prompt.options[right].label.en.replace(/[,$¢%°]/g, '') }
}

/** The one that the answer makes true. Where none is, as when a remainder is rounded, each is tried in turn. */
export function rightEquation(shown) {
  const { answer, prompt, ruledOut } = workOut(shown)
  const left = [...prompt.story.equations.keys()].filter((at) => !ruledOut.includes(at))
  function isTrue(at) {
    try {
      return holds(prompt.story.equations[at].replaceAll('?', `(${answer})`))
    } catch {
      return false
    }
  }
  return left.find(isTrue) ?? left[0]
}

/** A selector for what stands between the child and the question: a lesson, or a story's equation. */
export function wayToQuestion(shown) {
  if (shown.lesson) return '.skip-lesson'
  return shown.stage === 'planning' ? optionAt(rightEquation(shown)) : null
}

/** A selector for the next press towards a right or a wrong option's picture. It is `CHECK` once that has been built. */
export function wayToBuild(shown, which = 'right') {
  const { right } = workOut(shown)
  const { figure } = shown.prompt.options.find((_, at) => (at === right) === (which === 'right'))
  return nextBuildingPress(shown.built, figure) ?? CHECK
}
