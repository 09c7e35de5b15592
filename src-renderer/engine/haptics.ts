/** Milliseconds on and off. Safari has no vibration, and most other hardware ignores it. */
export function buzz(pattern: number | number[]): void {
  if ('vibrate' in navigator) navigator.vibrate(pattern)
}
