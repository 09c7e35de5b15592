import { FolderOpen, HardDriveDownload, Users } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { MAX_BACKUP_SIZE } from '#shared/station/backup-file.ts'
import { RefusedError } from '#shared/station/trouble.ts'
import { askClass } from '../area/class-picker.tsx'
import { fileName } from '../area/dates.ts'
import { FileButton } from '../area/deliver.tsx'
import { Errand } from '../area/errand.tsx'
import type { Office } from '../area/office.ts'
import { messages } from './messages.ts'
import { RestoreDialog } from './restore.tsx'

const t = translator(messages)
const MOST_FACES = 10

export function Backup({ office }: { office: Office }) {
  const backUp = (classId: string | null) =>
    office.run(async () => {
      const title = t('backupOf', { name: classId ? office.className(classId) : '' })
      const { delivery, leftOut } = await office.call('backUp', {
        classId,
        fileName: fileName(title, 'json'),
      })
      if (delivery === 'done' && leftOut > 0) office.tell(t('leftOut', { count: leftOut }), true)
      else office.delivered(delivery)
    })

  const preview = (file: File) =>
    office.run(async () => {
      if (file.size > MAX_BACKUP_SIZE) throw new RefusedError('backup-too-large')
      const text = await file.text().catch(() => null)
      if (text === null) office.tell(t('cannotOpen'), true)
      else
        office.open(<RestoreDialog office={office} preview={await office.call('previewBackup', { text })} />)
    })

  const players = office.players.value
  return (
    <Scroller label={t('backUp')} class="errands">
      <Errand picture="package" title={t('backUp')} about={t('backUpAbout')}>
        <Button look="blue" onPress={() => backUp(null)}>
          <HardDriveDownload /> {t('wholeStation')}
        </Button>
        {office.classes.value.length > 0 && (
          <Button onPress={() => askClass(office, false, backUp)}>
            <Users /> {t('oneClass')}
          </Button>
        )}
      </Errand>
      <Errand picture="ring-buoy" title={t('restore')} about={t('restoreAbout')}>
        <FileButton accept=".json" onFile={preview}>
          <FolderOpen /> {t('chooseBackup')}
        </FileButton>
      </Errand>
      <p class="panel lead kept-here">
        <Picture name="laptop" />
        <span>{t('keptHere', { players: players.length, classes: office.classes.value.length })}</span>
        <span class="faces">
          {players.slice(0, MOST_FACES).map(({ id, picture }) => (
            <Picture key={id} name={picture} />
          ))}
        </span>
      </p>
    </Scroller>
  )
}
