// Which screen is showing, to whom, and in what language.
import { batch, effect, signal } from '@preact/signals'
import { Speakers } from '#engine/audio/speakers.ts'
import type { Game } from '#engine/game.ts'
import type { Host } from '#shared/bridge.ts'
import type { Overview } from '#shared/contract.ts'
import { describeFault } from '#shared/fault.ts'
import type { Language } from '#shared/language.ts'
import type { Launch, LaunchMistake } from '#shared/launch.ts'
import type { Grade } from '#shared/learning/grades.ts'
import { newPlayer, type Profile } from '#shared/station/player.ts'
import { RefusedError } from '#shared/station/trouble.ts'
import { language, systemLanguage } from '#ui/language.ts'
import type { OpenGame } from './open-game.ts'
import { readShortcut, type Shortcut } from './shortcut.ts'
import { StationClient } from './station-client.ts'
import type { Notice } from './trouble-messages.ts'
import { Visit, type Keep } from './visit.ts'

export type Screen =
  | { name: 'who' | 'new-player' | 'guest' | 'grown-ups' }
  | { name: 'shelf' | 'change-level' | 'stickers'; visit: Visit }
  | { name: 'game'; visit: Visit; game: Game; level: number | null }

const SHORTCUT_GRADE: Grade = '1'

export class Shell {
  readonly screen = signal<Screen>({ name: 'who' })
  readonly notices = signal<readonly Notice[]>([])
  readonly speakers = new Speakers()
  readonly openGame = signal<OpenGame | null>(null)
  readonly overview
  /** Chosen before anyone has signed in. It passes to a new player or a guest, and then lapses. */
  readonly #chosenLanguage = signal<Language | null>(null)
  #shortcut: Shortcut | null

  private constructor(
    readonly station: StationClient,
    overview: Overview,
    launch: Launch,
    mistakes: readonly LaunchMistake[],
  ) {
    this.overview = signal(overview)
    const { shortcut, notices } = readShortcut(launch, mistakes)
    this.#shortcut = shortcut
    this.notices.value = notices
    effect(() => {
      const profile = this.visit?.profile.value
      language.value =
        profile?.language ??
        this.#chosenLanguage.value ??
        launch.lang ??
        this.overview.value.settings.language ??
        systemLanguage
      this.speakers.muted.value = profile?.muted ?? false
    })
    if (launch.guest) this.playAsGuest(launch.grade ?? SHORTCUT_GRADE)
  }

  static async open(
    host: Host,
    given: { launch: Launch; mistakes: readonly LaunchMistake[] },
  ): Promise<Shell> {
    const station = new StationClient(host)
    return new Shell(station, await station.call('overview', null), given.launch, given.mistakes)
  }

  get visit(): Visit | null {
    const screen = this.screen.value
    return 'visit' in screen ? screen.visit : null
  }

  show(screen: Screen): void {
    this.screen.value = screen
  }

  tell(notice: Notice): void {
    if (!this.notices.peek().some(({ key }) => key === notice.key))
      this.notices.value = [...this.notices.peek(), notice]
  }

  /** Tells the child why the station refused. Anything else is a fault of ours, and goes to the log. */
  readonly report = (error: unknown): void => {
    if (error instanceof RefusedError) return this.tell({ key: error.refusal })
    console.error(error)
    this.station.call('reportFault', describeFault(error)).catch(() => {})
  }

  readonly refresh = async (): Promise<void> => {
    this.overview.value = await this.station.call('overview', null)
  }

  setLanguage(chosen: Language): void {
    if (this.visit) this.visit.changeProfile({ language: chosen })
    else this.#chosenLanguage.value = chosen
  }

  async playAs(id: string): Promise<void> {
    try {
      this.#begin(new Visit(await this.station.call('loadPlayer', { id }), this.#keep), 'who')
    } catch (error) {
      this.report(error)
      await this.refresh()
    }
  }

  async addPlayer(details: Omit<Profile, 'language' | 'muted'>): Promise<void> {
    const player = await this.station.call('createPlayer', {
      ...details,
      language: this.#chosenLanguage.peek(),
      muted: false,
    })
    await this.refresh()
    this.#begin(new Visit(player, this.#keep), 'new-player')
  }

  playAsGuest(grade: Grade): void {
    const profile: Profile = {
      name: 'guest',
      picture: 'owl',
      grade,
      focus: 'mixed',
      language: this.#chosenLanguage.peek(),
      muted: false,
    }
    this.#begin(new Visit(newPlayer(crypto.randomUUID(), profile), null), this.screen.peek().name)
  }

  endVisit(): void {
    batch(() => {
      this.#chosenLanguage.value = null
      this.show({ name: 'who' })
    })
  }

  readonly #keep: Keep = (name, input) => {
    this.station.call(name, input).catch(this.report)
  }

  /** Of two children who tap at once, the first gets the visit. */
  #begin(visit: Visit, from: Screen['name']): void {
    if (this.screen.peek().name !== from) return
    this.show(this.#shortcut ? { name: 'game', visit, ...this.#shortcut } : { name: 'shelf', visit })
    this.#shortcut = null
  }
}
