// Which of a server's addresses answers.
import { causeOf, LinkError, type Cause, type Network } from './network.ts'
import { welcomeAt } from './protocol/database.ts'
import { PROTOCOL } from './protocol/rules.ts'

export interface Found {
  address: string
  /** Null for CouchDB. */
  hubId: string | null
}

async function greet(network: Network, address: string): Promise<Found | Cause> {
  try {
    const { uuid, playshelf } = await welcomeAt(network, address)
    return playshelf && playshelf.protocol > PROTOCOL
      ? 'too-old'
      : { address, hubId: playshelf ? uuid : null }
  } catch (error) {
    return causeOf(error) ?? 'not-a-hub'
  }
}

/** A hub with another id is the last resort: it is a stranger's, or the same one begun afresh. */
export async function findServer(
  network: Network,
  { addresses, hubId }: { addresses: readonly string[]; hubId: string | null },
  maySearch: boolean,
): Promise<Found> {
  const replies: (Found | Cause)[] = []
  async function tryEach(some: readonly string[]): Promise<Found | undefined> {
    for (const greeting of some.map((address) => greet(network, address))) {
      const reply = await greeting
      if (typeof reply !== 'string' && (hubId === null || reply.hubId === hubId)) return reply
      replies.push(reply)
    }
    return undefined
  }

  const [usual = '', ...others] = addresses
  const found =
    (await tryEach([usual])) ??
    (await tryEach(others)) ??
    (hubId && maySearch ? await tryEach(await network.lookFor(hubId, usual).catch(() => [])) : undefined) ??
    replies.slice(0, addresses.length).find((reply) => typeof reply !== 'string')
  if (found) return found
  throw new LinkError(
    replies.includes('too-old')
      ? 'too-old'
      : (replies.find((reply) => typeof reply === 'string') ?? 'isolated'),
  )
}
