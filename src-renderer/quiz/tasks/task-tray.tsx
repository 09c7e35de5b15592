// The controls for a task in a game's world. It keeps to the foot of the screen, so that the world stays in view.
import './task-tray.css'
import { X } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useRef } from 'preact/hooks'
import { trayMessages } from '#shared/learning/tasks/messages.ts'
import type { TaskTurn } from '#shared/learning/tasks/task-turn.ts'
import { joined, type Phrase } from '#shared/text/phrase.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useArrowFocus, useKeys } from '#ui/use-keys.ts'
import { bothLanguages, InClassLanguage } from '../both-languages.tsx'
import { inWords, Typeset } from '../typeset.tsx'

const t = translator(trayMessages)

interface Props {
  turn: TaskTurn
  /** What went wrong with the last try, or a cheer. */
  remark: Phrase | null
  /** Shown after a second miss. */
  answer: Phrase
  onClose: () => void
  children: ComponentChildren
}

export function TaskTray({ turn, remark, answer, onClose, children }: Props) {
  const tray = useRef<HTMLDivElement>(null)
  useArrowFocus(tray)
  useKeys((key) => key === 'Backspace' && (onClose(), true))
  const both = bothLanguages([turn.words])
  const isRight = turn.verdict === 'right'
  const help = turn.showsAnswer ? answer : turn.task.hint
  const said = remark && (isRight ? remark : joined([remark, help], ' '))
  return (
    <div class="task-tray" ref={tray} role="group" aria-label={inWords(turn.words)} data-interface>
      <div class="task-words">
        <p data-say={inWords(turn.words)} data-announce {...both.tap}>
          {turn.call && (
            <b>
              <Picture name={turn.call.child.picture} /> <bdi>{turn.call.child.name}</bdi>
            </b>
          )}
          <Typeset text={turn.words} />
          {both.sign}
          <InClassLanguage text={turn.words} />
        </p>
        {said && (
          <p
            key={turn.misses}
            class="task-remark"
            data-right={isRight || undefined}
            data-say={inWords(said)}
            data-announce
          >
            <Typeset text={said} />
          </p>
        )}
      </div>
      <div class="task-controls" data-quiet>
        {children}
        <Button class="round task-close" aria-label={t('close')} onPress={onClose}>
          <X />
        </Button>
      </div>
    </div>
  )
}
