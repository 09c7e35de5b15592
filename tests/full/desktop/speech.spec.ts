import { execFileSync } from 'node:child_process'
import { existsSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { onPath } from '../../../scripts/machine/programs.ts'
import { guestAt, test } from '../../driver/fixtures.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test.skip(process.platform !== 'linux', 'other systems have voices of their own')

/** A search path on which espeak-ng is the only voice, whatever else is installed. */
function onlyEspeak(folder) {
  for (const program of ['espeak-ng', 'sh']) symlinkSync(onPath(program), path.join(folder, program))
  return { PATH: folder }
}

const samplesOf = (wav) => wav.subarray(44)
const byHand = (text, voice) =>
  samplesOf(execFileSync('espeak-ng', ['--stdin', '--stdout', '-s', '145', '-v', voice], { input: text }))
const throughApp = (page, text, language) =>
  page
    .evaluate((input) => window.playshelfBridge('speak', input), { text, language })
    .then(({ value }) => Buffer.from(value, 'base64'))

/** Notes what the page plays, and what it does to the music meanwhile. */
function listen() {
  window.heard = { seconds: [], musicLevels: [] }
  const decodeAudioData = Reflect.get(BaseAudioContext.prototype, 'decodeAudioData')
  BaseAudioContext.prototype.decodeAudioData = async function (wav) {
    const buffer = await decodeAudioData.call(this, wav)
    window.heard.seconds.push(buffer.duration.toFixed(2))
    return buffer
  }
  const setTargetAtTime = Reflect.get(AudioParam.prototype, 'setTargetAtTime')
  AudioParam.prototype.setTargetAtTime = function (level, ...when) {
    window.heard.musicLevels.push(level)
    return setTargetAtTime.call(this, level, ...when)
  }
}

for (const [lang, voice, start, skip] of [
  ['en', 'en-us+f3', 'Start', 'Skip'],
  ['es', 'es-419+f3', 'Empezar', 'Saltar'],
]) {
  test(`espeak-ng reads a question in ${lang}, over ducked music`, async ({ open, files }) => {
    const { page, child } = await open({ env: onlyEspeak(files), query: { ...guestAt('1'), lang } })
    await page.evaluate(listen)
    const { prompt } = await new WormPlayer(child).start({ button: start, skip })
    const wav = await throughApp(page, prompt.spoken[lang], lang)
    const samples = samplesOf(wav)
    expect(samples.equals(byHand(prompt.spoken[lang], voice))).toBe(true)
    expect(samples.equals(byHand(prompt.spoken[lang], lang === 'en' ? 'es-419+f3' : 'en-us+f3'))).toBe(false)
    expect(samples.some((byte, at) => at % 2 === 1 && byte > 32 && byte < 128)).toBe(true)
    const seconds = samples.length / wav.readUInt32LE(28)
    await expect
      .poll(() => page.evaluate(() => window.heard.seconds.map(Number)))
      .toContainEqual(expect.closeTo(seconds, 1))
    expect(await page.evaluate(() => Math.min(...window.heard.musicLevels.filter(Boolean)))).toBeLessThan(0.2)
    await expect.poll(() => page.evaluate(() => window.heard.musicLevels.at(-1))).toBe(0.5)
  })
}

test('text that looks like a command or an option is only spoken', async ({ open, files }) => {
  const { page } = await open({ env: onlyEspeak(files) })
  const trace = path.join(files, 'trace')
  const text = `-w ${trace} $(touch ${trace}); touch ${trace}`
  expect(samplesOf(await throughApp(page, text, 'en')).equals(byHand(text, 'en-us+f3'))).toBe(true)
  expect(existsSync(trace)).toBe(false)
})
