// Which screen is showing, and what lies over it.
import { computed, signal } from '@preact/signals'
import type { Game } from '#engine/game.ts'
import { CATALOG } from '../../games/catalog.ts'
import { ClassVisit } from '../session/class-visit.ts'
import type { StationClient } from '../session/station-client.ts'
import type { Visit } from '../session/visit.ts'
import type { OpenGame, Screen } from './screen.ts'

export class Navigation {
  readonly screen
  readonly openGame = signal<OpenGame | null>(null)
  readonly choosing = signal<'access' | 'language' | null>(null)
  /** Set while a grown-up is being asked for the PIN, to what happens once they give it. */
  readonly gate = signal<{ onOpen: () => void } | null>(null)
  /** The class whose list is showing. It stays from one pupil to the next. */
  readonly listedClass = signal<string | null | undefined>(undefined)
  readonly games = computed(() =>
    CATALOG.filter(({ id }) => !this.station.overview.value.settings.gamesOff.includes(id)),
  )

  constructor(private readonly station: StationClient) {
    const { idle } = station.overview.peek().settings
    this.screen = signal<Screen>({ name: this.needsSetUp ? 'set-up' : idle === 'wipe' ? 'attract' : 'who' })
    this.screen.subscribe(() => (this.choosing.value = null))
  }

  /** One that is joining a class takes its settings from the teacher. */
  get needsSetUp(): boolean {
    const { settings, isLinked } = this.station.overview.peek()
    return settings.mode === null && !isLinked
  }

  get visit(): Visit | null {
    const screen = this.screen.value
    return 'visit' in screen ? screen.visit : null
  }

  /** A rotation offers its one game, even one that is otherwise off. */
  gamesFor({ terms }: Visit): readonly Game[] {
    const set = CATALOG.filter(({ id }) => id === terms.game)
    return set.length > 0 ? set : this.games.value
  }

  show(screen: Screen): void {
    this.reportSeatsTime()
    this.screen.value = screen
  }

  /** A class has no one player, so a game that cannot take turns first asks who will play. */
  open(visit: Visit, game: Game): void {
    this.show(
      visit instanceof ClassVisit && game.together === 'side-by-side'
        ? { name: 'gather', visit, game }
        : { name: 'game', visit, game, level: null },
    )
  }

  /** For one task. The gate is shut again behind it. */
  withGrownUp(task: () => Promise<void>): void {
    const { report, send } = this.station
    this.gate.value = {
      onOpen: () =>
        void task()
          .catch(report)
          .finally(() => send('lock', null)),
    }
  }

  reportSeatsTime(): void {
    const screen = this.screen.peek()
    if (screen.name === 'game') for (const { clock } of screen.seats ?? []) clock.flush()
  }
}
