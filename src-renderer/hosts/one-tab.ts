const LOCK = 'playshelf'

/** Two tabs would save over each other, so the newest takes the station. `onTaken` is called in the one that loses it. */
export function takeStation(onTaken: () => void): Promise<void> {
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
