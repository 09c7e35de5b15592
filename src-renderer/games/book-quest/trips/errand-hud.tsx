import './errand.css'
import { Bell, Check, Coins, Footprints, Scale, Undo2 } from 'lucide-preact'
import type { ReadonlySignal, Signal } from '@preact/signals'
import { Dots, PiecePicker, Stepper } from '#quiz/tasks/task-controls.tsx'
import { TaskTray } from '#quiz/tasks/task-tray.tsx'
import { inWords, Typeset } from '#quiz/typeset.tsx'
import type { Point } from '#engine/gestures.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { trayMessages } from '#shared/learning/tasks/messages.ts'
import { coinName } from '#shared/learning/tasks/prices.ts'
import { LAST_COUNTING_GRADE } from '#shared/learning/tasks/task.ts'
import { formula, type Phrase } from '#shared/text/phrase.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useMeasured } from '#ui/screen-size.ts'
import { useKeys } from '#ui/use-keys.ts'
import { MOST, ROUNDS, type Errand } from './errand.ts'
import { errandMessages } from './messages.ts'

const t = translator(errandMessages)
const ICONS = { carry: Check, pay: Coins, clock: Bell, stones: Footprints, weigh: Scale }

export interface PlacedLabel extends Point {
  text: string
  pixels: number
  onPlate: boolean
}

function controlsOf(errand: Errand) {
  const { round, value, chosen } = errand
  const step = (size: number) => (by: number) => errand.setValue(value + by * size)
  switch (round.kind) {
    case 'carry':
      return (
        <Stepper canGoDown={value > 0} canGoUp={value < MOST.carried} onStep={step(1)}>
          {value}
        </Stepper>
      )
    case 'stones':
      return (
        <Stepper
          name={t('hop')}
          canGoDown={value > 0}
          canGoUp={value < round.task.labels.length - 1}
          onStep={step(1)}
        >
          <Picture name="running-shoe" />
        </Stepper>
      )
    case 'clock':
      return (['shortHand', 'longHand'] as const).slice(0, round.task.notch < 60 ? 2 : 1).map((hand) => (
        <Stepper
          key={hand}
          name={t(hand)}
          canGoDown
          canGoUp
          onStep={step(hand === 'shortHand' ? 60 : round.task.notch)}
        >
          <i class="clock-hand" data-hand={hand} /> <small>{t(hand)}</small>
        </Stepper>
      ))
    case 'pay':
      return (
        <div class="task-pieces">
          {round.task.coins.map((cents) => (
            <Button
              key={cents}
              class="round coin"
              data-cents={cents}
              data-scan
              aria-label={inWords(formula(coinName(cents)))}
              onPress={() => errand.choose([...chosen, cents])}
            >
              {coinName(cents).replace('.00', '')}
            </Button>
          ))}
          <Button
            class="round"
            look="blue"
            aria-label={t('takeBack')}
            onPress={() => errand.choose(chosen.slice(0, -1))}
          >
            <Undo2 />
          </Button>
        </div>
      )
    case 'weigh':
      return (
        <PiecePicker
          pieces={round.balance.pieces}
          write={round.task.write}
          chosen={chosen}
          starred={(errand.now.turn.showsAnswer && round.balance.ways[0]) || []}
          withDots={errand.now.grade <= LAST_COUNTING_GRADE}
          look="weight"
          onChange={(places) => errand.choose(places)}
        />
      )
  }
}

function remarkOn({ round, given, now: { turn }, done }: Errand): Phrase | null {
  if (given === null) return null
  if (turn.verdict === 'right') return errandMessages.phrase('thanks', { done })
  return errandMessages.phrase(`${round.kind}Missed`, {
    given: formula(round.task.write(given)),
    isMore: String(turn.verdict === 'too-much'),
  })
}

function answerTo({ round }: Errand): Phrase {
  const { answer, write } = round.task
  if (round.kind === 'stones') return errandMessages.phrase('hopsFromStart', { hops: answer })
  return round.kind === 'weigh'
    ? trayMessages.phrase('useThese')
    : trayMessages.phrase('answerIs', { answer: formula(write(answer)) })
}

interface Props {
  /** Wrapped afresh at each change. */
  latest: ReadonlySignal<{ errand: Errand } | null>
  labels: ReadonlySignal<readonly PlacedLabel[]>
  trayPixels: Signal<number>
  onTap: (at: Point) => void
  onClose: () => void
}

const Labels = ({ labels }: Pick<Props, 'labels'>) => (
  <>
    {labels.value.map(({ x, y, text, pixels, onPlate }, index) => (
      <span
        key={index}
        class="errand-label"
        data-plate={onPlate || undefined}
        style={{ translate: `calc(${x}px - 50%) calc(${y}px - 50%)`, fontSize: `${pixels}px` }}
      >
        <Typeset text={formula(text)} />
      </span>
    ))}
  </>
)

export function ErrandHud({ latest, labels, trayPixels, onTap, onClose }: Props) {
  const errand = latest.value?.errand
  const foot = useMeasured(({ height }) => (trayPixels.value = height))
  useKeys((key) => key === 'Enter' && !foot.current?.closest('[inert]') && (errand?.handIn(), true))
  if (!errand) return null
  const { round, done, now } = errand
  const Icon = ICONS[round.kind]
  const isCounted =
    now.grade <= LAST_COUNTING_GRADE &&
    (round.kind === 'pay' || (round.kind === 'carry' && round.task.math === null))
  return (
    <div class="errand" data-stage={errand.stage}>
      <div
        class="errand-world"
        aria-hidden="true"
        onPointerUp={({ clientX: x, clientY: y }) => onTap({ x, y })}
      >
        <Labels labels={labels} />
      </div>
      <p class="errand-rounds" role="img" aria-label={t('rounds', { done, all: ROUNDS })} data-quiet>
        {run(0, ROUNDS).map((each) => (
          <Picture key={`${each} ${each < done}`} name="star" class={each < done ? '' : 'to-come'} />
        ))}
      </p>
      <div ref={foot}>
        <TaskTray turn={now.turn} remark={remarkOn(errand)} answer={answerTo(errand)} onClose={onClose}>
          {isCounted && (
            <span class="wanted-dots">
              {round.task.answer} <Dots count={round.task.answer} />
            </span>
          )}
          {controlsOf(errand)}
          <Button look="green" class="task-done" data-scan first onPress={() => errand.handIn()}>
            <Icon /> {t(`${round.kind}Done`)}
          </Button>
        </TaskTray>
      </div>
    </div>
  )
}
