// What a link may ask of its station.
import type { StationPorts } from '../station/ports.ts'
import type { Records } from '../station/storage/records.ts'
import type { Visits } from '../station/visits/visits.ts'
import type { LinkFile } from './link-file.ts'
import type { Network } from './network.ts'

export interface LinkedStation {
  records: Records
  visits: Visits
  ports: StationPorts
  network: Network
  links(): LinkFile
  /** Only in a turn. */
  changeLinks(change: Partial<LinkFile>): void
  /** Takes a place among the page's calls, and resolves once it has tried to save. Nothing in it waits on the network. */
  inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value>
  /** Tells the page that there is something new to show. */
  announce(): void
}

/** One link's entry in the file. */
export interface Entry<Link> {
  readonly value: Link
  /** Only in a turn. */
  change(change: Partial<Link>): void
}
