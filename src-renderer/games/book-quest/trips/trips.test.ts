// Each trip is walked to its end through the real rules, by the commands that a tap or a switch gives.
import { describe, expect, test } from 'vitest'
import { GRADES } from '#shared/learning/grades.ts'
import { createRandom } from '#shared/random.ts'
import { nextMove } from '../../../../tests/driver/players/errand-moves.ts'
import { newLearner, slot } from '../../../../tests/driver/game-bench.ts'
import { earnedBooks } from '../books/earning.ts'
import { Escort, stopsFrom } from '../escort.ts'
import { Play } from '../play.ts'
import { keepsakeStar, levelsOf, pagesIn, TALES } from '../rules/prizes.ts'
import { HIDING_PLACES } from '../rules/pieces.ts'
import { hasKeepsake } from '../rules/searching.ts'
import { NEW_SAVE, NEW_SETTINGS, SAVE_RULES } from '../save.ts'
import { Errand, ROUNDS } from './errand.ts'
import { tripPlaceAt } from './plans.ts'

function doRound(errand) {
  for (let move; (move = nextMove(errand.shown));) {
    const { chosen, value, round } = errand
    if (move.by)
      errand.setValue(value + move.by * (round.kind !== 'clock' ? 1 : move.dial ? round.task.notch : 60))
    else errand.choose([...chosen, move.coin ?? move.piece])
    expect([errand.value, errand.chosen], 'the move was refused').not.toEqual([value, chosen])
  }
  errand.handIn()
  for (let ticks = 0; ticks < 400 && errand.stage !== 'doing' && errand.done < ROUNDS; ticks++) errand.tick()
}

async function setOut(tale, { save = NEW_SAVE, isAssigned = false } = {}) {
  const { questions, answers } = newLearner('5')
  const context = {
    save: slot(save),
    settings: slot(NEW_SETTINGS),
    level: null,
    allowed: { isAssigned },
    seed: 3,
    questions,
  }
  const beginErrand = (_, kind, onFinished) =>
    new Errand(kind, tale, questions, createRandom(1), (news) => news === 'finished' && onFinished())
  const play = new Play(
    context,
    () => {},
    async () => ({ placeAt: tripPlaceAt, beginErrand }),
  )
  play.goOnTrip(tale)
  await expect.poll(() => play.card.value).toBe(null)
  return Object.assign(play, { answers })
}

function helpFriend(play) {
  play.ask()
  const { errand } = play.card.value
  for (let round = 0; round < ROUNDS; round++) doRound(errand)
  while (play.card.value?.errand === errand) errand.tick()
}

/** Bugs first, then everything that is hidden, and only then the way on. */
function nextStop(state) {
  const stops = stopsFrom(state)
  const isWanted = ({ what }) =>
    what === 'bug' || what === 'page' || (HIDING_PLACES.includes(what) && !hasKeepsake(state))
  return stops.find(isWanted) ?? stops[0]
}

describe.each(TALES.slice(1))('the %s trip', (tale) => {
  test('with only a switch’s choices, every page and keepsake is found, and both its books are earned', async () => {
    const play = await setOut(tale)
    const escort = new Escort(play)
    for (let ticks = 0; play.card.value?.name !== 'movie'; ticks++) {
      if (ticks > 60_000)
        throw new Error(`Stuck in ${play.state.place.id}, making for ${nextStop(play.state).what}`)
      const card = play.card.value?.name
      if (card === 'clue') helpFriend(play)
      else if (card === 'breath') play.tryAgain()
      else if (card) play.open(null)
      escort.watchForBugs()
      if (!escort.isBusy) play.do(nextStop(play.state).command)
      if (!play.card.value) play.tick()
    }
    const { value: save } = play.context.save
    expect(save.found.toSorted()).toEqual([...pagesIn(tale), ...levelsOf(tale).map(keepsakeStar)].toSorted())
    expect(earnedBooks(save)).toEqual([tale, `${tale}-pages`])
    expect(play.answers.map(({ right }) => right)).toEqual(Array(4 * ROUNDS).fill(true))
    expect([save.story, SAVE_RULES.reached(save)]).toEqual([NEW_SAVE.story, 1])
  })

  test('its four places have four different errands', () => {
    expect(new Set(levelsOf(tale).map((level) => tripPlaceAt(level).errand)).size).toBe(4)
  })
})

test.each(GRADES)('every errand can be done at grade %s', (grade) => {
  for (const kind of ['carry', 'pay', 'clock', 'stones', 'weigh'])
    for (let seed = 0; seed < 6; seed++) {
      const { questions, answers } = newLearner(grade)
      const errand = new Errand(kind, 'snow', questions, createRandom(seed), () => {})
      for (let round = 0; round < ROUNDS; round++) doRound(errand)
      expect(
        answers.map(({ right }) => right),
        `${kind} ${seed}`,
      ).toEqual([true, true, true])
    }
})

test('pages stay found on a later trip, and a pupil with work set is asked it after the errand', async () => {
  const play = await setOut('snow', {
    save: { ...NEW_SAVE, found: ['9-page-2', '5-page-1'] },
    isAssigned: true,
  })
  expect(play.state.pages).toEqual(['9-page-2'])
  helpFriend(play)
  expect([play.card.value.name, play.state.isRingOpen]).toEqual(['math', false])
})
