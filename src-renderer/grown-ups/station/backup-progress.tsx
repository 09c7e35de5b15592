// What is shown while backups are read, and while they are merged.
import './restore.css'
import { useEffect, useState } from 'preact/hooks'
import type { Change } from '#shared/contract.ts'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { ProgressBar } from '#ui/progress-bar.tsx'
import type { AreaState } from '../area/area-state.ts'
import { Dialog } from '../area/dialog.tsx'
import { stationMessages } from '../area/messages.ts'

const t = translator(stationMessages)

interface Props {
  area: AreaState
  title: string
  about: string
  count?: Change['saving']
}

const Progress = ({ area, title, about, count }: Props) => (
  <Dialog area={area} title={title} size="small">
    <div class="reading-backups">
      <Picture name="ring-buoy" />
      <ProgressBar label={title} {...count} />
      <p>{about}</p>
    </div>
  </Dialog>
)

export function Reading({ area, files, done }: { area: AreaState; files: readonly File[]; done: number }) {
  const [count, at] = [files.length, Math.min(done + 1, files.length)]
  const name = files[at - 1]?.name ?? ''
  return (
    <Progress
      area={area}
      title={t('reading', { count })}
      about={count > 1 ? t('readingFile', { at, count, name }) : name}
      count={count > 1 ? { done, all: count } : undefined}
    />
  )
}

export function Merging({ area }: { area: AreaState }) {
  const [count, setCount] = useState<Change['saving']>()
  useEffect(() => area.services.onChange(({ saving }) => saving && setCount(saving)), [])
  return <Progress area={area} title={t('merging')} about={t('mergingAbout')} count={count} />
}
