// A quick check, from its first card to its thanks. The child is shown no score, and no clock.
import './quick-check.css'
import { ChevronsRight, Play } from 'lucide-preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import { access, isScanning } from '#engine/access.ts'
import { CardTools } from '#quiz/card/card-tools.tsx'
import { CardView } from '#quiz/card/card-view.tsx'
import { CloseButton } from '#quiz/card/close-button.tsx'
import { useCard } from '#quiz/card/use-card.ts'
import type { Terms } from '#shared/contract.ts'
import { CheckFlow } from '#shared/coursework/asking/check-flow.ts'
import { checkQuestions } from '#shared/coursework/asking/fixed-questions.ts'
import { checkMessages } from '#shared/coursework/messages.ts'
import { LONGEST_GIVEN } from '#shared/documents/check-result.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { say, translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { unpausedNow } from '../../session/class-pause.ts'
import type { Visit } from '../../session/visit.ts'
import { useSpeakers } from '../../shell.ts'

const t = translator(checkMessages)

const TICK_MS = 1_000
/** For a child who scans, or has been given thinking time. */
const EXTRA_TIME = 2

interface Props {
  visit: Visit
  check: NonNullable<Terms['check']>
  onDone: () => void
}

function Questions({ visit, check, onDone, onLeft }: Props & { onLeft: () => void }) {
  const speakers = useSpeakers()
  const seconds = useRef(check.seconds)
  const stretch = () => (isScanning.peek() || visit.terms.thinkingTime ? EXTRA_TIME : 1 / access.peek().speed)
  const send = (answer: { at: number; given: string; right: boolean } | null, isTimeUp = false) =>
    visit.answerCheck({
      check: check.id,
      answer,
      seconds: seconds.current,
      hadExtraTime: check.minutes !== null && stretch() > 1,
      isTimeUp,
    })
  const flow = useMemo(
    () =>
      new CheckFlow(checkQuestions(check, MATH), check.answered, (at, firstTry) =>
        send({
          at,
          given: firstTry ? say(firstTry.given).slice(0, LONGEST_GIVEN) : '',
          right: firstTry?.right ?? false,
        }),
      ),
    [],
  )
  const card = useCard(flow, (sound) => speakers.play(sound), onDone)
  visit.practising = flow
  useEffect(() => () => void (visit.practising = null), [visit])
  // By ticks, so that a laptop's sleep uses none of it.
  useEffect(() => {
    let last = unpausedNow()
    const timer = setInterval(() => {
      const now = unpausedNow()
      if (now !== last && !document.hidden) seconds.current++
      last = now
      if (!check.minutes || seconds.current < check.minutes * 60 * stretch()) return
      send(null, true)
      onDone()
    }, TICK_MS)
    return () => clearInterval(timer)
  }, [])
  const { isOver, at } = card.latest
  useEffect(() => {
    if (isOver) onDone()
  }, [isOver])

  function leave(): void {
    send(null)
    onLeft()
  }

  return (
    <CardView card={card} label={t('title')} afterSteps="" onEscape={leave}>
      <CloseButton onPress={leave} />
      <div class="prize">{t('number', { number: at + 1, of: check.minutes ? 0 : check.asked.length })}</div>
      <CardTools card={card} grade={visit.profile.value.grade}>
        <Button
          class="round"
          aria-label={t('pass')}
          disabled={!card.takesInput}
          onPress={() => card.take(() => flow.pass())}
        >
          <ChevronsRight />
        </Button>
      </CardTools>
    </CardView>
  )
}

export function QuickCheck({ visit, check: first, onDone }: Props) {
  const [check] = useState(first)
  const [stage, setStage] = useState<'ready' | 'asking' | 'over'>('ready')
  // The teacher may close it at any moment.
  const isOpen = visit.terms.check?.id === check.id
  if (stage === 'asking' && isOpen)
    return <Questions visit={visit} check={check} onDone={() => setStage('over')} onLeft={onDone} />
  const isOver = stage !== 'ready' || !isOpen
  const title = t(isOver ? 'over' : 'title')
  return (
    <Card label={title} class="check-card">
      {isOver && <Confetti />}
      <Picture name={isOver ? 'party-popper' : 'clipboard'} />
      <h2>{title}</h2>
      <p>{t(isOver ? 'thanks' : check.answered > 0 ? 'goOn' : 'about')}</p>
      <div class="row">
        {!isOver && <Button onPress={onDone}>{t('later')}</Button>}
        <Button
          key={stage}
          class="big"
          look="green"
          first
          onPress={isOver ? onDone : () => setStage('asking')}
        >
          <Play /> {t(isOver ? 'play' : 'start')}
        </Button>
      </div>
    </Card>
  )
}
