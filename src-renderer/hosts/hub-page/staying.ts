// Keeps a page that a hub served at an address where it can be loaded again.
import * as v from 'valibot'
import { CONTRACT, type Output } from '#shared/contract.ts'
import type { Storage } from '#shared/station/ports.ts'
import type { Station } from '#shared/station/station.ts'
import { isPrivate } from '../network/reach.ts'
import { isHubAt } from '../network/requests.ts'
import { hubIdIn, pack, takeOver } from './handing-over.ts'
import { keepFiles } from './keep-files.ts'

const ANSWERS_WITHIN_MS = 3_000

type Link = Output<'linkStatus'>['joined'][number]

interface Page {
  station: Pick<Station, 'call'>
  storage: Storage & { clear(): Promise<void> }
  /** Stops the station's calls and links for good. */
  halt: () => void
}

/** Gives what to call whenever the link has news, or the device falls free. */
export function stayWithHub({ station, storage, halt }: Page) {
  const namesTried = new Set<string>()
  let isLooking = false
  let keeping: Promise<boolean> = Promise.resolve(isSecureContext)

  /** Null unless every class has caught up, and everything is saved. */
  async function settledLinks(): Promise<Link[] | null> {
    const reply = await station.call('linkStatus', null)
    if (!reply.ok || reply.trouble.unsaved) return null
    const { joined } = v.parse(CONTRACT.linkStatus.output, reply.value)
    return joined.every(({ state, waiting }) => state === 'up-to-date' && waiting === 0) ? joined : null
  }

  /** A name outlasts a number. A hub that answers at two numbers is no reason to move. */
  async function betterAddress({ id, address, addresses }: Link): Promise<string | null> {
    const hubId = await hubIdIn(storage, id)
    if (!hubId) return null
    const answers = (at: string) => isHubAt(at, hubId, ANSWERS_WITHIN_MS)
    for (const name of addresses.filter((each) => /^http:\/\/[\w-]+\.local(?::\d+)?$/.test(each))) {
      if (namesTried.has(name)) continue
      if (await answers(name)) return name
      namesTried.add(name)
    }
    return address !== location.origin && !(await answers(location.origin)) ? address : null
  }

  async function look(isFree: () => boolean): Promise<void> {
    const [link, ...others] = (await settledLinks()) ?? []
    if (!link) return
    const mayMove = isPrivate(location.hostname) && others.length === 0 && (await pack(storage)) !== null
    const address = mayMove ? await betterAddress(link) : null
    if (!address) return void (keeping = keeping.then((isDone) => isDone || keepFiles()))
    const parcel = (await settledLinks()) && (await pack(storage))
    if (!parcel || !isFree()) return
    halt()
    try {
      // No child's file stays where a deletion would never reach it. The place in the class does, for an old bookmark.
      await storage.clear()
      await takeOver(storage, parcel)
    } finally {
      location.replace(`${address}/${location.search}#moved=${parcel}`)
    }
  }

  return async (isFree: () => boolean): Promise<void> => {
    if (isLooking) return
    isLooking = true
    await look(isFree).finally(() => (isLooking = false))
  }
}
