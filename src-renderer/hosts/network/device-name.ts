const KINDS = [
  [/\bCrOS\b/, 'Chromebook'],
  [/\biPad\b/, 'iPad'],
  [/\biPhone\b/, 'iPhone'],
  [/\bAndroid\b/, 'Android'],
  [/\bWindows\b/, 'Windows'],
  [/\bMacintosh\b/, 'Mac'],
  [/\bLinux\b/, 'Linux'],
] as const

/** A page is told only what kind of device it is on. These are the same in every language. */
export function deviceName({ userAgent, maxTouchPoints }: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>) {
  const kind = KINDS.find(([sign]) => sign.test(userAgent))?.[1] ?? 'Web'
  // An iPad says that it is a Mac, but has a touch screen.
  return kind === 'Mac' && maxTouchPoints > 0 ? 'iPad' : kind
}
