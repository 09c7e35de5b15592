import '#ui/tokens.css'
import { render } from 'preact'
import { readLaunch } from '#shared/launch.ts'
import { loadMessages, showLanguage, systemLanguage } from '#ui/language.ts'
import { desktopHost } from './hosts/desktop.ts'
import { followAccess } from './shell/preferences/follow-access.ts'
import { App } from './shell/app.tsx'
import { offerJoining, takeJoinLink } from './shell/linked/join-screen.tsx'
import { loadWhenLinked } from './shell/linked/load-linked.ts'
import { watchPage } from './shell/page.ts'
import { openShell } from './shell/shell.ts'
import { CannotStart, InAnotherTab, Migrating } from './shell/screens/trouble-screens.tsx'
import { IdleTimer } from './shell/session/idle-timer.ts'
import type { StationClient } from './shell/session/station-client.ts'

async function migrate({ overview, call }: StationClient): Promise<void> {
  const all = overview.peek().toMigrate ?? 0
  for (let left = all; left > 0; { left } = await call('migrate', null))
    render(<Migrating done={all - left} all={all} />, document.body)
}

async function start(): Promise<void> {
  const joinLink = takeJoinLink()
  const host =
    desktopHost() ??
    (await (await import('./hosts/browser.ts')).browserHost(() => render(<InAnotherTab />, document.body)))
  const query = Object.fromEntries(new URLSearchParams(location.search))
  const shell = await openShell(host, readLaunch(query), Number(query['troubled']) || null)
  await loadMessages()
  watchPage(shell)
  await migrate(shell.station)
  loadWhenLinked(shell)
  offerJoining(shell, joinLink, query)
  const idleTimer = new IdleTimer(shell.station, shell.navigation, shell.session, shell.notices)
  render(<App shell={shell} idleTimer={idleTimer} reader={followAccess(shell)} />, document.body)
}

start().catch(async (error: unknown) => {
  await showLanguage(systemLanguage())
  render(<CannotStart />, document.body)
  throw error
})
