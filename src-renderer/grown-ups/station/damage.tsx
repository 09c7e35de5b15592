// Tells the grown-up what was lost with damaged files, until each loss is restored or let go.
import './saves-at-risk.css'
import './damage.css'
import { ChevronRight, FolderOpen, TriangleAlert } from 'lucide-preact'
import type { ComponentChildren } from 'preact'
import { useEffect } from 'preact/hooks'
import type { PictureName } from '#shared/pictures.ts'
import type { DamagedPlayer } from '#shared/station/players/damaged-players.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { FileButton } from '../paper/deliver.tsx'
import { confirm, Dialog } from '../area/dialog.tsx'
import type { AreaState } from '../area/area-state.ts'
import { NewPin } from '../new-pin.tsx'
import { damageMessages } from '../area/messages.ts'
import { offerBackups } from './restore-files.tsx'

const t = translator(damageMessages)

function damageAt({ register }: AreaState) {
  const { lost = null, damagedPlayers = [] } = register.value ?? {}
  return { lost, damagedPlayers, isAny: lost !== null || damagedPlayers.length > 0 }
}

interface RowProps {
  picture: PictureName
  title: string
  about?: string
  children: ComponentChildren
}

function Row({ picture, title, about, children }: RowProps) {
  return (
    <section class="panel loss">
      <Picture name={picture} />
      <p class="field-title">
        {title} {about && <small>{about}</small>}
      </p>
      <div class="tools">{children}</div>
    </section>
  )
}

function PlayerRow({ area, player }: { area: AreaState; player: DamagedPlayer }) {
  const name = player.name || t('unnamed')
  const remove = () => area.call('deletePlayer', { id: player.id })
  return (
    <Row picture="teddy-bear" title={name} about={t('playerAbout')}>
      <Button
        look="berry"
        aria-label={t('deleteName', { name })}
        onPress={() => confirm(area, t('confirmDelete'), t('deleteAbout', { name }), [t('delete'), remove])}
      >
        {t('delete')}
      </Button>
    </Row>
  )
}

function Losses({ area }: { area: AreaState }) {
  const { services } = area
  const { lost, damagedPlayers, isAny } = damageAt(area)
  useEffect(() => {
    if (!isAny) area.close()
  }, [isAny])
  const askPin = () => area.open(<NewPin services={services} onDone={area.close} onCancel={area.close} />)
  return (
    <Dialog area={area} title={t('title')}>
      <Row picture="ring-buoy" title={t('restore')}>
        <FileButton accept=".json" onFiles={(files) => offerBackups(area, files)}>
          <FolderOpen /> {t('chooseBackup')}
        </FileButton>
      </Row>
      {lost && (
        <Row picture={lost === 'scores' ? 'trophy' : 'key'} title={t(lost)} about={t(`${lost}About`)}>
          {lost === 'everything' && !services.overview.value.hasPin && (
            <Button look="blue" onPress={askPin}>
              {t('setPin')}
            </Button>
          )}
          <Button onPress={() => area.change(() => area.call('forgetLoss', null))}>{t('carryOn')}</Button>
        </Row>
      )}
      {damagedPlayers.map((player) => (
        <PlayerRow key={player.id} area={area} player={player} />
      ))}
    </Dialog>
  )
}

export function Damage({ area }: { area: AreaState }) {
  if (!damageAt(area).isAny) return null
  return (
    <Button class="saves-at-risk damage" onPress={() => area.open(<Losses area={area} />)}>
      <TriangleAlert />
      <span>{t('warning')}</span>
      <b>{t('whatToDo')}</b>
      <ChevronRight />
    </Button>
  )
}
