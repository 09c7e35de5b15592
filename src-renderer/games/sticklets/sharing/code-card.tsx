import './sharing.css'
import { ArrowLeft, Delete, Trash2 } from 'lucide-preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { ClosingCard } from '#ui/closing-card.tsx'
import { translator } from '#ui/language.ts'
import { useKeys } from '#ui/use-keys.ts'
import { sharingMessages } from '../workshop/messages.ts'
import { CODE_SIGNS, GROUP_LENGTH, groupsOf, readLevelCode, signsIn, type CodeReading } from './level-code.ts'

const t = translator(sharingMessages)
const GROUPS_SHOWN = 4

interface Props {
  /** What a link brought. */
  given: string | null
  onRead: (reading: Extract<CodeReading, { kind: 'good' }>) => void
  onClose: () => void
}

export function CodeCard({ given, onRead, onClose }: Props) {
  const [{ text, isWhole }, setEntry] = useState({ text: given ?? '', isWhole: given !== null })
  const reading = useMemo(() => readLevelCode(text), [text])
  const signs = reading.kind === 'too-long' ? '' : signsIn(text)
  // A slip stops the typing at its group, so that it is mended while the child still knows where they are.
  const upTo = reading.kind === 'mistyped' ? GROUP_LENGTH * (reading.group + 1) : Infinity
  const typed = (edit: (before: string) => string) =>
    setEntry({ text: edit(signs.slice(0, upTo)).slice(0, upTo), isWhole: false })
  const type = (sign: string) => typed((before) => before + sign)
  const rubOut = () => typed((before) => before.slice(0, -1))

  useEffect(() => {
    if (reading.kind === 'good') onRead(reading)
  }, [reading])
  useEffect(() => {
    const pasted = ({ clipboardData }: ClipboardEvent) =>
      setEntry({ text: clipboardData?.getData('text/plain') ?? '', isWhole: true })
    addEventListener('paste', pasted)
    return () => removeEventListener('paste', pasted)
  }, [])
  useKeys((key) => {
    if (key === 'Backspace') rubOut()
    else if (/^[\da-z]$/i.test(key)) type(signsIn(key))
    else return false
    return true
  })

  const groups = groupsOf(signs.slice(0, upTo))
  const boxes = [
    ...groups,
    ...(signs.length % GROUP_LENGTH === 0 && reading.kind === 'unfinished' ? [''] : []),
  ]
  const from = Math.max(0, boxes.length - GROUPS_SHOWN)
  const isFine = reading.kind === 'good' || (reading.kind === 'unfinished' && !isWhole)
  const trouble =
    reading.kind === 'mistyped'
      ? t(isWhole ? 'damaged' : 'mistyped', { group: reading.group + 1 })
      : reading.kind !== 'good' && t(reading.kind)
  return (
    <ClosingCard label={t('enter')} class="code-card" onClose={onClose}>
      <p role="status" data-trouble={!isFine || undefined}>
        {isFine ? t('typeIt') : trouble}
      </p>
      <ol class="code-groups" aria-label={t('code')} data-quiet style={{ counterReset: `group ${from}` }}>
        {boxes.slice(from).map((group, at) => (
          <li
            key={from + at}
            data-wrong={(reading.kind === 'mistyped' && reading.group === from + at) || undefined}
          >
            {group.padEnd(GROUP_LENGTH, '·')}
          </li>
        ))}
      </ol>
      <div class="level-code-keys" role="group" aria-label={t('keys')} data-quiet>
        {Array.from(CODE_SIGNS, (sign) => (
          <Button key={sign} onPress={() => type(sign)}>
            {sign}
          </Button>
        ))}
        <Button look="berry" aria-label={t('rubOut')} onPress={rubOut}>
          <Delete />
        </Button>
        <Button look="orange" aria-label={t('clear')} onPress={() => typed(() => '')}>
          <Trash2 />
        </Button>
        <Button look="plum" aria-label={t('back')} onPress={onClose}>
          <ArrowLeft />
        </Button>
      </div>
    </ClosingCard>
  )
}
