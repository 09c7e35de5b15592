// Hands backups to the station one at a time, and names those that it cannot take.
import './restore.css'
import { useEffect, useState } from 'preact/hooks'
import { MAX_BACKUP_SIZE, type Output } from '#shared/contract.ts'
import { decodeText } from '#shared/decode-text.ts'
import { MAX_BACKUPS, MAX_PILE_SIZE } from '#shared/station/backup/pile.ts'
import { RefusedError, type Refusal } from '#shared/station/trouble.ts'
import { translator } from '#ui/language.ts'
import { Dialog } from '../area/dialog.tsx'
import { inOrder, type AreaState } from '../area/area-state.ts'
import { stationMessages } from '../area/messages.ts'
import { Reading } from './backup-progress.tsx'
import { RestoreDialog } from './restore.tsx'

const t = translator(stationMessages)
const MEGABYTE = 1_000_000

/** The refusals that are one file's fault. Any other stops them all. */
const CAUSES: Partial<Record<Refusal, string>> = {
  'not-a-backup': 'foreign',
  'backup-damaged': 'damaged',
  'backup-newer': 'newer',
  'backup-too-large': 'large',
  // With its control characters escaped, a file that is no text can outgrow a call.
  'too-large': 'foreign',
}

interface BadFile {
  name: string
  cause: string
}

/** Null for a folder, or when the stick has been pulled out. */
async function textOf(file: File): Promise<string | null> {
  if (file.size > MAX_BACKUP_SIZE) throw new RefusedError('backup-too-large')
  const bytes = await file.arrayBuffer().catch(() => null)
  return bytes && decodeText(new Uint8Array(bytes))
}

/** Gives why it was left out, if it was. */
async function add(area: AreaState, file: File, isStopped: () => boolean): Promise<string | null> {
  try {
    const text = await textOf(file)
    if (text === null) return 'unopened'
    return isStopped() ? null : await area.call('addBackup', { text })
  } catch (error) {
    const cause = error instanceof RefusedError && CAUSES[error.refusal]
    if (!cause) throw error
    return cause
  }
}

function LeftOut({ title, files }: { title: string; files: readonly BadFile[] }) {
  return (
    <section class="problem files-left-out" role="alert">
      <h3>{title}</h3>
      <ul>
        {files.map(({ name, cause }, index) => (
          <li key={index}>
            <b>{name}</b> {t('whyLeftOut', { cause, megabytes: MAX_BACKUP_SIZE / MEGABYTE })}
          </li>
        ))}
      </ul>
    </section>
  )
}

function ManyBackups({ area, files }: { area: AreaState; files: readonly File[] }) {
  const [done, setDone] = useState(0)
  const [read, setRead] = useState<{ preview: Output<'previewBackups'> | null; bad: BadFile[] } | null>(null)
  useEffect(() => {
    let isClosed = false
    async function readAll(): Promise<void> {
      const bad: BadFile[] = []
      await area.call('forgetBackups', null)
      for (const [index, file] of files.entries()) {
        const cause = await add(area, file, () => isClosed)
        if (isClosed) return
        if (cause) bad.push({ name: file.name, cause })
        setDone(index + 1)
      }
      setRead({ bad, preview: bad.length < files.length ? await area.call('previewBackups', null) : null })
    }
    area.run(() =>
      readAll().catch((error: unknown) => {
        if (isClosed) return
        area.close()
        throw error
      }),
    )
    return () => void (isClosed = true)
  }, [])

  if (!read) return <Reading area={area} files={files} done={done} />
  const { preview, bad } = read
  if (!preview)
    return (
      <Dialog area={area} title={t('restore')}>
        <LeftOut title={t('noneRead')} files={bad} />
      </Dialog>
    )
  return (
    <RestoreDialog area={area} preview={preview} count={files.length - bad.length}>
      {bad.length > 0 && <LeftOut title={t('filesLeftOut', { count: bad.length })} files={bad} />}
    </RestoreDialog>
  )
}

function offerOne(area: AreaState, file: File): void {
  area.run(async () => {
    const text = await textOf(file)
    if (text === null) return area.tell(t('cannotOpen'), true)
    const reading = <Reading area={area} files={[file]} done={0} />
    const preview = await area.waitFor(area.call('previewBackup', { text }), reading)
    area.open(<RestoreDialog area={area} preview={preview} count={1} />)
  })
}

export function offerBackups(area: AreaState, files: readonly File[]): void {
  // Too many are refused together, since which of them fitted would depend on their order.
  const size = files.reduce((sum, file) => sum + (file.size > MAX_BACKUP_SIZE ? 0 : file.size), 0)
  if (files.length > MAX_BACKUPS || size > MAX_PILE_SIZE)
    area.tell(t('tooManyBackups', { count: MAX_BACKUPS, megabytes: MAX_PILE_SIZE / MEGABYTE }), true)
  else if (files.length > 1) area.open(<ManyBackups area={area} files={inOrder(files, ({ name }) => name)} />)
  else if (files[0]) offerOne(area, files[0])
}
