// Answering in a screen's test, from what is shown, as the end-to-end players do.
import { expect } from 'vitest'
import { solve } from '../../solver/solver.ts'
import { CHECK, KEYS, MOST_PRESSES, READY, wayToBuild, wayToQuestion, workOut } from './card-reading.ts'
import { all, passTicks, press, select, snapshot, until } from '../screen-bench.tsx'

export async function passUntil(wanted, ticks = 15) {
  let { state } = await passTicks(1)
  for (let tries = 0; !wanted(state); tries++) {
    expect(tries, 'the game never reached the state that was waited for').toBeLessThan(400)
    ;({ state } = await passTicks(ticks))
  }
  return state
}

/** From the start card to the level's first question. */
export async function startWorm(button = 'Start') {
  await press(button)
  if (snapshot().state.lesson) await press('Skip')
  if (snapshot().state.teaching) await press('Skip')
  return passUntil(({ fruit }) => fruit.length > 0)
}

/** Taps a fruit in a game or a lane of a race, and gives its number once the lawn is ready again. */
export async function eat(which = 'right', lane = null) {
  const lawnOf = (state) => (lane === null ? state : state.lanes[lane])
  if (lawnOf(snapshot().state).deafFor > 0) await passUntil((state) => lawnOf(state).deafFor === 0)
  const { prompt, fruit } = lawnOf(snapshot().state)
  const { id, option } = fruit.find((each) => solve(prompt).includes(each.option) === (which === 'right'))
  const lawn = lane === null ? document : document.querySelectorAll('.lane')[lane]
  await press(lawn.querySelector(`.fruit-number[data-option="${option}"]`))
  await passUntil((state) => {
    const now = lawnOf(state)
    return (
      state.phase !== 'playing' ||
      now.ending ||
      (!now.bite && now.fruit.length > 0 && now.fruit.every((each) => each.id !== id))
    )
  })
  return prompt.options[option].label.en
}

/** Waits until the question card can be pressed, and gives what it shows. `find` picks its state out of the app's. */
export async function lookAtCard(find = (state) => state) {
  await select(READY)
  return find(snapshot().state)
}

/** Gets past any lesson and a story's equation, and works the answer out. */
export async function readCard(find = (state) => state) {
  const shown = await lookAtCard(find)
  const way = wayToQuestion(shown)
  if (!way) return workOut(shown)
  await press(await select(way))
  return readCard(find)
}

async function buildAnswer(which, find) {
  for (let presses = 0, way = null; way !== CHECK; presses++) {
    expect(presses, 'the answer was never built').toBeLessThan(MOST_PRESSES)
    way = wayToBuild(await lookAtCard(find), which)
    await press(await select(way))
  }
}

export async function typeOnPad(text) {
  await press(...Array.from(text, (key) => KEYS[key] ?? key))
  await press(await select('.number-pad .green'))
}

/** By whichever of the options, the pad and a thing to build is showing. */
export async function answerCard(which = 'right', find = (state) => state) {
  const { right, answer, built } = await readCard(find)
  if (built) return buildAnswer(which, find)
  if (document.querySelector('.number-pad')) return typeOnPad(which === 'right' ? answer : '9876')
  const choices = [...document.querySelectorAll('.question-card .option')]
  return press(choices.find((choice, at) => !choice.disabled && (at === right) === (which === 'right')))
}

/** From the shelf, to the card for a skill of the player's own grade. */
export async function practise(name) {
  await press('Stickers')
  const sticker = new RegExp(`^${name}`)
  while (!(await until(() => document.querySelector('.sticker-place') && all('button', sticker)))[0])
    await press('Next page')
  await press(sticker)
}
