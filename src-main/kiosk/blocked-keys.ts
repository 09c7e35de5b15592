import type { Input } from 'electron'

type KeyPress = Pick<Input, 'key' | 'control' | 'alt' | 'meta' | 'shift'>

/**
 * Every shortcut for close, quit, reload, zoom and devtools is a function key or a chord, on every
 * system, and no game uses either. Control with Alt is AltGr on Windows, which types letters.
 */
export function isBlockedInKiosk({ key, control, alt, meta }: KeyPress): boolean {
  const typesALetter = control && alt && key.length === 1
  return /^(F\d+|Browser\w+)$/.test(key) || meta || (control && !typesALetter)
}

/** Select all, copy, paste, cut or undo. */
export const isEditingChord = ({ key, control, alt, meta, shift }: KeyPress): boolean =>
  control !== meta && !alt && !shift && /^[acvxz]$/i.test(key)
