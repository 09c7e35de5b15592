import { ChevronsDown, ChevronsUp, Ear } from 'lucide-preact'
import { access } from '#engine/access.ts'
import { accessMessages } from '#ui/messages.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { isBoard } from '#ui/screen-size.ts'
import { isClassPaused } from '../session/class-pause.ts'
import { useNavigation, usePreferences } from '../shell.ts'
import type { Reader } from './reader.ts'

const t = translator(accessMessages)

/** The two buttons that a whiteboard keeps in its bottom corner, where the smallest child can reach them. */
export function Dock({ reader }: { reader: Reader }) {
  const navigation = useNavigation()
  const preferences = usePreferences()
  const { lowReach } = access.value
  const isCovered = navigation.gate.value !== null || isClassPaused.value
  const screen = navigation.screen.value
  if (!isBoard.value || isCovered || ['set-up', 'grown-ups', 'attract'].includes(screen.name)) return null
  return (
    <aside class="dock" data-quiet data-side-by-side={'seats' in screen || undefined}>
      <Button
        class="round"
        aria-label={t('lowReach')}
        aria-pressed={lowReach}
        onPress={() => preferences.chooseAccess({ lowReach: !lowReach })}
      >
        {lowReach ? <ChevronsUp /> : <ChevronsDown />}
      </Button>
      {reader.canRead && (
        <Button class="round silent" aria-label={t('sayAgain')} onPress={() => reader.readAll()}>
          <Ear />
        </Button>
      )}
    </aside>
  )
}
