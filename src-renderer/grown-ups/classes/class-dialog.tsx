import { useEffect, useState } from 'preact/hooks'
import { type Player } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Deliver } from '../paper/deliver.tsx'
import { askText } from '../area/ask-text.tsx'
import { confirm, Dialog } from '../area/dialog.tsx'
import { Field, Opener } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { classMessages } from '../area/messages.ts'
import { ShareThroughServer } from '../link/share/share-button.tsx'
import { SignInCards } from './sign-in-cards.tsx'

const t = translator(classMessages)

/** What is done to the class in hand as a whole. */
export function ClassDialog({ area }: { area: AreaState }) {
  const inHand = area.inHand.value
  const [pupils, setPupils] = useState<Player[] | null>(null)
  useEffect(
    () => area.run(async () => setPupils(await area.call('loadClass', { classId: inHand?.id ?? null }))),
    [],
  )
  if (!inHand) return null
  const { id: classId, name } = inHand
  const count = area.pupils.value.length

  async function promote(): Promise<void> {
    await area.call('promoteClass', { classId })
    area.tell(t('promoted'))
  }

  function remove(withPupils: boolean) {
    area.close()
    return area.call('deleteClass', { classId, withPupils })
  }

  const erasing: [string, () => Promise<unknown>][] =
    count > 0 ? [[t('withPupils', { count }), () => remove(true)]] : []
  return (
    <Dialog area={area} title={name} size="small">
      <Opener
        title={t('className')}
        value={name}
        onPress={() =>
          askText(area, {
            title: t('className'),
            text: name,
            onDone(typed) {
              area.chosenClass.value = classId
              area.change(() => area.call('putClass', { ...inHand, name: typed }))
            },
          })
        }
      />
      <Field title={t('cards')} about={t('cardsAbout')}>
        {pupils && (
          <Deliver
            area={area}
            title={`${t('cards')} ${name}`}
            pages={() => <SignInCards area={area} pupils={pupils} />}
          />
        )}
      </Field>
      <Field title={t('promote')} about={t('promoteAbout')}>
        <Button
          onPress={() =>
            confirm(area, t('confirmPromote', { name }), t('promoteAbout'), [t('promote'), promote])
          }
        >
          {t('promote')}
        </Button>
      </Field>
      <ShareThroughServer area={area} />
      <Field title={t('deleteClass')}>
        <Button
          look="berry"
          onPress={() =>
            confirm(
              area,
              t('confirmDelete', { name }),
              t('deleteClassAbout'),
              [t('classOnly'), () => remove(false)],
              ...erasing,
            )
          }
        >
          {t('delete')}
        </Button>
      </Field>
    </Dialog>
  )
}
