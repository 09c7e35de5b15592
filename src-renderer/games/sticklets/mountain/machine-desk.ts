// A child at a level's machines: which is open, what they have chosen, and how their tries have gone.
import { signal } from '@preact/signals'
import type { QuestionSource } from '#shared/learning/model/question-source.ts'
import { nextTaker, TaskTurn } from '#shared/learning/tasks/task-turn.ts'
import type { TaskVerdict } from '#shared/learning/tasks/task.ts'
import { formula, type Phrase } from '#shared/text/phrase.ts'
import type { Spot } from '../rules/land.ts'
import { beamOf, isSorter, totalOn } from '../rules/machines.ts'
import { isUsed } from '../rules/operating.ts'
import { obey } from '../rules/advance.ts'
import { distanceTo } from '../rules/aiming.ts'
import { replayOn } from '../rules/replay.ts'
import { newState, type GameEvent } from '../rules/state.ts'
import type { Trip } from '../trip.ts'
import type { Deal } from './deal.ts'
import { mountainMessages } from './messages.ts'

const { phrase } = mountainMessages
const TAP_TILES = 2
const MOST_STARS = 3

export class MachineDesk {
  /** The machine whose tray is showing, and the setting that is being chosen. */
  readonly open = signal<{ machine: number; setting: readonly number[]; remark: Phrase | null } | null>(null)
  /** By the machine that judges: a gate, a gap or a seesaw. A rewind does not bring a first try back. */
  readonly #turns = new Map<number, TaskTurn>()

  constructor(
    readonly trip: Trip,
    readonly deal: Deal,
    private readonly questions: QuestionSource,
    private readonly judged: (verdict: TaskVerdict) => void,
  ) {}

  /** One star fewer for each machine that took more than one try, down to one. */
  get mostStars(): number {
    return Math.max(1, MOST_STARS - [...this.#turns.values()].filter(({ misses }) => misses > 0).length)
  }

  /** A sorter is judged by its gate. */
  judgeOf(machine: number): number {
    const gate = this.deal.numbers.findIndex((each) => each.kind === 'number-gate' && each.sorter === machine)
    return gate < 0 ? machine : gate
  }

  isSolved(machine: number): boolean {
    const judge = this.trip.state.machines[this.judgeOf(machine)]
    return (
      judge !== undefined && (judge.isDone || (judge.kind === 'seesaw' && totalOn(judge) === judge.wants))
    )
  }

  /** It has not been set, or was set wrong. */
  needsSetting(machine: number): boolean {
    const { machines } = this.trip.state
    const own = machines[machine]
    if (!own || own.kind === 'number-gate' || this.isSolved(machine)) return false
    return !isSorter(own) || !own.setting || (machines[this.judgeOf(machine)]?.count ?? 0) > 0
  }

  turnAt(machine: number): TaskTurn {
    const judge = this.judgeOf(machine)
    const numbers = this.deal.numbers[judge]
    if (!numbers || numbers.kind === 'sorter') throw new RangeError('A hatch or splitter has no gate')
    const turn =
      this.#turns.get(judge) ?? new TaskTurn(numbers.task, this.#wordsFor(judge), nextTaker(this.questions))
    this.#turns.set(judge, turn)
    return turn
  }

  show(index: number, remark: Phrase | null = null): void {
    const gate = this.deal.numbers[index]
    const machine = gate?.kind === 'number-gate' ? gate.sorter : index
    const [own, numbers] = [this.trip.state.machines[machine], this.deal.numbers[machine]]
    if (!own || !numbers || this.isSolved(machine)) return
    const first =
      numbers.kind !== 'sorter' ? [] : numbers.bottoms[0] ? [0, numbers.bottoms[0]] : [0, own.crowd]
    this.trip.putAway()
    this.open.value = { machine, setting: own.setting ?? first, remark }
  }

  tap(point: Spot): void {
    const [nearest] = this.trip.state.machines
      .map((machine, index) => ({
        index,
        tiles: Math.min(
          ...[...machine.cells, ...(machine.kind === 'seesaw' ? beamOf(machine) : [])].map((cell) =>
            distanceTo(point, cell),
          ),
        ),
      }))
      .filter(({ tiles }) => tiles <= TAP_TILES)
      .sort((a, b) => a.tiles - b.tiles)
    if (nearest) this.show(nearest.index)
  }

  /** Returns whether there was a machine to see to. */
  showOrConfirm(): boolean {
    const next = this.trip.state.machines.findIndex((_, machine) => this.needsSetting(machine))
    if (this.open.peek()) this.confirm()
    else this.show(next)
    return next >= 0
  }

  choose(setting: readonly number[]): void {
    const open = this.open.peek()
    if (open) this.open.value = { ...open, setting }
  }

  close(): void {
    this.open.value = null
  }

  /** A sorter's answer is known only when its gate has counted. */
  confirm(): void {
    const { trip } = this
    const open = this.open.peek()
    const machine = open && trip.state.machines[open.machine]
    if (!open || !machine || !(isSorter(machine) ? open.setting[0] : open.setting.length)) return
    if (isUsed(machine)) this.#bringBackTo(open.machine)
    this.close()
    trip.use({ kind: 'set', machine: open.machine, setting: open.setting })
    if (!isSorter(machine)) this.#judge(open.machine, totalOn({ ...machine, setting: open.setting }))
    if (trip.level.solution.length === 0 || trip.state.tick > 0) trip.setGoing(true)
  }

  hear(event: GameEvent): void {
    if (event.kind === 'counted')
      this.#judge(event.machine, this.trip.state.machines[event.machine]?.count ?? 0)
  }

  #judge(machine: number, given: number): void {
    const turn = this.turnAt(machine)
    const verdict = turn.give(given)
    const kind = this.deal.numbers[machine]?.kind
    this.judged(verdict)
    if (verdict === 'right' || !kind || kind === 'sorter') return
    const values = { given: formula(turn.task.write(given)), isMore: String(verdict === 'too-much') }
    this.show(machine, phrase(`${kind}-missed`, values))
  }

  /** Everything else that has been done stays done, and the crowd waits at this machine again. */
  #bringBackTo(index: number): void {
    const { level, state } = this.trip
    const fresh = newState(level)
    for (const [machine, { setting }] of state.machines.entries())
      if (setting && machine !== index && this.isSolved(machine))
        obey(fresh, { kind: 'set', machine, setting })
    const tools = [...state.jobs, ...state.signs.map(({ job }) => job)]
    const waiting = replayOn(fresh, tools)
    this.trip.restart(waiting.lost === 0 ? { ...waiting, needed: level.needed } : fresh)
  }

  #wordsFor(judge: number): Phrase {
    const numbers = this.deal.numbers[judge]
    if (numbers?.kind === 'gap')
      return phrase('gapAsks', { length: formula(numbers.task.write(numbers.task.answer)) })
    if (numbers?.kind === 'seesaw') {
      const { math } = numbers.load
      return math === null ? phrase('seesawCounts') : phrase('seesawAsks', { sum: formula(math) })
    }
    if (numbers?.kind !== 'number-gate') return formula('')
    const { task, isDown, sorter } = numbers
    const { crowd = 0 } = this.deal.machines[sorter] ?? {}
    const own = this.deal.numbers[sorter]
    return phrase('gateAsks', {
      wants: task.isEquation
        ? phrase('xSticklets', { sum: formula(task.math ?? '') })
        : formula(task.math ?? String(task.answer)),
      isDown: String(isDown),
      isShare: String(own?.kind === 'sorter' && own.bottoms.length > 0),
      crowd,
    })
  }
}
