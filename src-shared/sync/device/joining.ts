// From a code to a seat. The code only lets a device ask: the class's key is sealed to that device's own.
import type { Ticket } from '../codes.ts'
import { findServer } from '../finding.ts'
import type { Joined } from '../link-file.ts'
import { causeOf, LinkError, type Network } from '../network.ts'
import { Database } from '../protocol/database.ts'
import { INVITATIONS } from '../protocol/rules.ts'
import { GRANT, IDS, INVITATION, LONGEST_DEVICE_NAME, REQUEST } from '../sealed/contents.ts'
import { enclose, openEnvelope, type Opened } from '../sealed/envelopes.ts'
import { digest, identityOf, stretch } from '../sealed/sealing.ts'
import { TIMINGS } from '../timings.ts'

/** A server that turns the door away has no such invitation any more. */
const asClosed = (error: unknown) => {
  throw causeOf(error) === 'removed' ? new LinkError('code-closed') : error
}

function valueOf<Value>(opened: Opened<Value>): Value {
  if (opened.kind === 'good') return opened.value
  throw new LinkError(opened.kind === 'newer-version' ? 'too-old' : 'code-closed')
}

export async function readInvitation(network: Network, ticket: Ticket) {
  const { address, hubId } = await findServer(network, ticket, true)
  const { id, key } = await stretch(ticket.code)
  const [row] = await new Database(network, address, INVITATIONS, null).read([id]).catch(asClosed)
  if (!row?.doc) throw new LinkError('code-closed')
  return {
    ...valueOf(openEnvelope({ database: INVITATIONS, keys: [key] }, row.doc, INVITATION)),
    key,
    address,
    hubId,
  }
}
export type ReadInvitation = Awaited<ReturnType<typeof readInvitation>>

/** Asking again with the same `secret` takes no second seat. */
export async function askToJoin(
  network: Network,
  invitation: ReadInvitation,
  secret: string,
): Promise<Joined> {
  const { database: id, address, hubId, signer } = invitation
  const identity = identityOf(secret)
  const [publicKey, pairKey] = [identity.publicKey(), identity.keyWith(invitation.publicKey)]
  if (!pairKey) throw new LinkError('code-closed')
  const request = digest(publicKey + invitation.key)
  const name = network
    .deviceName()
    .replace(/\p{Cc}/gu, '')
    .slice(0, LONGEST_DEVICE_NAME)
  const door = new Database(network, address, id, invitation.door)
  await door
    .write([
      enclose(network, { database: id, keys: [invitation.key] }, IDS.request(request), REQUEST, {
        publicKey,
        name,
      }),
    ])
    .catch(asClosed)

  const wanted = { since: '0', waitMs: TIMINGS.grant, withDocs: true, ids: [IDS.grant(request)] }
  const [row] = (await door.changes(wanted).reply.catch(asClosed)).rows
  if (!row?.doc) throw new LinkError('teacher-away')
  const { place } = valueOf(openEnvelope({ database: id, keys: [pairKey] }, row.doc, GRANT))
  if (!place) throw new LinkError('class-full')
  return {
    ...place,
    id,
    addresses: [address],
    hubId,
    signer,
    pairKey,
    name: '',
    version: 0,
    settings: null,
    roster: {},
    leaving: [],
    unsent: [],
    from: null,
  }
}
