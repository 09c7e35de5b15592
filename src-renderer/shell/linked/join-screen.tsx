// The ways in to joining a class. The screen itself is loaded when it is shown.
import { useEffect, useState } from 'preact/hooks'
import { withMessages } from '#ui/language.ts'
import type { ShellServices } from '../../grown-ups/shell-services.ts'
import { Garden } from '../screens/backdrop.tsx'
import { LanguageButton } from '../screens/corner-buttons.tsx'
import { useNavigation, type Shell } from '../shell.ts'

const isJoinLink = () => location.hash.startsWith('#join=')

/** The code is a secret, so it is taken out of the address and the tab's history. */
export function takeJoinLink(): string | null {
  // A link that is opened in the same tab changes only the fragment.
  addEventListener('hashchange', () => isJoinLink() && location.reload())
  if (!isJoinLink()) return null
  const link = location.href
  history.replaceState(null, '', location.pathname + location.search)
  return link
}

/** A hub's page is opened in order to join, unless its address asks for a game or for work. */
export function offerJoining({ station, navigation }: Shell, link: string | null, query: object): void {
  const isPlain = Object.keys(query).every((key) => key === 'lang')
  const isWanted = link !== null || (station.host.servedBy && isPlain && !station.overview.peek().isLinked)
  if (isWanted && !navigation.visit) navigation.show({ name: 'join', link })
}

export function JoinScreen({ services, link }: { services: ShellServices; link: string | null }) {
  const { needsSetUp } = useNavigation()
  const [loaded, setLoaded] = useState<typeof import('../../grown-ups/link/join/join-class.tsx') | null>(null)
  useEffect(() => {
    withMessages(import('../../grown-ups/link/join/join-class.tsx')).then(setLoaded, (error: unknown) => {
      services.report(error)
      services.close()
    })
    return () => void services.call('lock', null).catch(services.report)
  }, [])
  return (
    <>
      <Garden />
      {loaded && (
        <main class="screen">
          <loaded.JoinClass
            services={services}
            link={link}
            asksFirst={!needsSetUp}
            tools={<LanguageButton />}
            onDone={services.close}
          />
        </main>
      )}
    </>
  )
}
