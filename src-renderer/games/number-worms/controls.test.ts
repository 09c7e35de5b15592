import { expect, test } from 'vitest'
import { newLearner } from '../../../tests/driver/game-bench.ts'
import { WormControls } from './controls.ts'
import { LEVELS } from './levels/levels.ts'
import { Round } from './round.ts'
import { headOf, newState } from './rules/state.ts'

test('a half-typed number goes along with the worm, and then away', () => {
  const state = newState({ lawn: LEVELS[0].lawn, goal: null, level: 1, ticksPerCell: 10 }, 1)
  const { questions } = newLearner('1')
  const round = new Round(state, { questions, forms: ['plain'], target: 0.8, thinkingTime: () => 'never' })
  const controls = new WormControls({ round })
  const start = headOf(state.worm)
  // No fruit begins with this.
  controls.key('/')
  round.command({ kind: 'steer', direction: state.worm.heading })
  while (headOf(state.worm) === start) round.tick()
  controls.tick()
  expect(controls.typed.value).toEqual({ text: '/', over: headOf(state.worm) })
  controls.key('Backspace')
  expect(controls.typed.value).toBe(null)
})
