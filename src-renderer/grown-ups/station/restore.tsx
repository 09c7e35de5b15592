// What backups would change, with the questions that only a teacher can answer.
import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import type { Output } from '#shared/contract.ts'
import { fullName, type Listing } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { gradeName } from '#ui/grade-name.ts'
import { locale, translator } from '#ui/language.ts'
import { likelyMatches } from '#shared/station/players/namesakes.ts'
import { Dialog } from '../area/dialog.tsx'
import { Choice, Toggle } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { stationMessages } from '../area/messages.ts'
import { Merging } from './backup-progress.tsx'

const t = translator(stationMessages)
const NAMES_SHOWN = 40

type Preview = Output<'previewBackup'>

function Names({ title, pupils }: { title: string; pupils: readonly Listing[] }) {
  const names = pupils.slice(0, NAMES_SHOWN).map(fullName)
  const more = pupils.length > NAMES_SHOWN ? [t('andMore', { count: pupils.length - NAMES_SHOWN })] : []
  return (
    <section class="panel stack">
      <h3>{title}</h3>
      {names.length > 0 && <p>{[...names, ...more].join(', ')}</p>}
    </section>
  )
}

interface Props {
  area: AreaState
  preview: Preview
  /** How many backups it is of. */
  count: number
  /** Shown first. */
  children?: ComponentChildren
}

export function RestoreDialog({ area, preview, count, children }: Props) {
  const { pupils, classes, madeAt, hasSettings, leaving } = preview
  const [matches, setMatches] = useState(() => likelyMatches(preview, area.classes.value))
  const [broughtBack, setBroughtBack] = useState<string[]>([])
  const [apart, setApart] = useState<string[]>([])
  const [settings, setSettings] = useState(area.register.value?.lost === 'everything')
  const doubtful = pupils.filter(({ namesakes }) => namesakes.length > 0)
  const repeated = pupils.filter(({ standing, alsoAs }) => standing !== 'deleted' && alsoAs.length > 0)
  const deleted = pupils.filter(({ standing }) => standing === 'deleted').map(({ listing }) => listing)
  const known = pupils.flatMap(({ standing, listing }) =>
    standing === 'known' || matches[listing.id] ? [listing] : [],
  )
  const fresh = pupils.flatMap(({ standing, listing, alsoAs }) => [
    ...((standing === 'new' && !matches[listing.id]) || broughtBack.includes(listing.id) ? [listing] : []),
    ...(apart.includes(listing.id) ? alsoAs : []),
  ])
  const where = ({ grade }: Listing, className: string | undefined) =>
    [className, gradeName(grade)].filter(Boolean).join(', ')
  const whereThere = (listing: Listing) =>
    where(listing, classes.find(({ id }) => id === listing.classId)?.name)

  /** A child here is matched with one from the backup at most. */
  function match(theirs: string, ours: string | undefined): void {
    const others = Object.entries(matches).filter(([their, our]) => their !== theirs && our !== ours)
    setMatches(Object.fromEntries(ours ? [...others, [theirs, ours] as const] : others))
  }

  const undoing = (id: string, title: string) => (
    <Toggle
      key={id}
      title={title}
      on={broughtBack.includes(id)}
      onChange={(on) =>
        setBroughtBack(on ? [...broughtBack, id] : broughtBack.filter((other) => other !== id))
      }
    />
  )

  async function merge(): Promise<void> {
    area.close()
    await area.waitFor(
      area.call('restoreBackup', { matches, broughtBack, apart, settings }),
      <Merging area={area} />,
    )
    area.tell(t('merged', { count }))
  }

  return (
    <Dialog
      area={area}
      title={t('madeOn', {
        count,
        date: new Date(madeAt).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' }),
      })}
      actions={
        <Button look="green" onPress={() => area.change(merge)}>
          {t('merge')}
        </Button>
      }
    >
      {children}
      <Names title={t('newHere', { count: fresh.length })} pupils={fresh} />
      <Names title={t('known', { count: known.length })} pupils={known} />
      {hasSettings && (
        <Toggle
          title={t('takeSettings', { count })}
          about={t('takeSettingsAbout')}
          on={settings}
          onChange={setSettings}
        />
      )}
      {deleted.length > 0 && <h3>{t('deleted', { count })}</h3>}
      {deleted.map((listing) => undoing(listing.id, t('bringBack', { name: fullName(listing) })))}
      {leaving.pupils.length + leaving.classes.length > 0 && (
        <h3>
          {t('deletedThere', { count })} <small>{t('deletedThereAbout')}</small>
        </h3>
      )}
      {leaving.classes.map(({ id, name }) => undoing(id, t('keep', { name })))}
      {leaving.pupils.map((listing) => undoing(listing.id, t('keep', { name: fullName(listing) })))}
      {doubtful.length > 0 && (
        <h3>
          {t('sameChild')} <small>{t('sameAbout', { count })}</small>
        </h3>
      )}
      {doubtful.map(({ listing, namesakes }) => (
        <Choice
          key={listing.id}
          title={fullName(listing)}
          about={whereThere(listing)}
          values={[...namesakes, null]}
          chosen={namesakes.find(({ id }) => id === matches[listing.id]) ?? null}
          name={(ours) =>
            ours ? t('sameAs', { where: where(ours, area.className(ours.classId)) }) : t('different')
          }
          onChoose={(ours) => match(listing.id, ours?.id)}
        />
      ))}
      {repeated.length > 0 && (
        <h3>
          {t('repeated')} <small>{t('repeatedAbout')}</small>
        </h3>
      )}
      {repeated.map(({ listing, alsoAs }) => (
        <Choice
          key={listing.id}
          title={fullName(listing)}
          about={[...new Set([listing, ...alsoAs].map(whereThere))].join(' · ')}
          values={[false, true]}
          chosen={apart.includes(listing.id)}
          name={(isApart) => t('soManyChildren', { count: isApart ? alsoAs.length + 1 : 1 })}
          onChoose={(isApart) =>
            setApart([...apart.filter((id) => id !== listing.id), ...(isApart ? [listing.id] : [])])
          }
        />
      ))}
    </Dialog>
  )
}
