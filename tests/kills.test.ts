// A teacher's station and two devices, on real files and a real hub, are killed in turn as they save, merge and sync.
import { setTimeout as pause } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { createRandom } from '#shared/random.ts'
import { amount } from './driver/amounts.ts'
import { answerAt } from './driver/hosts-apart/programs.ts'
import { linkedSchool } from './driver/linked-stations.ts'
import { QUICK_SECRETS } from './driver/memory-station.ts'
import { backUp, pass, restore } from './driver/merging.ts'
import { mortalFiles } from './driver/mortal-files.ts'
import { newFolder, quickStation } from './driver/station-bench.ts'

const KILLS = amount({ quick: 10, full: 200, endurance: 10_000 })
const KILLS_TO_A_CLASS = Math.min(KILLS, 50)
/** About as many steps as each takes, so that kills fall all through it. */
const STEPS = { saving: 40, merging: 80, syncing: 25, starting: 10 }
const counts = {}
const count = (what, more = 1) => (counts[what] = (counts[what] ?? 0) + more)

async function expectHeld(station, answers) {
  for (const id of new Set(answers.map((answer) => answer.id))) {
    const tally = (await station.asAdult('loadPlayer', { id })).learning.tallies['times-tables']
    const own = answers.filter((answer) => answer.id === id)
    expect(tally?.misconceptions).toMatchObject(Object.fromEntries(own.map(({ mark }) => [mark, 1])))
    expect(tally.asked, 'an answer was counted twice').toBe(Object.keys(tally.misconceptions).length)
  }
}

async function mortalClass(random) {
  const [school, files] = [linkedSchool(), new Map()]
  const optionsFor = (name) => ({ openStorage: files.set(name, mortalFiles(newFolder())).get(name).open })
  const { teacher, devices, ada, ben } = await school.roomOver(optionsFor, 'one', 'two')
  const stations = [teacher, ...devices]
  /** It is in no link, and reaches the teacher by its backups. */
  const laptop = await quickStation()
  await laptop.restart({ secrets: QUICK_SECRETS })
  await pass(teacher, laptop)
  /** By station: the answers that it has acknowledged. Each has a mark of its own. */
  const owed = new Map([...stations, laptop].map((station) => [station, []]))
  let marks = 0

  async function answer(station, id = random.pick([ada, ben])) {
    const mark = `mark-${marks++}`
    await station.value('beginVisit', { id, password: null })
    const reply = await station.call('recordAnswer', { id, answer: answerAt(marks, false, mark) })
    expect(reply).toMatchObject({ ok: true, trouble: { unsaved: null } })
    owed.get(station).push({ id, mark })
    await station.value('endVisit')
  }

  /** Each gives what is then done over and over, until the kill. */
  const WORK = {
    saving: (victim) => () => answer(victim),
    async merging() {
      for (const id of [ada, ben]) await answer(laptop, id)
      await laptop.enrol([`Newcomer${marks}`], 'Room 2')
      await answer(laptop, (await laptop.asAdult('register')).players.at(-1).id)
      const [text, held] = [await backUp(laptop), [...owed.get(laptop)]]
      return async () => {
        await restore(teacher, text)
        owed.set(teacher, [...new Set([...owed.get(teacher), ...held])])
      }
    },
    async syncing(victim) {
      const other = random.pick(devices.filter((device) => device !== victim))
      return async () => {
        if (victim !== teacher) await Promise.race([victim.signIn(ada), victim.killed])
        await answer(other, ada)
        school.skip(20_000)
        await pause(10)
      }
    },
    starting: (victim) => () => victim.restart(),
  }

  async function killOne() {
    const during = random.pick(['saving', 'saving', 'merging', 'syncing', 'syncing', 'starting'])
    const victim = during === 'merging' ? teacher : random.pick(stations)
    const work = await WORK[during](victim)
    let where = null
    victim.killed = new Promise((resolve) =>
      files.get(victim.name).killAfter(random.int(0, STEPS[during]), (fell) => {
        victim.kill()
        resolve((where = fell))
      }),
    )
    // The others finish what they began, so that nothing of theirs is left half done.
    while (!where) await (during === 'syncing' ? work() : Promise.race([work(), victim.killed]))
    for (const what of ['kills', during, where]) count(what)
    await victim.restart()
    await expectHeld(victim, owed.get(victim))
  }

  async function expectAllToArrive() {
    await pass(laptop, teacher)
    const all = [...new Set([...owed.values()].flat())]
    await school.until(() => expectHeld(teacher, all), 20_000)
    count('acknowledged answers', all.length)
  }
  return { killOne, expectAllToArrive }
}

test.each(Array.from({ length: KILLS / KILLS_TO_A_CLASS }, (_, seed) => seed))(
  `${KILLS_TO_A_CLASS} kills lose nothing that was acknowledged, and all reaches the teacher (seed %i)`,
  async (seed) => {
    const { killOne, expectAllToArrive } = await mortalClass(createRandom(seed))
    for (let kills = 0; kills < KILLS_TO_A_CLASS; kills++) await killOne()
    await expectAllToArrive()
  },
)

afterAll(() => {
  if (KILLS > KILLS_TO_A_CLASS) console.log(counts)
})
