import { Trash } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { PlayerCard } from '#shared/station/player.ts'
import { Button } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { language, translator } from '#ui/language.ts'
import { Pages } from '#ui/pages.tsx'
import { Picture } from '#ui/picture.tsx'
import { change, type Desk } from './desk.ts'
import { messages } from './messages.ts'

const t = translator(messages)

export function PlayerList({ desk }: { desk: Desk }) {
  const [doomed, setDoomed] = useState<PlayerCard | null>(null)
  const players = [...desk.overview.value.players].sort((a, b) =>
    a.name.localeCompare(b.name, language.value),
  )
  if (players.length === 0) return <p class="empty">{t('noPlayers')}</p>

  const rows = players.map((player) => (
    <div key={player.id} class="player-row">
      <Picture name={player.picture} />
      <span>{player.name}</span>
      <Button aria-label={t('deletePlayer', { name: player.name })} onPress={() => setDoomed(player)}>
        <Trash />
      </Button>
    </div>
  ))

  return (
    <>
      <Pages cell={{ width: 18, height: 5 }} items={rows} />
      {doomed && (
        <Card label={t('confirmDelete', { name: doomed.name })} class="confirm">
          <h3>{t('confirmDelete', { name: doomed.name })}</h3>
          <p>{t('deleteAbout')}</p>
          <div class="row">
            <Button first onPress={() => setDoomed(null)}>
              {t('cancel')}
            </Button>
            <Button
              look="berry"
              onPress={() => {
                change(desk, 'deletePlayer', { id: doomed.id })
                setDoomed(null)
              }}
            >
              {t('delete')}
            </Button>
          </div>
        </Card>
      )}
    </>
  )
}
