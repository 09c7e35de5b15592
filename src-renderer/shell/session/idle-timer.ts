// Once a second: counts a visit's time, and does what the station has been told to do when nobody is there.
import { signal } from '@preact/signals'
import type { Navigation } from '../navigation/navigation.ts'
import type { GameScreen, Screen } from '../navigation/screen.ts'
import { isClassPaused } from './class-pause.ts'
import { ClassVisit } from './class-visit.ts'
import type { Notices } from './notices.ts'
import type { Session } from './session.ts'
import type { StationClient } from './station-client.ts'

export const IDLE_SECONDS = { pause: 120, classList: 180, ask: 90, wipe: 110, betweenVisits: 60 }
/** A longer gap between two looks is the computer asleep, which is nobody's time. */
const LONGEST_STEP = 2

export class IdleTimer {
  /** Set while the child is being asked whether they are still there. */
  readonly secondsToWipe = signal<number | null>(null)
  #idle = 0
  #untouched = 0
  #lookedAt = performance.now()

  constructor(
    private readonly station: StationClient,
    private readonly navigation: Navigation,
    private readonly session: Session,
    private readonly notices: Notices,
  ) {
    for (const type of ['pointerdown', 'pointermove', 'keydown'])
      addEventListener(type, () => (this.#idle = this.#untouched = 0), { capture: true })
    navigation.screen.subscribe(() => this.stay())
    setInterval(() => this.#look(), 1000)
  }

  stay(): void {
    this.#idle = 0
    this.secondsToWipe.value = null
  }

  /** Between visits, an untouched screen is the station's chance to take an update. */
  #rest({ name }: Screen, seconds: number): void {
    this.#untouched = ['who', 'attract', 'set-up', 'troubled'].includes(name) ? this.#untouched + seconds : 0
    if (this.#untouched < IDLE_SECONDS.betweenVisits) return
    this.#untouched = 0
    this.station.send('rest', null)
  }

  /** A companion's own daily limit holds in someone else's visit too. */
  #timeCompanions({ visit, game, seats = [] }: GameScreen, seconds: number): void {
    const companions = seats.filter((seat) => seat !== visit)
    for (const { clock } of companions) clock.pass(seconds, game.id)
    const spent = companions.find(({ clock }) => clock.stage.peek() === 'over')
    if (!spent) return
    visit.seats = seats.filter((seat) => seat !== spent)
    this.navigation.show({ name: 'gather', visit, game })
    this.notices.tell({ key: 'no-time-left' })
  }

  #look(): void {
    const { station, navigation, session } = this
    const seconds = Math.min(LONGEST_STEP, (performance.now() - this.#lookedAt) / 1000)
    this.#lookedAt = performance.now()
    if (isClassPaused.peek()) return this.stay()
    const screen = navigation.screen.peek()
    this.#rest(screen, seconds)
    if (document.hidden || ['troubled', 'attract', 'grown-ups', 'set-up'].includes(screen.name)) return
    this.#idle += seconds

    const visit = 'visit' in screen && screen.name !== 'goodbye' ? screen.visit : null
    // A class may talk a question over for a long time.
    const idle = visit instanceof ClassVisit ? 'pause' : station.overview.peek().settings.idle
    if (visit && !navigation.gate.peek() && (idle !== 'pause' || this.#idle < IDLE_SECONDS.pause)) {
      visit.clock.pass(seconds, screen.name === 'game' ? screen.game.id : null)
      if (visit.clock.stage.peek() === 'over') {
        visit.clock.flush()
        return navigation.show({ name: 'goodbye', visit })
      }
      if (screen.name === 'game') this.#timeCompanions(screen, seconds)
    }

    const open = navigation.openGame.peek()
    if (!visit) {
      const isHome = screen.name === 'who' && !navigation.gate.peek()
      const leaves = idle === 'wipe' || (!isHome && (idle === 'class-list' || screen.name === 'goodbye'))
      if (leaves && this.#idle >= IDLE_SECONDS.betweenVisits)
        session.endVisit(idle === 'wipe' ? 'attract' : 'who')
    } else if (idle === 'wipe') {
      const isAsking = this.#idle >= IDLE_SECONDS.ask
      this.secondsToWipe.value = isAsking ? Math.ceil(IDLE_SECONDS.wipe - this.#idle) : null
      if (isAsking && open) open.paused.value = true
      if (this.#idle >= IDLE_SECONDS.wipe) session.endVisit('attract')
    } else if (idle === 'class-list' && this.#idle >= IDLE_SECONDS.classList) session.endVisit()
    else if (this.#idle >= IDLE_SECONDS.pause && open) open.paused.value = true
  }
}
