// The keyboard's letter keys when it is not Latin: a list of scripts, or a page of one's letters.
import { ChevronRight } from 'lucide-preact'
import { useState } from 'preact/hooks'
import { Button } from '../button.tsx'
import { translator } from '../language.ts'
import { messages } from '../messages.ts'
import { afterPinyin } from './pinyin.ts'
import { SCRIPTS } from './scripts.ts'
import { useKeys } from '../use-keys.ts'

const t = translator(messages)

interface Key {
  face: string
  name?: string
  look?: 'blue'
  press: () => void
}

export interface OtherKeysProps {
  /** One of `SCRIPTS`, or `list`. */
  script: string
  /** How many keys there is room for, besides the one that turns the page. */
  room: number
  pinyin: string
  onPinyin: (typed: string) => void
  onScript: (script: string) => void
  onType: (character: string) => void
}

function keysOf({ script, pinyin, onPinyin, onScript, onType }: OtherKeysProps): Key[] {
  const all = Object.entries(SCRIPTS)
  const typing = (letter: string) => ({
    face: /\p{M}/u.test(letter) ? `◌${letter}` : letter,
    press: () => onType(letter),
  })
  if (script === 'list')
    return all.map(([name, { sample }]) => ({ face: sample, name, press: () => onScript(name) }))
  if (script !== 'chinese')
    return all.flatMap(([name, { letters }]) => (name === script ? letters.map(typing) : []))
  const { letters, characters } = afterPinyin(pinyin)
  return [
    ...letters.map((letter): Key => ({
      face: letter,
      ...(pinyin && { look: 'blue' }),
      press: () => onPinyin(pinyin + letter),
    })),
    ...characters.map(typing),
  ]
}

export function OtherKeys(props: OtherKeysProps) {
  const { script, room, pinyin, onPinyin, onType } = props
  const [turned, setTurned] = useState({ of: '', pages: 0 })
  const keys = keysOf(props)
  const showing = `${script} ${pinyin}`
  const page = turned.of === showing ? turned.pages % Math.ceil(keys.length / room) : 0
  // On a real keyboard, Space takes the first character and a digit another.
  useKeys((key) => {
    if (script !== 'chinese') return false
    const { letters, characters } = afterPinyin(pinyin)
    const chosen = characters[key === ' ' ? 0 : Number(key) - 1]
    if (chosen) onType(chosen)
    else if (letters.includes(key.toLowerCase())) onPinyin(pinyin + key.toLowerCase())
    return chosen !== undefined || /^[a-z]$/i.test(key)
  })
  return (
    <>
      {Array.from({ length: room }, (_, place) => {
        const key = keys[page * room + place]
        return key ? (
          <Button
            key={place}
            class="key"
            look={key.look ?? 'cream'}
            data-script={key.name}
            onPress={key.press}
          >
            {key.face}
          </Button>
        ) : (
          <span key={place} />
        )
      })}
      <Button
        class="key"
        look="sun"
        aria-label={t('nextPage')}
        disabled={keys.length <= room}
        onPress={() => setTurned({ of: showing, pages: page + 1 })}
      >
        <ChevronRight />
      </Button>
    </>
  )
}
