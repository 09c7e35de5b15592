// A page served over plain http has `getRandomValues`, and none of the rest of Web Crypto.
import type { Secrets } from '#shared/station/auth/secrets.ts'

const bytes = (text: string) => new TextEncoder().encode(text)
const inHex = (all: Uint8Array) => Array.from(all, (byte) => byte.toString(16).padStart(2, '0')).join('')

function randomUUID(): ReturnType<Crypto['randomUUID']> {
  const digits = inHex(crypto.getRandomValues(new Uint8Array(16)))
  const part = (from: number, to: number) => digits.slice(from, to)
  const variant = (8 + (parseInt(part(16, 17), 16) % 4)).toString(16)
  return `${part(0, 8)}-${part(8, 12)}-4${part(13, 16)}-${variant}${part(17, 20)}-${part(20, 32)}`
}

/** For the whole page, since screens make ids too. */
export function supplyRandomUUID(): void {
  if (typeof crypto.randomUUID !== 'function') crypto.randomUUID = randomUUID
}

export const webSecrets: Secrets = {
  randomId: () => crypto.randomUUID(),
  async slowHash(text, salt, iterations) {
    if (!crypto.subtle) {
      const { pbkdf2Sha256 } = await import('./pbkdf2.ts')
      return inHex(await pbkdf2Sha256(bytes(text), bytes(salt), iterations))
    }
    const key = await crypto.subtle.importKey('raw', bytes(text), 'PBKDF2', false, ['deriveBits'])
    const hash = await crypto.subtle.deriveBits(
      { name: 'PBKDF2', hash: 'SHA-256', salt: bytes(salt), iterations },
      key,
      256,
    )
    return inHex(new Uint8Array(hash))
  },
}
