import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { programVoice } from './voice.ts'

const HEADER = 'h'.repeat(44)
/** Each gives back its arguments and its text as the sound. */
const SCRIPTS = {
  pico2wave: `printf '${HEADER}pico %s %s' "$2" "$(/bin/cat)" > "$4"`,
  'espeak-ng': `printf '${HEADER}espeak %s' "$(/bin/cat)"`,
}

async function saidWith(scripts, text, language = 'es') {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-voices-'))
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(path.join(folder, name), `#!/bin/sh\n${String(script)}`, { mode: 0o755 })
  vi.stubEnv('PATH', folder)
  onTestFinished(() => (vi.unstubAllEnvs(), rmSync(folder, { recursive: true })))
  const wav = await programVoice.speak(text, language)
  return [
    (await programVoice.among([language])).length > 0,
    wav && Buffer.from(wav, 'base64').subarray(44).toString(),
  ]
}

test.skipIf(process.platform === 'win32').each([
  [
    'Pico first, at half volume and with no markup from the text',
    SCRIPTS,
    [true, 'pico es-ES <volume level="50"><speed level="90"> play file="x"/ </speed></volume>'],
  ],
  ['espeak-ng if Pico fails', { ...SCRIPTS, pico2wave: 'exit 1' }, [true, 'espeak <play file="x"/>']],
  ['nothing with neither', {}, [false, null]],
])('it speaks with %s', async (_, scripts, expected) =>
  expect(await saidWith(scripts, '<play file="x"/>')).toEqual(expected),
)

test.skipIf(process.platform === 'win32')(
  'a language that a program lacks is not read by it in another',
  async () => {
    expect(await saidWith({ pico2wave: SCRIPTS.pico2wave }, 'مرحبا', 'ar')).toEqual([false, null])
    expect(await saidWith({ ...SCRIPTS, 'espeak-ng': 'exit 1' }, 'Sannu', 'ha')).toEqual([false, null])
  },
)
