// How this station's links are, and what the teacher has ordered. Only code that a linked station loads asks for it.
import { signal, type ReadonlySignal, type Signal } from '@preact/signals'
import type { Output } from '#shared/contract.ts'
import type { StationClient } from './station-client.ts'

export type LinkStatus = Output<'linkStatus'>

const followed = new WeakMap<StationClient, Signal<LinkStatus | null>>()

/** Null until the station has answered. All who ask share one signal, which changes only when the status does. */
export function linkStatusOf(station: StationClient): ReadonlySignal<LinkStatus | null> {
  const known = followed.get(station)
  if (known) return known
  const status = signal<LinkStatus | null>(null)
  followed.set(station, status)

  function look(): void {
    station.call('linkStatus', null).then((now) => {
      if (JSON.stringify(now) !== JSON.stringify(status.peek())) status.value = now
    }, station.report)
  }
  station.onChange(({ isLink }) => isLink && look())
  look()
  return status
}
