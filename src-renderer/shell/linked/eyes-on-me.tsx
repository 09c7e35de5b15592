import '../screens/screens.css'
import './covers.css'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { access } from '#engine/access.ts'
import { Lifetime } from '#engine/lifetime.ts'
import { translator } from '#ui/language.ts'
import { HoldButton } from '../../grown-ups/hold-button.tsx'
import type { Reader } from '../preferences/reader.ts'
import { Garden } from '../screens/backdrop.tsx'
import { useNavigation, useSession } from '../shell.ts'
import { LessonPicture } from './lesson-picture.tsx'
import { messages } from './messages.ts'

const t = translator(messages)

/** Screens hear keys on the window, and a button keeps hold of a finger that was already on it. */
function stopInput(): () => void {
  const lifetime = new Lifetime()
  document.addEventListener(
    'keydown',
    (event) => event.key !== 'Tab' && event.stopPropagation(),
    lifetime.listening,
  )
  document.addEventListener(
    'pointerup',
    (event) =>
      event.target instanceof Element && event.target.closest('[inert] button') && event.stopPropagation(),
    { ...lifetime.listening, capture: true },
  )
  return () => lifetime.end()
}

/** It covers the whole screen. Only the way to the gate can be pressed. */
export function EyesOnMe({ reader }: { reader: Reader }) {
  const session = useSession()
  const isAtGate = useNavigation().gate.value !== null
  useLayoutEffect(() => (isAtGate ? undefined : stopInput()), [isAtGate])
  useEffect(() => {
    // It is said even to a child who reads for themselves.
    if (!access.peek().readAloud) reader.readAll()
  }, [])
  return (
    <section class="class-pause" role="dialog" aria-label={t('eyesOnMe')} inert={isAtGate}>
      <Garden />
      <div class="corner-buttons" data-quiet>
        <HoldButton onHeld={() => session.openGrownUps()} />
      </div>
      <div class="words">
        <h1 data-announce>{t('eyesOnMe')}</h1>
        <p data-announce>{t('lookUp')}</p>
      </div>
      <LessonPicture />
    </section>
  )
}
