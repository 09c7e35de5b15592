import './screens.css'
import { Plus } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { language, translator } from '#ui/language.ts'
import { Pages } from '#ui/pages.tsx'
import { Picture } from '#ui/picture.tsx'
import { isPhone } from '#ui/screen-size.ts'
import { Garden } from './backdrop.tsx'
import { CornerButtons } from './corner-buttons.tsx'
import { messages } from './messages.ts'
import { pictureTint } from './picture-tint.ts'
import type { Shell } from './shell.ts'

const t = translator(messages)

const FEW_PLAYERS = 2
const CELLS = {
  few: { width: 14.5, height: 16 },
  many: { width: 11, height: 12 },
  phone: { width: 7.6, height: 8.2 },
  fewOnPhone: { width: 11, height: 12 },
}

function Logo() {
  return (
    <div class="logo" role="img" aria-label="Playshelf">
      {Array.from('Playshelf', (letter, index) => (
        <span key={index}>{letter}</span>
      ))}
    </div>
  )
}

export function WhoIsPlaying({ shell }: { shell: Shell }) {
  const players = [...shell.overview.value.players].sort((a, b) =>
    a.name.localeCompare(b.name, language.value),
  )
  const few = players.length <= FEW_PLAYERS
  const tiles = players.map(({ id, name, picture }) => (
    <Button
      key={id}
      class="tile"
      style={{ '--tint': pictureTint(picture) }}
      onPress={() => void shell.playAs(id)}
    >
      <span class="badge">
        <Picture name={picture} />
      </span>
      <span class="caption">{name}</span>
    </Button>
  ))
  const waysIn = [
    <Button key="new" class="tile" look="green" onPress={() => shell.show({ name: 'new-player' })}>
      <span class="badge">
        <Plus />
      </span>
      <span class="caption">{t('newPlayer')}</span>
    </Button>,
    <Button key="guest" class="tile" look="plum" onPress={() => shell.show({ name: 'guest' })}>
      <span class="badge">
        <Picture name="waving-hand-medium" />
      </span>
      <span class="caption">{t('guest')}</span>
    </Button>,
  ]

  return (
    <>
      <Garden />
      <main class="screen who">
        <CornerButtons shell={shell} />
        <Logo />
        <h1 class="ribbon">{t('who')}</h1>
        <Pages
          cell={CELLS[isPhone.value ? (few ? 'fewOnPhone' : 'phone') : few ? 'few' : 'many']}
          items={few ? [...tiles, ...waysIn] : [...waysIn, ...tiles]}
        />
      </main>
    </>
  )
}
