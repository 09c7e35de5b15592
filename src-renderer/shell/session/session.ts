// Who is playing: signing in, and leaving.
import { batch } from '@preact/signals'
import type { Game } from '#engine/game.ts'
import type { Password, PlayerCard, Profile } from '#shared/documents/player.ts'
import { GRADES, type Grade } from '#shared/learning/grades.ts'
import type { Reached } from '#shared/picture-code.ts'
import { RefusedError } from '#shared/station/trouble.ts'
import { loadMessages } from '#ui/language.ts'
import type { Navigation } from '../navigation/navigation.ts'
import type { Screen } from '../navigation/screen.ts'
import { withWork, type Shortcut } from '../navigation/shortcut.ts'
import type { Preferences } from '../preferences/preferences.ts'
import { ClassVisit } from './class-visit.ts'
import type { Notices } from './notices.ts'
import type { StationClient } from './station-client.ts'
import { guest, Visit } from './visit.ts'

export class Session {
  #isSigningIn = false
  #visitsEnded = 0

  constructor(
    private readonly station: StationClient,
    private readonly navigation: Navigation,
    private readonly preferences: Preferences,
    private readonly notices: Notices,
    /** Followed by the first child to sign in. */
    private shortcut: Shortcut | null,
  ) {}

  get offersCodes(): boolean {
    return this.station.overview.value.settings.mode === 'library'
  }

  openGrownUps(): void {
    this.navigation.gate.value = {
      onOpen: () => {
        this.endVisit()
        this.navigation.show({ name: 'grown-ups' })
      },
    }
  }

  comeInBy(door: 'new-player' | 'guest'): void {
    const { station, navigation } = this
    if (!station.overview.peek().doors.needGrownUp) return navigation.show({ name: door })
    navigation.withGrownUp(async () => {
      await station.call('admit', null)
      navigation.show({ name: door })
    })
  }

  pick(player: PlayerCard): void {
    if (this.station.overview.peek().settings.picturePasswords && player.classId)
      this.navigation.show({ name: 'password', player })
    else void this.playAs(player.id, null)
  }

  /** Resolves to false if the password was wrong. */
  playAs(id: string, password: Password | null): Promise<boolean> {
    const { call, send } = this.station
    return this.#signIn(async () => {
      const { player, terms } = await call('beginVisit', { id, password })
      if (player?.profile.language) await loadMessages(player.profile.language)
      return player && new Visit(player, withWork(terms), send)
    })
  }

  async playAsGuest(grade: Grade, reopened?: Reached): Promise<void> {
    const { call, send } = this.station
    await this.#signIn(async () => {
      const { terms } = await call('beginVisit', { id: null, password: null, grade })
      return new Visit(guest(grade, this.preferences.chosenLanguage.peek()), withWork(terms), send, {
        reopened,
      })
    })
  }

  async addPlayer(details: Omit<Profile, 'focus' | 'language' | 'muted' | 'access'>): Promise<void> {
    const { id } = await this.station.call('createPlayer', {
      ...details,
      focus: 'mixed',
      language: this.preferences.chosenLanguage.peek(),
      muted: false,
      access: {},
    })
    await this.station.refresh()
    await this.playAs(id, null)
  }

  async beginClass(ids: string[], game: Game): Promise<void> {
    const { call, send } = this.station
    const present = await this.#unlessEnded(call('beginClass', { ids }))
    if (!present) return
    const pupils = present.map(
      ({ player, terms }) => new Visit(player, withWork(terms), send, { isCompanion: true }),
    )
    // The youngest decides whether questions are read aloud.
    const grade = GRADES.find((each) => present.some(({ player }) => player.profile.grade === each))
    if (grade) this.navigation.open(new ClassVisit(pupils, grade, send), game)
    else this.endVisit()
  }

  /** A library's guest is first shown their picture code. */
  leave(visit: Visit): void {
    if (this.offersCodes && visit.isGuest && !(visit instanceof ClassVisit))
      this.navigation.show({ name: 'goodbye', visit })
    else this.endVisit()
  }

  endVisit(next: 'who' | 'attract' = 'who'): void {
    const { station, navigation } = this
    const { visit } = navigation
    // The station takes nothing for a child who has gone, and a game may save as it closes.
    if (visit) navigation.openGame.peek()?.close()
    visit?.clock.flush()
    navigation.reportSeatsTime()
    this.#visitsEnded++
    station.send('endVisit', null)
    station.refresh().catch(station.report)
    batch(() => {
      this.preferences.forget()
      navigation.gate.value = null
      if (visit) this.notices.clear()
      navigation.show({ name: navigation.needsSetUp ? 'set-up' : next })
    })
  }

  /** Null if the visit was ended while the station was still beginning it. */
  async #unlessEnded<Begun>(beginning: Promise<Begun>): Promise<Begun | null> {
    const before = this.#visitsEnded
    const begun = await beginning
    return before === this.#visitsEnded ? begun : null
  }

  /** Of two children who tap at once, the first gets the visit. */
  async #signIn(begin: () => Promise<Visit | null>): Promise<boolean> {
    if (this.#isSigningIn || this.navigation.visit) return true
    this.#isSigningIn = true
    try {
      const visit = await this.#unlessEnded(begin())
      if (visit) this.navigation.show(this.#firstScreenOf(visit))
      this.preferences.carryIntoVisit()
    } catch (error) {
      if (error instanceof RefusedError && error.refusal === 'wrong-password') return false
      this.station.report(error)
      await this.station.refresh()
    } finally {
      this.#isSigningIn = false
    }
    return true
  }

  #firstScreenOf(visit: Visit): Screen {
    const { secondsLeft, game: set } = visit.terms
    const games = this.navigation.gamesFor(visit)
    const { shortcut } = this
    this.shortcut = null
    if (secondsLeft !== null && secondsLeft <= 0) return { name: 'goodbye', visit }
    if (shortcut && games.includes(shortcut.game)) return { name: 'game', visit, ...shortcut }
    if (shortcut && !set) this.notices.tell({ key: 'game-off' })
    return games[0]?.id === set && games[0]
      ? { name: 'game', visit, game: games[0], level: null }
      : { name: 'shelf', visit }
  }
}
