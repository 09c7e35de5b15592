// Node and browsers both have it.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => {
  decode(bytes: Uint8Array, options?: { stream: boolean }): string
}

/** Text as Notepad, Excel or a school's system saved it. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes
  const start = bytes.subarray(0, 400)
  const zerosAt = (parity: number) => start.filter((byte, index) => byte === 0 && index % 2 === parity).length
  if ((first === 0xff && second === 0xfe) || zerosAt(1) > 4 * zerosAt(0) + 1)
    return new TextDecoder('utf-16le').decode(bytes)
  if ((first === 0xfe && second === 0xff) || zerosAt(0) > 4 * zerosAt(1) + 1)
    return new TextDecoder('utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Without `stream`, some versions of Node read this as Latin-1, and lose ’ and Š.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}

/** Control characters are how a binary file shows. */
export const isNotText = (text: string) =>
  /^%PDF|^\{\\rtf|^\s*<(\?xml|!doctype|html)|[\0-\b]/i.test(text.slice(0, 2_000))

/** A cell, without what cannot be seen in it. */
export const oneLine = (cell: string) =>
  cell
    .normalize('NFC')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
