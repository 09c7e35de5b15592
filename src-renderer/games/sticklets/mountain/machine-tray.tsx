import './machines.css'
import { ArrowBigDown, Check } from 'lucide-preact'
import { useEffect } from 'preact/hooks'
import { PiecePicker, Stepper } from '#quiz/tasks/task-controls.tsx'
import { TaskTray } from '#quiz/tasks/task-tray.tsx'
import { run } from '#shared/learning/math/numbers.ts'
import { trayMessages } from '#shared/learning/tasks/messages.ts'
import { waysToMake } from '#shared/learning/tasks/sums.ts'
import { LAST_COUNTING_GRADE } from '#shared/learning/tasks/task.ts'
import { formula } from '#shared/text/phrase.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import type { Camera } from '../camera.ts'
import { StickletPicture } from '../hud/drawings.tsx'
import { PointingHand } from '../hud/pointing-hand.tsx'
import type { Climber } from '../parts.ts'
import type { Machine } from '../rules/machines.ts'
import { piecesInUse } from '../rules/operating.ts'
import type { MachineDesk } from './machine-desk.ts'
import { MachinePicture } from './machine-pictures.tsx'
import { mountainMessages } from './messages.ts'

const t = translator(mountainMessages)
/** Past this grade the crowd is drawn in its groups only after a miss. */
const LAST_GRADE_WITH_A_PICTURE = 3

interface Props {
  desk: MachineDesk
  play: Pick<Climber, 'trip'>
}

export function MachineButtons({ desk, play }: Props) {
  const { state } = play.trip
  const settable = [...state.machines.entries()].filter(([, { kind }]) => kind !== 'number-gate')
  const [next] = settable.find(([index]) => desk.needsSetting(index)) ?? []
  return (
    <>
      {settable.map(([index, { kind }], place) => (
        <div key={index} class="tool-place" data-machine={index}>
          <Button
            class="tool"
            data-scan={desk.needsSetting(index) || undefined}
            aria-label={t('button', { name: t(kind), number: place + 1 })}
            disabled={desk.isSolved(index)}
            onPress={() => desk.show(index)}
          >
            <MachinePicture kind={kind} />
            {!desk.needsSetting(index) && (
              <b data-earned>
                <Check />
              </b>
            )}
          </Button>
          {index === next && <PointingHand from="above" />}
        </div>
      ))}
    </>
  )
}

/** The crowd in `of` equal groups, of which `down` go down. */
function Crowd({ crowd, down, of }: Record<'crowd' | 'down' | 'of', number>) {
  return (
    <div class="sorted-crowd" aria-hidden="true" data-groups={of < crowd || undefined}>
      {run(0, of).map((group) => (
        <span key={group} data-down={group < down || undefined}>
          {run(0, crowd / of).map((member) => (
            <StickletPicture key={member} pose={group < down ? 'cheering' : 'walking'} />
          ))}
          {group < down && <ArrowBigDown />}
        </span>
      ))}
    </div>
  )
}

interface SorterProps {
  machine: Machine
  bottoms: readonly number[]
  setting: readonly number[]
  showsCrowd: boolean
  onChange: (setting: readonly number[]) => void
}

function SorterControls({
  machine: { crowd },
  bottoms,
  setting: [down = 0, of = 1],
  showsCrowd,
  onChange,
}: SorterProps) {
  const place = bottoms.indexOf(of)
  function regroup(by: number): void {
    const groups = bottoms[place + by] ?? of
    onChange([Math.min(down, groups), groups])
  }
  return (
    <>
      <div class="share-dials" data-fraction={bottoms.length > 0 || undefined}>
        <Stepper
          name={t('down')}
          canGoDown={down > 0}
          canGoUp={down < of}
          onStep={(by) => onChange([down + by, of])}
        >
          {down}
        </Stepper>
        {bottoms.length > 0 && (
          <>
            <span class="share-of">{t('of')}</span>
            <Stepper
              name={t('groups')}
              canGoDown={place > 0}
              canGoUp={place < bottoms.length - 1}
              onStep={regroup}
            >
              {of}
            </Stepper>
          </>
        )}
      </div>
      {showsCrowd && <Crowd crowd={crowd} down={down} of={of} />}
    </>
  )
}

export function MachineTray({ desk, play, camera }: Props & { camera: Camera }) {
  const { state } = play.trip
  const open = desk.open.value
  const [machine, numbers] = [state.machines[open?.machine ?? -1], desk.deal.numbers[open?.machine ?? -1]]
  useEffect(() => {
    const cell = machine?.cells.at(Math.floor(machine.cells.length / 2))
    if (cell) camera.show({ x: cell.x + (machine?.kind === 'gap' ? 0 : 2), y: cell.y })
  }, [open?.machine])
  if (!open || !machine || !numbers || numbers.kind === 'number-gate') return null
  const { setting, remark } = open
  const { grade } = desk.deal
  const turn = desk.turnAt(open.machine)
  const taken = piecesInUse(state, open.machine)
  const [top, bottom] = numbers.way
  const isShare = numbers.kind === 'sorter' && numbers.bottoms.length > 0
  const answer =
    numbers.kind === 'sorter'
      ? mountainMessages.phrase('sendDown', { share: formula(isShare ? `${top}/${bottom}` : `${top}`) })
      : trayMessages.phrase('useThese')
  return (
    <TaskTray key={open.machine} turn={turn} remark={remark} answer={answer} onClose={() => desk.close()}>
      {numbers.kind === 'sorter' ? (
        <SorterControls
          machine={machine}
          bottoms={numbers.bottoms}
          setting={setting}
          showsCrowd={!isShare || grade <= LAST_GRADE_WITH_A_PICTURE || turn.misses > 0}
          onChange={(chosen) => desk.choose(chosen)}
        />
      ) : (
        <PiecePicker
          pieces={machine.pieces}
          write={numbers.task.write}
          chosen={setting}
          taken={taken}
          starred={(turn.showsAnswer && waysToMake(machine.wants, machine.pieces, taken)[0]) || []}
          withDots={grade <= LAST_COUNTING_GRADE}
          look={numbers.kind === 'gap' ? 'plank' : 'weight'}
          onChange={(chosen) => desk.choose(chosen)}
        />
      )}
      <Button look="green" class="task-done" data-scan first onPress={() => desk.confirm()}>
        <Check /> {t(`${numbers.kind}-done`)}
      </Button>
    </TaskTray>
  )
}
