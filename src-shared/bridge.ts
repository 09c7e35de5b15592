// Kept apart from the contract so that the preload script carries no schemas.

export const CALL_CHANNEL = 'playshelf:call'
export const BRIDGE_NAME = 'playshelfBridge'

/** Carries one call to the station. Neither end trusts what comes from the other. */
export type Transport = (name: string, input: unknown) => Promise<unknown>

export interface Host {
  kind: 'desktop' | 'browser'
  transport: Transport
}
