import { expect, onTestFinished, test, vi } from 'vitest'
import {
  all,
  hold,
  openApp,
  press,
  select,
  shows,
  textsOf,
  until,
  wait,
  snapshot,
} from '../../../tests/driver/screen-bench.tsx'
import {
  answerCard,
  eat,
  practise,
  readCard,
  startWorm,
} from '../../../tests/driver/players/screen-players.ts'

const VOICES = [
  { lang: 'en-US', localService: false, name: 'in the cloud' },
  { lang: 'en-US', localService: true, name: 'here' },
  { lang: 'es-MX', localService: true, name: 'aquí' },
]

/** Stands in for a system's voices. Each sentence lasts until it has been `heard`. */
function installVoices(voices = VOICES) {
  const speaker = { said: [], speaking: null }
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text
  })
  vi.stubGlobal(
    'speechSynthesis',
    Object.assign(new EventTarget(), {
      getVoices: () => voices,
      speak(utterance) {
        // A first touch unlocks speech by saying nothing.
        if (!utterance.text.trim()) return
        speaker.speaking = utterance
        speaker.said.push(`${utterance.voice.name}: ${utterance.text}`)
      },
      cancel: () => (speaker.speaking = null),
    }),
  )
  onTestFinished(() => vi.unstubAllGlobals())
  speaker.heard = async () => {
    // What is new is read once the page has settled.
    await wait(0.1)
    await until(() => speaker.speaking)
    while (speaker.speaking) {
      const { onend } = speaker.speaking
      speaker.speaking = null
      onend()
      await wait(0)
    }
    return speaker.said.splice(0)
  }
  return speaker
}

test('a young child is read the menu, question, options and hint by a local voice, which stops with its screen', async () => {
  const speaker = installVoices()
  await openApp({ query: { guest: '', grade: '2' } })
  expect(await speaker.heard()).toEqual(
    ['Pick a book', 'Number Worms', 'Sticklets', "Jordan's Book Quest"].map((line) => `here: ${line}`),
  )
  await press('Number Worms')
  const { prompt, fruit } = await startWorm()
  const question = `here: ${prompt.spoken.en}`
  await until(() => speaker.said.at(-1) === question)
  expect((await speaker.heard()).slice(-1 - fruit.length)[0]).toBe(question)
  await press(await select('.prompt'))
  expect(await speaker.heard()).toHaveLength(1 + fruit.length)
  await eat('wrong')
  expect(await speaker.heard()).toContain(`here: ${(await select('.advice p')).getAttribute('data-say')}`)

  await press('Pause', 'Language', 'Español', 'Listo', 'Continuar')
  await until(() => speaker.said.at(-1) === `aquí: ${snapshot().state.prompt.spoken.es}`)
  await press('Sonido')
  await until(() => speaker.speaking === null)
})

test('an older child is read to only on a tap, and a screen reader is told each question', async () => {
  const speaker = installVoices()
  await openApp({ query: { guest: '', grade: '3' } })
  await practise('Times tables')
  const { prompt } = await readCard()
  await until(() => expect(textsOf('[aria-live].unseen')).toEqual([prompt.spoken.en]))
  expect(speaker.said).toEqual([])
  await press('Read it to me')
  expect(await speaker.heard()).toEqual(
    [prompt.spoken.en, ...prompt.options.map(({ label }) => label.en)].map((line) => `here: ${line}`),
  )
  await press('Read it to me')
  await until(() => speaker.speaking)
  await press('Close')
  await until(() => speaker.speaking === null)
})

test('a young child hears the hint without the model’s buttons, and then each step as it is reached', async () => {
  const speaker = installVoices()
  await openApp({ query: { guest: '', grade: '2' } })
  await practise('Subtract within 100')
  await readCard()
  await speaker.heard()
  const onShow = (selector) => [`here: ${document.querySelector(selector).dataset.say}`]
  await answerCard('wrong')
  expect(await speaker.heard()).toEqual(onShow('.note'))
  await answerCard('wrong')
  expect(await speaker.heard()).toEqual(onShow('.worked p'))
  await press('Next')
  expect((await speaker.heard()).slice(0, 1)).toEqual(onShow('.worked p'))
})

test('with no voice, the grown-ups’ area says how to get one', async () => {
  installVoices([])
  await openApp()
  expect(all('button', 'Read it to me')).toEqual([])
  await hold()
  await press(['tab', 'Settings'])
  await shows(/Voices.*Add a voice.*None for English, Español/)
})
