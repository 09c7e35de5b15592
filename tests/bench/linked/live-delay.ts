// Times each answer from its station's `recordAnswer` until the teacher's screen has been painted with its mark.
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { LIVE_ANSWERS } from '#shared/sync/link-calls.ts'
import { answerAt, shareWith, withPrograms } from '../../driver/hosts-apart/programs.ts'
import { call } from '../../driver/machine.ts'
import { enrolWithHistory, every, preparedOn, signIn } from './real-class.ts'

const ANSWER_MS = 2_000

/** One miss in seven, so that a tile's marks say which answer it has reached. */
const isRight = (at) => at % 7 !== 6
const marksAfter = (at) =>
  Array.from({ length: at + 1 }, (_, each) => Number(isRight(each)))
    .slice(-LIVE_ANSWERS)
    .join('')

function watchTiles() {
  const last = new Map()
  window.painted = []
  new MutationObserver(() => {
    for (const tile of document.querySelectorAll('.pupil-tile')) {
      const name = tile.querySelector('b').textContent
      const marks = Array.from(tile.querySelectorAll('.answer-mark'), (mark) =>
        Number(mark.hasAttribute('data-right')),
      ).join('')
      if (marks && marks !== last.get(name))
        requestAnimationFrame(() => setTimeout(() => window.painted.push({ name, marks, at: Date.now() })))
      last.set(name, marks)
    }
  }).observe(document.body, { childList: true, subtree: true, attributes: true })
}

/** An answer that was overtaken counts as shown with the one that overtook it, and one never shown as endless. */
function delaysOf(answeredAt, painted) {
  const shownAt = []
  for (const { marks, at } of painted) {
    const reached = answeredAt.findIndex((_, each) => each >= shownAt.length && marksAfter(each) === marks)
    while (shownAt.length <= reached) shownAt.push(at)
  }
  return answeredAt.map((at, each) => (shownAt[each] ?? Infinity) - at)
}

/** With no `server`, on the app's own hub. */
export const liveDelays = (open, server, { stations, answers }) =>
  withPrograms(async (start) => {
    const { page, child, adult } = await open()
    const teacher = {
      async asAdult(name, input) {
        await call(page, 'unlock', { pin: null })
        const reply = await call(page, name, input)
        expect(reply.refusal, name).toBeUndefined()
        return reply.value
      },
    }
    const { players, classId } = await enrolWithHistory(teacher)
    const devices = players.slice(0, stations).map((_, at) => start(`device${at + 1}`))
    const setUp = server && (await preparedOn(server, stations)).setUp
    const id = await shareWith(teacher, devices, { classId, setUp })
    for (const [at, device] of devices.entries()) await signIn(device, players[at].id)
    const { tiles } = await teacher.asAdult('liveView', { id })
    await call(page, 'lock')
    await child.openGrownUps()
    await adult.press(['tab', 'Live'])
    await expect(page.locator('.pupil-tile .pupil-marks')).toHaveCount(stations)
    await page.evaluate(watchTiles)

    const played = await Promise.all(
      devices.map(async (device, seat) => {
        const [{ id: pupil }, answeredAt] = [players[seat], []]
        await pause((seat * ANSWER_MS) / stations)
        await every(ANSWER_MS, answers, (at) => {
          answeredAt.push(Date.now())
          return device.call('recordAnswer', { id: pupil, answer: answerAt(at, isRight(at)) })
        })
        return { answeredAt, name: tiles.find(({ card }) => card.id === pupil).card.name }
      }),
    )
    async function delays() {
      const painted = await page.evaluate(() => window.painted)
      return played.flatMap(({ name, answeredAt }) =>
        delaysOf(
          answeredAt,
          painted.filter((each) => each.name === name),
        ),
      )
    }
    await expect.poll(async () => Math.max(...(await delays()))).toBeLessThan(Infinity)
    return delays()
  })
