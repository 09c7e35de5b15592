// The machines where they stand. They are DOM, so that their numbers stay sharp.
import './machines.css'
import { ArrowBigDown, Check, X } from 'lucide-preact'
import { Dots } from '#quiz/tasks/task-controls.tsx'
import { Typeset } from '#quiz/typeset.tsx'
import { LAST_COUNTING_GRADE } from '#shared/learning/tasks/task.ts'
import { formula } from '#shared/text/phrase.ts'
import type { Climber } from '../parts.ts'
import { dropFrom } from '../rules/jobs.ts'
import type { Land } from '../rules/land.ts'
import { beamOf, SEESAW, totalOn, type Machine } from '../rules/machines.ts'
import type { Numbers } from './deal.ts'
import type { MachineDesk } from './machine-desk.ts'

/** Planks that are far too long are drawn only so much too long. */
const LONGEST_SHOWN = 1.35

interface Props<Kind extends Numbers['kind']> {
  machine: Machine
  numbers: Extract<Numbers, { kind: Kind }>
  /** What is being chosen for it just now. */
  chosen: readonly number[] | null
  isCounting: boolean
}

const Maths = ({ text }: { text: string }) => (
  <span>
    <Typeset text={formula(text)} />
  </span>
)

function Sorter({ machine, numbers, chosen }: Props<'sorter'>) {
  const [down, of] = chosen ?? machine.setting ?? []
  return (
    <>
      <i key={machine.count} class="trapdoor" data-working={machine.count > 0 || undefined} />
      <span class="machine-sign on-a-post" data-unset={!down || undefined}>
        <Maths text={!down ? '?' : numbers.bottoms.length > 0 ? `${down}/${of}` : String(down)} />
        <ArrowBigDown />
      </span>
    </>
  )
}

function Gate({ machine: { cells, count, isDone }, numbers: { task }, isCounting }: Props<'number-gate'>) {
  return (
    <>
      <i class="number-gate" style={{ '--tall': cells.length }} data-open={isDone || undefined} />
      <span class="machine-sign on-a-gate" data-done={isDone || undefined}>
        <Maths text={task.math ?? String(task.answer)} />
        {isCounting && <Dots count={task.answer} />}
        {count > 0 && (
          <b>
            {isDone ? <Check /> : <X />} {count}
          </b>
        )}
      </span>
    </>
  )
}

/** Those who count may watch the planks fill it. Older children find out when they lay them. */
function Gap({ machine, numbers: { task }, chosen, isCounting }: Props<'gap'>) {
  const { cells, pieces, wants, isDone } = machine
  const laid = (isCounting && chosen) || machine.setting || []
  const total = totalOn({ ...machine, setting: laid })
  return (
    <span class="plank-gap" style={{ '--wide': cells.length }}>
      <span
        class="planks"
        data-loose={!isDone || undefined}
        style={{ width: `${100 * Math.min(LONGEST_SHOWN, total / wants)}%` }}
      >
        {laid.map((place) => (
          <i key={place} style={{ flex: pieces[place] }}>
            <Maths text={task.write(pieces[place] ?? 0)} />
          </i>
        ))}
      </span>
      <span class="measure">
        <span class="machine-sign" data-done={isDone || undefined}>
          <Maths text={task.write(wants)} />
          {isCounting && <Dots count={wants} />}
        </span>
      </span>
    </span>
  )
}

function Seesaw({
  machine,
  numbers: { task, load },
  chosen,
  isCounting,
  land,
}: Props<'seesaw'> & { land: Land }) {
  const middle = beamOf(machine)[Math.floor(SEESAW.length / 2)]
  const deep = middle ? dropFrom(land, middle).cells.length : 0
  const { pieces, setting, wants, crowd, isDone } = machine
  const isTooHeavy = totalOn(machine) > wants
  return (
    <span
      class="seesaw"
      style={{ '--long': SEESAW.length, '--lift': SEESAW.lift, '--deep': deep }}
      data-level={isDone || undefined}
    >
      <i class="fulcrum" />
      <i class="seesaw-seat" />
      <i class="beam" key={isTooHeavy && String(setting)} data-too-heavy={isTooHeavy || undefined} />
      <span class="machine-sign load" data-done={isDone || undefined}>
        <Maths text={load.math ?? String(crowd)} />
        {isCounting && <Dots count={crowd} />}
      </span>
      <span class="pan">
        {(chosen ?? setting ?? []).map((place) => (
          <i key={place} data-balloon={(pieces[place] ?? 0) < 0 || undefined}>
            <Maths text={task.write(pieces[place] ?? 0)} />
          </i>
        ))}
      </span>
    </span>
  )
}

export function MachineViews({ desk, play }: { desk: MachineDesk; play: Pick<Climber, 'trip'> }) {
  const { state } = play.trip
  const open = desk.open.value
  function view(machine: Machine, index: number) {
    const numbers = desk.deal.numbers[index]
    const chosen = open?.machine === index ? open.setting : null
    const props = { machine, chosen, isCounting: desk.deal.grade <= LAST_COUNTING_GRADE }
    if (numbers?.kind === 'sorter') return <Sorter {...props} numbers={numbers} />
    if (numbers?.kind === 'number-gate') return <Gate {...props} numbers={numbers} />
    if (numbers?.kind === 'gap') return <Gap {...props} numbers={numbers} />
    return numbers && <Seesaw {...props} numbers={numbers} land={play.trip.level.land} />
  }
  return (
    <>
      {state.machines.map((machine, index) => (
        <span
          key={index}
          class="machine"
          data-kind={machine.kind}
          aria-hidden="true"
          style={{ '--x': machine.cells[0]?.x ?? 0, '--y': machine.cells[0]?.y ?? 0 }}
        >
          {view(machine, index)}
        </span>
      ))}
    </>
  )
}
