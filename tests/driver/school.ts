// Made-up pupils, whose records come from answering the product's own questions.
import { randomUUID } from 'node:crypto'
import { createQuestionSource } from '#shared/learning/model/question-source.ts'
import { emptyRecord, withAnswer } from '#shared/learning/model/record.ts'
import { PLAYER_PICTURES } from '#shared/pictures.ts'
import { createRandom } from '#shared/random.ts'
import { writeBackup } from '#shared/station/backup/backup-file.ts'
import { DAY_MS, dayAt, monthOf } from '#shared/documents/days.ts'
import { newPlayer } from '#shared/documents/player-documents.ts'
import { afterAnswer, afterPlaying } from '#shared/documents/activity-changes.ts'
import { writerFrom } from '#shared/documents/ids.ts'
import { NO_USE, withUse } from '#shared/station/visits/visits-file.ts'
import { give } from '../../scripts/content/desk.ts'
import { HABITS, knowing, lackingTables, withHabit } from '../../scripts/content/simulation/children.ts'
import { secrets } from '../../src-main/secrets.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'

const GIVEN =
  'Ada Ben Camila Dev Elif Femi Grace Hugo Imani José Kai Lena Mateo Nadia Omar Priya Quinn Rosa Sam Tariq Uma Víctor Wren Ximena Yusuf Zoë Amara Bo Cleo Diego'
const FAMILY =
  'Okafor Nguyen García Patel Kowalski Haddad Brown Fernández-Villanueva Ito Levi Mensah Novak Reyes Singh Tan Walsh Young'
const STATION = randomUUID()

/** Different for the first 510. */
export function nameAt(index) {
  const [given, family] = [GIVEN.split(' '), FAMILY.split(' ')]
  return { name: given[index % given.length], familyName: family[index % family.length] }
}

const PROFILE = {
  name: 'x',
  picture: 'fox',
  grade: '3',
  focus: 'mixed',
  language: null,
  muted: false,
  access: {},
}

/** One kind of child on the real tutor. `answer` gives so many answers from that time on, each with its time. */
export function learnerAt(seed) {
  const random = createRandom(seed)
  let [record, now] = [emptyRecord(), 0]
  const given = []
  const source = createQuestionSource({
    curriculum: MATH,
    learner: () => ({ ...PROFILE, record }),
    now: () => now,
    random,
    record(answer) {
      given.push({ answer, now })
      record = withAnswer(record, answer, now)
    },
  })
  const usual = knowing(() => 0.9 - (seed % 6) / 10, random)
  const child =
    [
      lackingTables([6, 7, 8], usual, random),
      withHabit(HABITS['smaller-from-larger'], usual),
      knowing(({ skill }) => (skill === 'add-within-1000' ? 0 : 0.9), random),
      knowing(() => 0, random),
    ][seed % 7] ?? usual
  function answer(count, from) {
    now = from
    for (let left = count; left > 0; left--) {
      const attempt = source.ask({ size: 'card' })
      const reply = child(attempt)
      now += reply.seconds * 1000
      give(attempt, reply.given)
    }
    return given.splice(0)
  }
  return { answer, random }
}

function played(seed, { days, answersADay }) {
  const [learner, player] = [learnerAt(seed), newPlayer(randomUUID(), randomUUID(), PROFILE)]
  const start = Date.now() - days * DAY_MS - answersADay * 30_000
  for (let day = 1; day <= days; day++) {
    // The app is started each morning.
    const writer = writerFrom(randomUUID())
    const count = day % 7 < 5 ? learner.random.int(1, 2 * answersADay) : 0
    for (const { answer, now } of learner.answer(count, start + day * DAY_MS)) {
      const moment = { writer, now, today: dayAt(now, 0) }
      player.activities = afterPlaying(afterAnswer(player.activities, answer, moment), 50, moment)
    }
  }
  return player
}

const PLACES = [
  { branch: 'Central', station: 'Story Corner' },
  { branch: 'Central', station: 'Window' },
  { branch: 'Riverside', station: 'Front Desk' },
]

function visitsOver(days) {
  const random = createRandom(days)
  let totals = {}
  for (let ago = days; ago >= 0; ago--) {
    const [day, at] = [dayAt(Date.now(), 0) - ago, ago % PLACES.length]
    const use = (most) =>
      (({ visits }) => ({ visits, seconds: visits * 700 }))({ visits: random.int(1, most) })
    const games = { 'number-worms': use(9), sticklets: use(8), 'book-quest': use(6) }
    const seconds = Object.values(games).reduce((sum, game) => sum + game.seconds, 0)
    const all = { visits: random.int(9, 18), seconds }
    const apart = { ages: { [4 + 2 * random.int(0, 4)]: all }, hours: { [random.int(9, 18)]: all } }
    totals = withUse(totals, `${STATION}${at}`, day, { ...all, games, place: PLACES[at] })
    totals = withUse(totals, `${STATION}-`, monthOf(day), { ...NO_USE, games: {}, ...apart })
  }
  return totals
}

/** The text of a backup. With a `classSize` of 0 there are no classes. Past `histories` pupils, records are used again, since a year's takes a while to play. */
export function schoolBackup(
  { pupils, classSize = 30, days, answersADay = 6, histories = pupils },
  hashes = secrets,
) {
  const classIds = Array.from({ length: classSize && Math.ceil(pupils / classSize) }, () => randomUUID())
  const classes = Object.fromEntries(
    classIds.map((id, index) => [
      id,
      { values: { name: `Room ${index + 1}`, assignment: null }, stamps: {} },
    ]),
  )
  const records = Array.from({ length: histories }, (_, seed) => played(seed, { days, answersADay }))
  const players = Array.from({ length: pupils }, (_, index) => {
    const [player, { name, familyName }] = [records[index % histories], nameAt(index)]
    return {
      ...player,
      id: randomUUID(),
      details: {
        stamps: {},
        values: {
          ...player.details.values,
          name,
          familyName,
          picture: PLAYER_PICTURES[index % PLAYER_PICTURES.length],
          classId: classIds[Math.floor(index / classSize)] ?? null,
        },
      },
    }
  })
  const totals = visitsOver(days)
  return writeBackup(
    { madeAt: Date.now(), settings: null, classes, players, deletions: {}, highScores: [], totals },
    hashes,
  )
}
