import type { ReadonlySignal } from '@preact/signals'
import type { Host } from '#shared/bridge.ts'
import type { CallName, Input, Output, Overview } from '#shared/contract.ts'

/** What the shell lends the grown-ups' area. */
export interface Desk {
  host: Host['kind']
  overview: ReadonlySignal<Overview>
  call: <Name extends CallName>(name: Name, input: Input<Name>) => Promise<Output<Name>>
  refresh: () => Promise<void>
  report: (error: unknown) => void
  close: () => void
}

/** Makes a change, then shows the station as it now is. */
export function change<Name extends CallName>(desk: Desk, name: Name, input: Input<Name>): void {
  desk.call(name, input).then(desk.refresh).catch(desk.report)
}
