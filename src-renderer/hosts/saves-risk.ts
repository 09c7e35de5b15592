import type { SavesRisk } from '#shared/bridge.ts'

/** `standalone` is Apple's own, and true in an app on the Home Screen or in the Dock. */
type Browser = Pick<Navigator, 'vendor' | 'maxTouchPoints'> & {
  storage?: StorageManager
  standalone?: boolean
}

/** Asks the browser to keep the saves, and says what may still erase them. */
export async function savesRisk(browser: Browser, hasOwnWindow: boolean): Promise<SavesRisk | null> {
  // Only installing is known to lift WebKit's seven days. An iPad says that it is a Mac, but has a touch screen.
  if (browser.vendor.startsWith('Apple') && !browser.standalone)
    return browser.maxTouchPoints > 0 ? 'ios' : 'mac-safari'
  if (await browser.storage?.persist().catch(() => false)) return null
  return browser.standalone || hasOwnWindow ? 'installed' : 'tab'
}
