// What the hub will bear, beyond the protocol's own limits on a document. docs/hub.md states the same.
import { LIMITS } from '#shared/sync/protocol/rules.ts'

const MB = 1_000_000

export interface Rate {
  perSecond: number
  burst: number
}

export const HUB_LIMITS = {
  /** A whole school may be behind one address. This computer's own are never turned away for the total. */
  connections: { inAll: 2_000, fromAnAddress: 800 },
  headersMs: 10_000,
  requestMs: 30_000,
  /** Between requests. */
  idleMs: 30_000,
  /** Of each login, or of each address for those without one. */
  requestsAtOnce: { teacher: 100, device: 16, door: 300, anonymous: 300 },
  bodyBytes: { teacher: LIMITS.requestBytes, device: LIMITS.requestBytes, door: 64_000, anonymous: 64_000 },
  /** Bodies that are still arriving. The teacher's are not held up by the others'. */
  bytesArriving: { inAll: 32 * MB, fromALogin: 2 * LIMITS.requestBytes },
  rates: {
    teacher: { perSecond: 1_000, burst: 5_000 },
    device: { perSecond: 50, burst: 500 },
    /** Every device that is joining shares it. */
    door: { perSecond: 100, burst: 1_500 },
    anonymous: { perSecond: 20, burst: 1_000 },
    failed: { perSecond: 1, burst: 50 },
    /** The browser build's files, and browsers' preflights. */
    pages: { perSecond: 200, burst: 5_000 },
  },
  /** So many bytes, in or out, count as one more request. */
  bytesToARequest: 50_000,
  /** By who wrote each document last. A deleted one still counts as a document. */
  stored: {
    teacher: { bytes: 200 * MB, documents: 100_000 },
    device: { bytes: 50 * MB, documents: 5_000 },
    door: { bytes: MB, documents: 500 },
    /** Only the teacher may add to a class that has this much. */
    inAClass: { bytes: 400 * MB, documents: 100_000 },
  },
}
export type HubLimits = typeof HUB_LIMITS

export type Kind = keyof HubLimits['bodyBytes']
