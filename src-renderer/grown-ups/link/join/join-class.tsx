// Joining a class, by a code that is typed or pasted, or by the link that opened the page.
import './join-class.css'
import { ArrowLeft, ClipboardPaste } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useKeys } from '#ui/use-keys.ts'
import { Gate } from '../../gate.tsx'
import type { ShellServices } from '../../shell-services.ts'
import { causeName, causeText, remedyFor } from '../causes.ts'
import { CodeBoxes, CodeKeys } from './code-pad.tsx'
import { Joining } from './joining.ts'
import { joinMessages } from './messages.ts'
import { ADDRESS_KEYS, CODE_KEYS } from './typed.ts'

const t = translator(joinMessages)
const SLOW_MS = 6_000

interface Props {
  services: ShellServices
  link?: string | null
  asksFirst?: boolean
  /** More buttons, beside the title. */
  tools?: ComponentChildren
  /** Joined or not. */
  onDone: () => void
}

function Typing({ joining, tools, onDone }: Pick<Props, 'tools' | 'onDone'> & { joining: Joining }) {
  const isAddress = joining.step.value === 'address'
  const problem = joining.problem.value
  const title = t(isAddress ? 'address' : 'title')
  const back = () => (isAddress ? joining.show('code') : onDone())
  useKeys((key) => {
    if (joining.gate.value) return false
    if (key === 'Enter') joining.join()
    else if (key === 'Backspace') joining.erase()
    else if (key === 'Escape') back()
    else if (/^\S$/u.test(key)) joining.type(key)
    else return false
    return true
  })
  useEffect(() => {
    const pasted = ({ clipboardData }: ClipboardEvent) =>
      joining.paste(clipboardData?.getData('text/plain') ?? '')
    addEventListener('paste', pasted)
    return () => removeEventListener('paste', pasted)
  }, [])

  return (
    <Card label={title} class="join-card typing-code">
      <header>
        <Button class="round" data-on-request aria-label={t('back')} onPress={back}>
          <ArrowLeft />
        </Button>
        <h1>{title}</h1>
        <div data-quiet>
          {'clipboard' in navigator && (
            <Button class="round" aria-label={t('paste')} onPress={joining.readClipboard}>
              <ClipboardPaste />
            </Button>
          )}
          {tools}
        </div>
      </header>
      {isAddress ? (
        <p class="typed-address" role="textbox" aria-readonly="true" aria-label={title} dir="ltr" data-quiet>
          <span>{joining.address.value}</span>
        </p>
      ) : (
        <CodeBoxes code={joining.code.value} />
      )}
      {problem ? (
        <p key={problem} class="join-note" role="alert">
          {problem === 'bad-address' ? t('badAddress') : causeText(problem)}
        </p>
      ) : (
        <p class="join-note">{t(isAddress ? 'addressAbout' : 'about')}</p>
      )}
      <CodeKeys
        keys={isAddress ? ADDRESS_KEYS : CODE_KEYS}
        onType={joining.type}
        onErase={joining.erase}
        onDone={joining.join}
      />
    </Card>
  )
}

interface Told {
  title: string
  about: string
  journey: 'asked' | 'going' | 'stopped'
  children: ComponentChildren
}

function Telling({ title, about, journey, children }: Told) {
  return (
    <Card label={title} class="join-card telling">
      <div class="journey" data-journey={journey}>
        <Picture name="laptop" />
        <i />
        {journey === 'stopped' ? <Picture name="red-question-mark" /> : <i />}
        <i />
        <Picture name="school" />
      </div>
      <h1>{title}</h1>
      <p role="status">{about}</p>
      <div class="row">{children}</div>
    </Card>
  )
}

function Waiting({ onDone }: Pick<Props, 'onDone'>) {
  const [isSlow, setSlow] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS)
    return () => clearTimeout(timer)
  }, [])
  return (
    <Telling title={t('joining')} about={isSlow ? t('slow') : ''} journey="going">
      {isSlow && <Button onPress={onDone}>{t('back')}</Button>}
    </Telling>
  )
}

export function JoinClass({ services, link = null, asksFirst, tools, onDone }: Props) {
  const joining = useMemo(() => new Joining(services, link), [])
  useLayoutEffect(() => {
    joining.onJoined = onDone
    if (link && !asksFirst) joining.join()
    return () => void (joining.onJoined = null)
  }, [])
  const [step, problem, gate] = [joining.step.value, joining.problem.value, joining.gate.value]
  const cause = problem === null || problem === 'bad-address' ? 'failed' : problem
  return (
    <>
      <div class="joining" inert={gate !== null}>
        {(step === 'code' || step === 'address') && (
          <Typing joining={joining} tools={tools} onDone={onDone} />
        )}
        {step === 'waiting' && <Waiting onDone={onDone} />}
        {step === 'asking' && (
          <Telling title={t('ask')} about={t('askAbout')} journey="asked">
            <Button onPress={onDone}>{t('notNow')}</Button>
            <Button look="green" first onPress={joining.join}>
              {t('join')}
            </Button>
          </Telling>
        )}
        {step === 'failed' && (
          <Telling title={causeName(cause)} about={remedyFor(cause)} journey="stopped">
            <Button onPress={() => joining.show('code')}>{t('typeCode')}</Button>
            <Button look="green" first onPress={joining.join}>
              {t('again')}
            </Button>
          </Telling>
        )}
      </div>
      {gate && <Gate services={services} onDone={gate} />}
    </>
  )
}
