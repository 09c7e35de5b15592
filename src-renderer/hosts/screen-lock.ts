/** Keeps the screen on, where the browser allows it. It drops the lock whenever the page is hidden. */
export class ScreenLock {
  #isWanted = false
  #held: Promise<WakeLockSentinel | null> = Promise.resolve(null)

  constructor() {
    document.addEventListener('visibilitychange', () => this.want(this.#isWanted))
  }

  want(isWanted: boolean): void {
    this.#isWanted = isWanted
    this.#held = this.#held
      .then(async (held) => {
        await held?.release()
        return isWanted && 'wakeLock' in navigator ? navigator.wakeLock.request('screen') : null
      })
      .catch(() => null)
  }
}
