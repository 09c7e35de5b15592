import { Button } from '#ui/button.tsx'
import { say, translator } from '#ui/language.ts'
import type { AreaState } from '../../area/area-state.ts'
import { Dialog } from '../../area/dialog.tsx'
import { liveMessages } from '../share/messages.ts'

const t = translator(liveMessages)

export function GameDialog({ area, onChoose }: { area: AreaState; onChoose: (id: string) => void }) {
  const { games, overview } = area.services
  return (
    <Dialog area={area} title={t('openGame')} size="small">
      <p>{t('openGameAbout')}</p>
      <div class="games-for-all">
        {games
          .filter(({ id }) => !overview.value.settings.gamesOff.includes(id))
          .map(({ id, title, Cover }) => (
            <Button
              key={id}
              onPress={() => {
                area.close()
                onChoose(id)
              }}
            >
              <div>
                <Cover />
              </div>
              {say(title)}
            </Button>
          ))}
      </div>
    </Dialog>
  )
}
