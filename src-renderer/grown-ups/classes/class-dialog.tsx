import { useEffect, useState } from 'preact/hooks'
import { type Player } from '#shared/station/player.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Deliver } from '../area/deliver.tsx'
import { askText, confirm, Dialog } from '../area/dialog.tsx'
import { Field, Opener } from '../area/fields.tsx'
import type { Office } from '../area/office.ts'
import { messages } from './messages.ts'
import { SignInCards } from './sign-in-cards.tsx'

const t = translator(messages)

/** What is done to the class in hand as a whole. */
export function ClassDialog({ office }: { office: Office }) {
  const inHand = office.inHand.value
  const [pupils, setPupils] = useState<Player[] | null>(null)
  useEffect(
    () => office.run(async () => setPupils(await office.call('loadClass', { classId: inHand?.id ?? null }))),
    [],
  )
  if (!inHand) return null
  const { id: classId, name } = inHand
  const count = office.pupils.value.length

  async function promote(): Promise<void> {
    await office.call('promoteClass', { classId })
    office.tell(t('promoted'))
  }

  function remove(withPupils: boolean) {
    office.close()
    return office.call('deleteClass', { classId, withPupils })
  }

  const erasing: [string, () => Promise<unknown>][] =
    count > 0 ? [[t('withPupils', { count }), () => remove(true)]] : []
  return (
    <Dialog office={office} title={name} size="small">
      <Opener
        title={t('className')}
        value={name}
        onPress={() =>
          askText(office, {
            title: t('className'),
            text: name,
            onDone(typed) {
              office.chosenClass.value = classId
              office.change(() => office.call('putClass', { ...inHand, name: typed }))
            },
          })
        }
      />
      <Field title={t('cards')} about={t('cardsAbout')}>
        {pupils && (
          <Deliver
            office={office}
            title={`${t('cards')} ${name}`}
            pages={() => <SignInCards office={office} pupils={pupils} />}
          />
        )}
      </Field>
      <Field title={t('promote')} about={t('promoteAbout')}>
        <Button
          onPress={() =>
            confirm(office, t('confirmPromote', { name }), t('promoteAbout'), [t('promote'), promote])
          }
        >
          {t('promote')}
        </Button>
      </Field>
      <Field title={t('deleteClass')}>
        <Button
          look="berry"
          onPress={() =>
            confirm(
              office,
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
