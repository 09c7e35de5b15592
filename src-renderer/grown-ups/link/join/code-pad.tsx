import { ArrowRight, Delete } from 'lucide-preact'
import { shortCodeLength } from '#shared/sync/codes.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { messages } from '#ui/messages.ts'
import { joinMessages } from './messages.ts'

const t = translator(joinMessages)
const ui = translator(messages)
const GROUP = 4
const USUAL_LENGTH = 16

/** A box for each character, in the groups in which the teacher's screen shows them. */
export function CodeBoxes({ code }: { code: string }) {
  const length = Math.max(code.length, shortCodeLength(code) ?? USUAL_LENGTH)
  const places = Array.from({ length }, (_, at) => at)
  return (
    <div
      class="code-boxes"
      style={{ '--length': length }}
      role="textbox"
      aria-readonly="true"
      aria-label={t('code')}
      dir="ltr"
      data-quiet
    >
      {places
        .filter((at) => at % GROUP === 0)
        .map((from) => (
          <span key={from}>
            {places.slice(from, from + GROUP).map((at) => (
              <b key={at} data-next={at === code.length || undefined}>
                {code[at]}
              </b>
            ))}
          </span>
        ))}
    </div>
  )
}

interface Props {
  keys: string
  onType: (key: string) => void
  onErase: () => void
  onDone: () => void
}

/** The digits come first, and Erase finishes their row. */
export function CodeKeys({ keys, onType, onErase, onDone }: Props) {
  const all = Array.from(keys, (key) => (
    <Button key={key} class="key" data-digit={/\d/.test(key) || undefined} onPress={() => onType(key)}>
      {key}
    </Button>
  ))
  return (
    <div class="code-keys" role="group" aria-label={ui('keyboard')} dir="ltr" data-quiet>
      {all.slice(0, 10)}
      <Button class="key wide" look="berry" aria-label={ui('backspace')} onPress={onErase}>
        <Delete />
      </Button>
      {all.slice(10)}
      <Button class="key wide go" look="green" aria-label={t('join')} onPress={onDone}>
        <ArrowRight />
      </Button>
    </div>
  )
}
