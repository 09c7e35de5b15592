import chinese from 'simple-keyboard-layouts/build/layouts/chinese'
import * as v from 'valibot'

// Its own types leave the characters out.
const { layoutCandidates } = v.parse(
  v.object({ layoutCandidates: v.record(v.string(), v.string()) }),
  chinese,
)
const SYLLABLES = Object.entries(layoutCandidates).sort(([a], [b]) => a.localeCompare(b))

/** After so much of a syllable: the letters that can come next, and the characters that it spells, the commonest first. */
export function afterPinyin(typed: string): { letters: string[]; characters: string[] } {
  const begun = SYLLABLES.filter(([syllable]) => syllable.startsWith(typed))
  return {
    letters: [...new Set(begun.flatMap(([syllable]) => syllable[typed.length] ?? []))],
    characters: begun.find(([syllable]) => syllable === typed)?.[1].split(' ') ?? [],
  }
}
