// Kept apart from the contract so that the preload script carries no schemas.

export const CALL_CHANNEL = 'playshelf:call'
export const CHANGE_CHANNEL = 'playshelf:change'
export const BRIDGE_NAME = 'playshelfBridge'
export const SUBSCRIBE_NAME = 'playshelfSubscribe'
/** The name of the `meta` that a hub adds to the page that it serves. */
export const HUB_MARK = 'playshelf-hub'

/** Carries one call to the station. Neither end trusts what comes from the other. */
export type Transport = (name: string, input: unknown) => Promise<unknown>

/** Hears of every change to the station's documents. */
export type Subscribe = (listener: (change: unknown) => void) => void

/** How a browser may come to erase the saves. The first two do so after a week unused, the others for space. */
export type SavesRisk = 'ios' | 'mac-safari' | 'tab' | 'installed'

export interface Host {
  kind: 'desktop' | 'browser'
  transport: Transport
  subscribe: Subscribe
  /** The address of the hub that served this page, if one did. */
  servedBy?: string | undefined
  /** Moves the page to where its hub now is, if it should, and if `isFree` still holds by then. */
  followHub?: (isFree: () => boolean) => Promise<void>
  /** Fetches all of a language, so that it goes on working offline. */
  keepLanguage?: (language: string) => void
  /** Null when they are safe. The desktop has no such risk. */
  savesRisk?: () => Promise<SavesRisk | null>
}
