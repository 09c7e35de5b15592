// Joins the workshop to the game: its editor, and the way back to it from trying a level.
import { Hammer, Share2 } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import type { Extension } from '../parts.ts'
import type { Play } from '../play.ts'
import type { Draft } from './draft.ts'
import { Editor } from './editor.tsx'
import { workshopMessages } from './messages.ts'
import { Workbench } from './workbench.ts'

const t = translator(workshopMessages)

export function openWorkbench(play: Play, draft: Draft): void {
  const Corner = () => (
    <Button class="round" look="sun" aria-label={t('build')} onPress={() => bench.build()}>
      <Hammer />
    </Button>
  )
  function share(): void {
    bench.card.value = 'share'
    bench.build()
  }
  const extension: Extension = {
    hear({ kind }) {
      if (kind === 'ended' && play.trip.state.ending === 'won') draft.won(play.trip.state)
    },
    Corner,
    Editor: ({ camera }) => <Editor bench={bench} camera={camera} />,
    WayOn: () => (
      <>
        <Corner />
        {play.trip.state.ending === 'won' && (
          <Button class="big" look="green" first onPress={share}>
            <Share2 /> {t('share')}
          </Button>
        )}
      </>
    ),
    shown: () => ({ brush: bench.brush.peek(), cursor: bench.cursor.peek(), isWon: draft.now.peek().isWon }),
  }
  const bench: Workbench = new Workbench(play, draft, () => extension)
  bench.build()
}
