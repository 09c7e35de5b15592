import './restore.css'
import { FolderOpen, HardDriveDownload, Users } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { askClass } from '../area/class-picker.tsx'
import { fileName } from '../area/dates.ts'
import { FileButton } from '../paper/deliver.tsx'
import { ActionPanel } from '../area/action-panel.tsx'
import type { AreaState } from '../area/area-state.ts'
import { stationMessages } from '../area/messages.ts'
import { DoneElsewhere } from '../link/join/done-elsewhere.tsx'
import { offerBackups } from './restore-files.tsx'

const t = translator(stationMessages)
const MOST_FACES = 10
const DRAGS = ['dragover', 'dragleave', 'drop'] as const

/** Whether files are being dragged over the page. They can be let go anywhere on it. */
function useDroppedBackups(area: AreaState): boolean {
  const [isOver, setOver] = useState(false)
  useEffect(() => {
    function dragged(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return
      // A browser would leave the app to show the file.
      event.preventDefault()
      const isWanted = area.dialogs.peek().length === 0 && !area.hasJoined.peek()
      setOver(isWanted && event.type === 'dragover')
      if (isWanted && event.type === 'drop') offerBackups(area, Array.from(event.dataTransfer.files))
    }
    for (const type of DRAGS) addEventListener(type, dragged)
    return () => {
      for (const type of DRAGS) removeEventListener(type, dragged)
    }
  }, [])
  return isOver
}

export function Backup({ area }: { area: AreaState }) {
  const backUp = (classId: string | null) =>
    area.run(async () => {
      const title = t('backupOf', { name: classId ? area.className(classId) : '' })
      const { delivery, leftOut } = await area.call('backUp', {
        classId,
        fileName: fileName(title, 'json'),
      })
      if (delivery === 'done' && leftOut > 0) area.tell(t('leftOut', { count: leftOut }), true)
      else area.delivered(delivery)
    })

  const isDragging = useDroppedBackups(area)
  const players = area.players.value
  return (
    <Scroller label={t('backUp')} class={`action-panels ${isDragging ? 'taking-files' : ''}`}>
      <ActionPanel picture="package" title={t('backUp')} about={t('backUpAbout')}>
        <Button look="blue" onPress={() => backUp(null)}>
          <HardDriveDownload /> {t('wholeStation')}
        </Button>
        {area.classes.value.length > 0 && (
          <Button onPress={() => askClass(area, false, backUp)}>
            <Users /> {t('oneClass')}
          </Button>
        )}
      </ActionPanel>
      <ActionPanel picture="ring-buoy" title={t('restore')} about={t('restoreAbout')}>
        {area.hasJoined.value ? (
          <DoneElsewhere what="restore" />
        ) : (
          <FileButton accept=".json" onFiles={(files) => offerBackups(area, files)}>
            <FolderOpen /> {t('chooseBackup')}
          </FileButton>
        )}
      </ActionPanel>
      <p class="panel lead kept-here">
        <Picture name="laptop" />
        <span>{t('keptHere', { players: players.length, classes: area.classes.value.length })}</span>
        <span class="faces">
          {players.slice(0, MOST_FACES).map(({ id, picture }) => (
            <Picture key={id} name={picture} />
          ))}
        </span>
      </p>
    </Scroller>
  )
}
