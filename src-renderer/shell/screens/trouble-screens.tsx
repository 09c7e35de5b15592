// Calm screens for when there is nothing that a child can do.
import './visit-screens.css'
import type { ComponentChildren } from 'preact'
import { useEffect } from 'preact/hooks'
import type { PictureName } from '#shared/pictures.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { ProgressBar } from '#ui/progress-bar.tsx'
import { HoldButton } from '../../grown-ups/hold-button.tsx'
import { Garden } from './backdrop.tsx'
import { useNavigation, useSession } from '../shell.ts'
import { troubleMessages } from '../messages.ts'

const t = translator(troubleMessages)

function Calm({
  picture,
  title,
  children,
}: {
  picture: PictureName
  title: string
  children?: ComponentChildren
}) {
  return (
    <>
      <Garden />
      <main class="screen farewell">
        <section class="card">
          <h1>
            <Picture name={picture} /> {title}
          </h1>
          {children}
        </section>
      </main>
    </>
  )
}

export const CannotStart = () => (
  <Calm picture="teddy-bear" title={t('askGrownUp')}>
    <p role="alert">{t('cannot-start')}</p>
  </Calm>
)

export const Migrating = ({ done, all }: { done: number; all: number }) => (
  <Calm picture="books" title={t('migrating')}>
    <ProgressBar label={t('migrating')} done={done} all={all} />
    <p>{t('migrated', { done, all })}</p>
  </Calm>
)

export const InAnotherTab = () => (
  <Calm picture="books" title={t('otherTab')}>
    <Button class="big" look="green" first onPress={() => location.reload()}>
      {t('playHere')}
    </Button>
  </Calm>
)

/** After a run of crashes. Nobody may come, so in a while it tries again by itself. */
export function AskAGrownUp({ retryMs }: { retryMs: number }) {
  const navigation = useNavigation()
  const session = useSession()
  const isAtGate = navigation.gate.value !== null
  useEffect(() => {
    const timer = isAtGate ? undefined : setTimeout(() => session.endVisit(), retryMs)
    return () => clearTimeout(timer)
  }, [isAtGate])
  return (
    <Calm picture="teddy-bear" title={t('askGrownUp')}>
      <p>{t('needsRest')}</p>
      <HoldButton onHeld={() => session.openGrownUps()} />
    </Calm>
  )
}
