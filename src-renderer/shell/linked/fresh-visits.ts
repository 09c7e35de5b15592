// A visit begins with what this station has, and takes in what other stations have as it arrives.
import { withNewWork } from '#shared/contract.ts'
import { RefusedError } from '#shared/station/trouble.ts'
import { withWork } from '../navigation/shortcut.ts'
import { ClassVisit } from '../session/class-visit.ts'
import type { Visit } from '../session/visit.ts'
import type { Shell } from '../shell.ts'

/** `onGone` is called when whoever's visit it is has been taken off this station. */
export function keepVisitsFresh({ station, navigation }: Shell, onGone: () => void): void {
  const seen = new WeakSet<Visit>()

  function signedIn(): Visit[] {
    const screen = navigation.screen.peek()
    if (!('visit' in screen)) return []
    const { visit } = screen
    const all = new Set([visit, ...(visit instanceof ClassVisit ? visit.pupils : []), ...(visit.seats ?? [])])
    return [...all].filter(({ isGuest, isGone }) => !isGuest && !isGone)
  }

  /** A race that they are in goes on, and the next is without them. */
  function letGo(gone: Visit): void {
    const { visit } = navigation
    gone.isGone = true
    if (visit === gone || (visit instanceof ClassVisit && visit.pupils.length === 0)) onGone()
    else if (visit?.seats) visit.seats = visit.seats.filter((seat) => seat !== gone)
  }

  /** The station answers in order, so its reply holds all that was sent before the call, and nothing sent after. */
  async function renew(visit: Visit): Promise<void> {
    seen.add(visit)
    try {
      const { changesSent } = visit
      const { player, terms } = await station.call('visitNow', { id: visit.card.id })
      if (!signedIn().includes(visit)) return
      if (visit.changesSent === changesSent) visit.renew(player, withWork(withNewWork(visit.terms, terms)))
      else void renew(visit)
    } catch (error) {
      if (!(error instanceof RefusedError)) station.report(error)
      else if (error.refusal === 'no-such-player' && signedIn().includes(visit)) letGo(visit)
    }
  }

  station.onChange(({ isRegister, players, isFromElsewhere }) => {
    for (const visit of signedIn())
      if (isRegister || (isFromElsewhere && players.includes(visit.card.id))) void renew(visit)
  })
  // Something may have come between a child's signing in and their first screen.
  navigation.screen.subscribe(() => {
    for (const visit of signedIn()) if (!seen.has(visit)) void renew(visit)
  })
}
