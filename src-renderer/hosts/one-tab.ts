const LOCK = 'playshelf'

/** A page served over plain http has no locks. Two that open at the same instant both give way, which loses nothing. */
function takeByTelling(onTaken: () => void): void {
  const tabs = new BroadcastChannel(LOCK)
  tabs.addEventListener('message', () => (tabs.close(), onTaken()))
  tabs.postMessage('taken')
}

/** Two tabs would save over each other, so the newest takes the station. `onTaken` is called in the one that loses it. */
export async function takeStation(onTaken: () => void): Promise<void> {
  if (!navigator.locks) return takeByTelling(onTaken)
  return new Promise((resolve) => {
    let isHeld = false
    function hold(): Promise<never> {
      isHeld = true
      resolve()
      return new Promise(() => {})
    }
    // Where storage is refused, so are locks, and there is nothing to save over.
    navigator.locks.request(LOCK, { steal: true }, hold).catch(() => (isHeld ? onTaken() : resolve()))
  })
}
