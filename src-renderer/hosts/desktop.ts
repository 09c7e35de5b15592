import { BRIDGE_NAME, type Host, type Transport } from '#shared/bridge.ts'

declare global {
  interface Window {
    [BRIDGE_NAME]?: Transport
  }
}

/** Null in a browser, where no preload script has built the bridge. */
export function desktopHost(): Host | null {
  const transport = window[BRIDGE_NAME]
  return transport ? { kind: 'desktop', transport } : null
}
