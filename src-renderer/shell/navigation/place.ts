// The station remembers where a child is, so that a page that has crashed can put them back.
import { effect } from '@preact/signals'
import { ClassVisit } from '../session/class-visit.ts'
import type { StationClient } from '../session/station-client.ts'
import type { Navigation } from './navigation.ts'
import { withWork } from './shortcut.ts'
import { Visit } from '../session/visit.ts'

export function keepPlace(station: StationClient, navigation: Navigation): void {
  effect(() => {
    const screen = navigation.screen.value
    const { visit } = navigation
    if (!visit) return
    const place = {
      game: 'game' in screen ? screen.game.id : null,
      // A class's visit is never put back, but the live view shows its game.
      guest: visit.isGuest && !(visit instanceof ClassVisit) ? visit.asSignedIn : null,
      reopened: visit.reopened,
    }
    // It is only a safety net, so a refusal is nothing to tell a child.
    station.call('keepPlace', place).catch(() => {})
  })
}

export async function resumeVisit(station: StationClient, navigation: Navigation): Promise<void> {
  const resumed = await station.call('resumeVisit', null)
  if (!resumed) return
  const { player, terms, place } = resumed
  const visit = new Visit(
    place.guest ? { ...player, isGuest: true } : player,
    withWork(terms),
    station.send,
    place,
  )
  const game = navigation.gamesFor(visit).find(({ id }) => id === place.game)
  if (terms.secondsLeft !== null && terms.secondsLeft <= 0) navigation.show({ name: 'goodbye', visit })
  else navigation.show(game ? { name: 'game', visit, game, level: null } : { name: 'shelf', visit })
}
