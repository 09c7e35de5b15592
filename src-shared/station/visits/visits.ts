// Who may play, and for how long. Time is counted as the page reports play, and never read from a clock.
import { withNewWork, type Input, type Output, type SignedIn, type Terms } from '../../contract.ts'
import type { Grade } from '../../learning/grades.ts'
import { withoutAnswers } from '../../learning/model/record.ts'
import { allowanceAfter, allowanceOn, REPORT_EVERY_SECONDS, type ClockReading } from './allowance.ts'
import { dayAt } from '../../documents/days.ts'
import { afterPlaying, type Moment } from '../../documents/activity-changes.ts'
import { writerFrom } from '../../documents/ids.ts'
import { newPlayer, playerOf, withEdits, type PlayerDocuments } from '../../documents/player-documents.ts'
import {
  cardOf,
  listingOf,
  USUAL_CHOICES,
  type Assignment,
  type GrownUpChoices,
  type Password,
  type Player,
  type Profile,
} from '../../documents/player.ts'
import { assignmentOf, checkDue, shelfFor, withItsSets } from '../coursework/work-set.ts'
import type { StationPorts } from '../ports.ts'
import type { Records } from '../storage/records.ts'
import { RefusedError } from '../trouble.ts'
import { UnusedPlayers } from '../players/unused-players.ts'
import { UseCounter } from './use-counter.ts'

/** After a longer break than this, whoever comes next is another child. */
const RESUMES_WITHIN_MS = 10 * 60_000

interface Current {
  player: string | null
  /** Those who have joined, or a class's members. */
  companions: Set<string>
  limitSeconds: number | null
  /** Less whatever a grown-up has added. */
  seconds: number
  games: Set<string>
  /** The one that is open. */
  game: string | null
  isCalled: boolean
  /** For a library's counts. */
  grade: Grade | null
  /** Null for a visit that cannot be resumed. */
  terms: Terms | null
  place: Input<'keepPlace'> | null
  countedAt: number
}

const signedIn = (player: Player): SignedIn => ({
  card: cardOf(listingOf(player)),
  profile: player.profile,
  learning: withoutAnswers(player.learning),
  games: player.games,
})

export class Visits {
  #current: Current | null = null
  #isAdmitted = false
  readonly #run: ClockReading['run']
  readonly #writers = new Map<string, string>()
  readonly #unused: UnusedPlayers
  readonly #counter: UseCounter

  constructor(
    private readonly records: Records,
    private readonly ports: StationPorts,
  ) {
    this.#run = { id: ports.secrets.randomId(), startedAt: ports.steadyNow() }
    this.#unused = new UnusedPlayers(records)
    this.#counter = new UseCounter(records, ports, writerFrom(this.#run.id))
  }

  get moment(): Moment {
    const now = this.ports.now()
    return { writer: writerFrom(this.#run.id), now, today: dayAt(now, this.ports.zoneMinutes()) }
  }

  /** Each child has a writer of their own, since two may yet turn out to be one, whose answers must add up. */
  momentFor(id: string): Moment {
    const writer = this.#writers.get(id) ?? writerFrom(this.ports.secrets.randomId())
    this.#writers.set(id, writer)
    return { ...this.moment, writer }
  }

  get #clock(): ClockReading {
    const now = this.ports.steadyNow()
    return { day: dayAt(now, this.ports.zoneMinutes()), now, run: this.#run }
  }

  /** The ways in. While a daily limit is set, Guest and a new player would be ways round it. */
  get doors(): Output<'overview'>['doors'] {
    const { settings, players } = this.records.station
    return {
      saved: settings.players !== 'guests',
      new: settings.players === 'anyone',
      guest: settings.players !== 'class-list' || players.length === 0,
      needGrownUp: players.some(
        ({ dailyMinutes }) => (this.records.policy.dailyMinutes ?? dailyMinutes) !== null,
      ),
    }
  }

  /** A grown-up lets one guest or new player in. */
  admit(): void {
    this.#isAdmitted = true
  }

  createPlayer(profile: Profile): { id: string } {
    const { secrets } = this.ports
    this.records.needRoomFor(1)
    this.#enterBy('new')
    const player = newPlayer(secrets.randomId(), secrets.randomId(), { ...profile, ...USUAL_CHOICES })
    this.records.putPlayer(withEdits(player, profile, this.ports.now()))
    return { id: player.id }
  }

  async begin({ id, password, grade }: Input<'beginVisit'>): Promise<Output<'beginVisit'>> {
    const { records, ports } = this
    this.#enterBy(id === null ? 'guest' : 'saved')
    const player = id === null ? null : await this.#recognise(id, password)
    const { settings, rotation } = records.station
    const turn = rotation?.waiting[0] === id ? rotation : null
    const minutes = turn?.minutes ?? settings.visitMinutes
    const { unfinished } = records.visits
    const resumed =
      unfinished?.player === id && Math.abs(ports.now() - unfinished.at) < RESUMES_WITHIN_MS
        ? unfinished
        : null
    const current: Current = {
      ...this.#untimed(),
      player: id,
      limitSeconds: minutes && minutes * 60,
      seconds: resumed?.seconds ?? 0,
      isCalled: turn !== null,
      grade: player?.profile.grade ?? grade ?? null,
    }
    this.#current = current
    if (!resumed) this.#counter.count({ visits: 1, seconds: 0 }, {}, current.grade)
    if (id !== null) this.#unused.markUsed(id)

    const limits = [minutes, player && this.#dailyMinutes(player.grownUpChoices)].filter(
      (limit) => typeof limit === 'number',
    )
    current.terms = {
      ...this.#untimedTerms(id === null ? null : await records.playerFile(id), turn?.assignment),
      secondsLeft: await this.#secondsLeft(),
      secondsInAll: limits.length > 0 ? Math.min(...limits) * 60 : null,
      game: turn?.game ?? null,
    }
    return { player: player && signedIn(player), terms: current.terms }
  }

  get isUnderWay(): boolean {
    return this.#current !== null
  }

  get signedIn(): { ids: string[]; game: string | null } {
    const { player, companions = [], game = null } = this.#current ?? {}
    return { ids: [...(player ? [player] : []), ...companions], game }
  }

  /** They have played at another station. */
  markUsed(id: string): void {
    this.#unused.markUsed(id)
  }

  async afresh(id: string): Promise<Output<'visitNow'>> {
    this.needSignedIn(id)
    const player = await this.records.player(id)
    const current = this.#current
    const inRotation = current?.isCalled && current.player === id ? this.records.station.rotation : null
    const terms = this.#workOf(await this.records.playerFile(id), inRotation?.assignment)
    if (current?.terms && current.player === id) current.terms = withNewWork(current.terms, terms)
    return { player: signedIn(player), terms }
  }

  /** A call that needs no PIN may write only to those who are playing. */
  needSignedIn(id: string): void {
    if (!this.#isSignedIn(id)) throw new RefusedError('not-signed-in')
  }

  #isSignedIn(id: string): boolean {
    return this.#current !== null && (this.#current.player === id || this.#current.companions.has(id))
  }

  keepPlace(place: Input<'keepPlace'>): void {
    if (this.#current) Object.assign(this.#current, { place, game: place.game })
  }

  /** The seconds that the page had not yet reported are counted now. */
  async resume(): Promise<Output<'resumeVisit'>> {
    const current = this.#current
    const { terms, place } = current ?? {}
    if (!current || !terms || !place) return (this.#current = null)
    // A page that starts again has forgotten who had joined.
    current.companions.clear()
    const unreported = Math.floor((this.ports.steadyNow() - current.countedAt) / 1000)
    await this.pass({ seconds: Math.max(0, Math.min(REPORT_EVERY_SECONDS, unreported)), game: place.game })
    const saved = current.player === null ? null : await this.records.player(current.player)
    const player = saved ? signedIn(saved) : place.guest
    // They may have gone further in a check since it began.
    const now = saved ? withNewWork(terms, (await this.afresh(saved.id)).terms) : terms
    return player && { player, place, terms: { ...now, secondsLeft: await this.#secondsLeft() } }
  }

  async join({ id, password }: Input<'joinVisit'>): Promise<Output<'joinVisit'>> {
    const current = this.#current
    if (!current) throw new RefusedError('not-signed-in')
    this.#enterBy('saved')
    const player = await this.#recognise(id, password)
    const secondsLeft = await this.#leftToday(id)
    if (secondsLeft !== null && secondsLeft <= 0) throw new RefusedError('no-time-left')
    current.companions.add(id)
    this.#unused.markUsed(id)
    return {
      player: signedIn(player),
      terms: { ...this.#untimedTerms(await this.records.playerFile(id)), secondsLeft },
    }
  }

  async beginClass(ids: readonly string[]): Promise<Output<'beginClass'>> {
    const present = await this.records.fromFiles(ids, (file) => ({
      player: signedIn(playerOf(file, this.records.station.classOf)),
      terms: this.#untimedTerms(file),
    }))
    const companions = new Set(present.map(({ player }) => player.card.id))
    this.#current = { ...this.#untimed(), companions }
    for (const id of companions) this.#unused.markUsed(id)
    return present
  }

  async pass({ seconds, game, companion }: Input<'passTime'>): Promise<void> {
    if (companion) {
      this.needSignedIn(companion)
      return this.#charge(companion, seconds, seconds)
    }
    const current = this.#current
    if (!current) return
    current.countedAt = this.ports.steadyNow()
    const use = game && { [game]: { visits: Number(!current.games.has(game)), seconds } }
    if (game) current.games.add(game)
    this.#counter.count({ visits: 0, seconds }, use || {}, current.grade)
    this.#unused.notePlay(this.#clock.day, seconds, (id) => this.#isSignedIn(id))
    await this.#spend(current, seconds, seconds)
  }

  /** From now, even if the time had run over. Gives the seconds left. */
  async extend(minutes: number): Promise<number | null> {
    const current = this.#current
    if (!current) return null
    await this.#spend(current, Math.min(0, (await this.#secondsLeft()) ?? 0) - minutes * 60, 0)
    return this.#secondsLeft()
  }

  end(): void {
    if (this.#current?.isCalled) this.callNext()
    this.#current = null
    this.#isAdmitted = false
    if (this.records.visits.unfinished) this.records.changeVisits({ unfinished: null })
  }

  /** With `later`, whoever was called goes to the back of the line. */
  callNext(later = false): void {
    const { rotation } = this.records.station
    if (!rotation) return
    const waiting = [...rotation.waiting.slice(1), ...(later ? rotation.waiting.slice(0, 1) : [])]
    this.records.changeStation({ rotation: rotation.waiting.length > 0 ? { ...rotation, waiting } : null })
  }

  #enterBy(door: 'saved' | 'new' | 'guest'): void {
    const { doors } = this
    if (!doors[door]) throw new RefusedError('not-offered')
    if (door !== 'saved' && doors.needGrownUp && !this.#isAdmitted) throw new RefusedError('needs-grown-up')
    this.#isAdmitted = false
  }

  async #recognise(id: string, password: Password | null): Promise<Player> {
    const player = await this.records.player(id)
    const isLocked = this.records.station.settings.picturePasswords && player.grownUpChoices.classId
    if (isLocked && String(password) !== String(player.grownUpChoices.password))
      throw new RefusedError('wrong-password')
    if (this.#dailyMinutes(player.grownUpChoices) === null) return player
    // A child with no time left plays none, and would never get past the date that the clock was set back from.
    await this.#charge(id, 0, 0)
    return player
  }

  /** `inTurn` is a rotation's, which comes before their own. */
  #workOf(player: PlayerDocuments | null, inTurn?: Assignment | null): Output<'visitNow'>['terms'] {
    const { records } = this
    if (!player) return { assignment: null, thinkingTime: false }
    return {
      ...withItsSets(records, inTurn ?? assignmentOf(records, player)?.assignment ?? null),
      ...checkDue(records, player),
      ...shelfFor(records, player),
      thinkingTime: player.details.values.thinkingTime,
    }
  }

  #untimedTerms(player: PlayerDocuments | null, inTurn?: Assignment | null): Terms {
    return { secondsLeft: null, secondsInAll: null, game: null, ...this.#workOf(player, inTurn) }
  }

  #untimed(): Current {
    const countedAt = this.ports.steadyNow()
    return {
      player: null,
      companions: new Set(),
      limitSeconds: null,
      seconds: 0,
      games: new Set(),
      game: null,
      isCalled: false,
      grade: null,
      terms: null,
      place: null,
      countedAt,
    }
  }

  #dailyMinutes({ dailyMinutes }: Pick<GrownUpChoices, 'dailyMinutes'>): number | null {
    return this.records.policy.dailyMinutes ?? dailyMinutes
  }

  async #leftToday(id: string): Promise<number | null> {
    const { details, allowance } = await this.records.playerFile(id)
    const minutes = this.#dailyMinutes(details.values)
    return minutes && minutes * 60 - allowanceOn(this.#clock, allowance).seconds
  }

  async #secondsLeft(): Promise<number | null> {
    const { limitSeconds = null, seconds = 0, player = null } = this.#current ?? {}
    const left = [
      limitSeconds && limitSeconds - seconds,
      player === null ? null : await this.#leftToday(player),
    ].filter((each) => each !== null)
    return left.length > 0 ? Math.min(...left) : null
  }

  async #spend(current: Current, seconds: number, played: number): Promise<void> {
    const { records } = this
    current.seconds += seconds
    if (current.limitSeconds !== null)
      records.changeVisits({
        unfinished: { player: current.player, seconds: current.seconds, at: this.ports.now() },
      })
    if (current.player !== null) await this.#charge(current.player, seconds, played)
  }

  async #charge(id: string, seconds: number, played: number): Promise<void> {
    const { records } = this
    await records.changePlayer(id, ({ allowance, activities }) => ({
      allowance: allowanceAfter(this.#clock, allowance, seconds),
      activities: afterPlaying(activities, played, this.momentFor(id)),
    }))
  }
}
