// What a device tells the live view: who is here, and how they are getting on. It is small, so it goes at every answer.
import { daysOf, recordOf } from '../../documents/activity-views.ts'
import { latestNotes } from '../../documents/notes.ts'
import { isGuessing } from '../../learning/model/effort.ts'
import { statusOf } from '../../learning/model/mastery.ts'
import type { LearnerRecord } from '../../learning/model/record.ts'
import { LIVE_ANSWERS, type Sitting } from '../link-calls.ts'
import type { Joined } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import type { Database } from '../protocol/database.ts'
import { Revisions } from '../revisions.ts'
import { IDS, MOST_SITTINGS, PRESENCE, TOTALS } from '../sealed/contents.ts'
import { enclose } from '../sealed/envelopes.ts'
import { TIMINGS } from '../timings.ts'

/** A run of misses needs a teacher now, though a report would want more evidence. */
const RUN_OF_MISSES = { of: 5, misses: 4 }

function stuckOn(answers: Sitting['answers'], { skills }: LearnerRecord): string | null {
  const misses = answers.slice(-RUN_OF_MISSES.of).filter(({ right }) => !right)
  const stuck = misses.findLast(({ skill }) => statusOf(skills[skill]) === 'needs-help')
  return (stuck ?? (misses.length >= RUN_OF_MISSES.misses ? misses.at(-1) : undefined))?.skill ?? null
}

export class Presence {
  readonly #revisions = new Revisions()
  /** By the id that they have on this device. */
  #sittings = new Map<string, Sitting>()
  #lastChild: string | null = null
  #idleSince: number | null = null
  #isNews = true
  #toldAt = -Infinity
  #totals: { sent: object | null; at: number } = { sent: null, at: -Infinity }

  constructor(
    private readonly station: LinkedStation,
    private readonly entry: Entry<Joined>,
    private readonly wake: () => void,
  ) {}

  /** `children` gives the class's id for each id here. */
  seat(children: ReadonlyMap<string, string>, game: string | null): void {
    const before = this.#sittings
    const isSame = (id: string) => before.get(id)?.game === game
    if (children.size === before.size && [...children.keys()].every(isSame)) return
    const fresh = { answers: [], stuckOn: null, isGuessing: false, idleSeconds: 0, rightToday: 0 }
    this.#sittings = new Map(
      Array.from(children, ([id, child]) => [id, { ...fresh, ...before.get(id), child, game }]),
    )
    this.#lastChild = [...children.values()][0] ?? this.#lastChild
    this.noteIdle(0)
  }

  noteIdle(seconds: number): void {
    this.#idleSince = seconds > 0 ? this.station.ports.steadyNow() - seconds * 1000 : null
    this.#isNews = true
    this.wake()
  }

  /** In a turn, once it has been recorded. */
  async answered(
    id: string,
    { skill, question, given, expected, right, misconception }: Sitting['answers'][number],
  ): Promise<void> {
    const sitting = this.#sittings.get(id)
    if (!sitting) return
    const { records, visits } = this.station
    const { activities } = await records.playerFile(id)
    const answers = [...sitting.answers, { skill, question, given, expected, right, misconception }].slice(
      -LIVE_ANSWERS,
    )
    const subjects = [...new Set(['recent', ...answers.map((answer) => answer.skill)])]
    const record = recordOf({ known: latestNotes(Object.values(activities), subjects) })
    const guessing = isGuessing(record.recent)
    this.#sittings.set(id, {
      ...sitting,
      answers,
      isGuessing: guessing,
      stuckOn: guessing ? null : stuckOn(answers, record),
      rightToday: daysOf(activities)[visits.moment.today]?.[1] ?? 0,
    })
    this.noteIdle(0)
  }

  /** The teacher may have missed what was last said. */
  sayAgain(): void {
    this.#isNews = true
  }

  readonly tell = async (database: Database): Promise<number> => {
    const { ports, network, visits } = this.station
    const { least, playing, resting } = TIMINGS.presence
    const now = ports.steadyNow()
    const wait =
      (this.#isNews ? least : this.#sittings.size > 0 ? playing : resting) - Math.abs(now - this.#toldAt)
    if (wait > 0) return wait
    this.#isNews = false
    this.#toldAt = now
    const idleSeconds = Math.max(0, Math.round((now - (this.#idleSince ?? now)) / 1000))
    const { seat, keys } = this.entry.value
    const isTold = await this.#revisions.tryToOverwrite(database, [
      enclose(network, { database: database.name, keys }, IDS.presence(seat), PRESENCE, {
        at: ports.now(),
        run: visits.moment.writer,
        sittings: [...this.#sittings.values()]
          .slice(0, MOST_SITTINGS)
          .map((sitting) => ({ ...sitting, idleSeconds })),
        lastChild: this.#lastChild,
      }),
    ])
    // Copies of one disk write to the same document.
    this.#isNews ||= !isTold
    return 0
  }

  /** A library's counts of visits, between visits. */
  readonly sendTotals = async (database: Database): Promise<number> => {
    const { ports, network, records, visits } = this.station
    const { totals } = records.visits
    const { seat, keys, classId } = this.entry.value
    const isNews = classId === null && totals !== this.#totals.sent && Object.keys(totals).length > 0
    if (!isNews || visits.isUnderWay) return Infinity
    const wait = TIMINGS.totals - Math.abs(ports.steadyNow() - this.#totals.at)
    if (wait > 0) return wait
    await this.#revisions.overwrite(database, [
      enclose(network, { database: database.name, keys }, IDS.totals(seat), TOTALS, { totals }),
    ])
    this.#totals = { sent: totals, at: ports.steadyNow() }
    return Infinity
  }
}
