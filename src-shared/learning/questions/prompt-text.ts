// A question in one language: for a voice, a report or a script.
import { format } from '../../text/format.ts'
import { knownLanguages, type Language } from '../../text/language.ts'
import { isLoaded } from '../../text/messages.ts'
import type { Phrase } from '../../text/phrase.ts'
import { spoken, spokenMath } from '../math/spoken.ts'
import { blockOf, figureIn, plainText, textsIn } from './blocks.ts'
import type { Prompt } from './question.ts'
import { formRequest } from './typing.ts'

const requestIn = ({ typing }: Prompt): Phrase[] => (typing?.form ? [formRequest(typing.form)] : [])

export const promptText = (prompt: Prompt, language: Language): string =>
  plainText([...prompt.blocks, ...requestIn(prompt).map(blockOf)], language)

/** A figure is left out, since it is there to be looked at. */
export function spokenPrompt(prompt: Prompt, language: Language): string {
  const sounds = textsIn(prompt.blocks, 'sound')
  const hasWords = textsIn(prompt.blocks, 'text').length > 0
  const lines = prompt.blocks.flatMap((block) => {
    if (!('text' in block) || (sounds.length > 0 && block.kind !== 'sound')) return []
    return block.kind === 'math' ? spokenMath(block.text, language, hasWords) : spoken(block.text, language)
  })
  return [...lines, ...requestIn(prompt).map((request) => format(request, language))].join(' ')
}

const inLoadedLanguages = (write: (language: Language) => string) =>
  Object.fromEntries(
    knownLanguages()
      .filter(isLoaded)
      .map((language) => [language, write(language)]),
  )

export const writtenOut = (text: Phrase) => inLoadedLanguages((language) => format(text, language))

/** For `window.playshelf.snapshot()`: what a child sees and hears, by language. */
export function promptSnapshot(prompt: Prompt) {
  const { blocks, options, ...facts } = prompt
  const [[words], [math]] = [textsIn(blocks, 'text'), textsIn(blocks, 'math')]
  return {
    ...facts,
    words: words ? writtenOut(words) : null,
    math: math ? writtenOut(math) : null,
    figure: figureIn(blocks),
    spoken: inLoadedLanguages((language) => spokenPrompt(prompt, language)),
    options: options.map(({ label, figure }) => ({ label: writtenOut(label), figure })),
  }
}
