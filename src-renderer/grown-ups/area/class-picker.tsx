import { ChevronDown } from 'lucide-preact'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Dialog } from './dialog.tsx'
import { messages } from './messages.ts'
import type { Office } from './office.ts'

const t = translator(messages)
const FEW_CLASSES = 6

export function askClass(office: Office, offersNone: boolean, onChoose: (id: string | null) => void): void {
  const ids = [...office.classes.value.map(({ id }) => id), ...(offersNone ? [null] : [])]
  office.open(
    <Dialog office={office} title={t('chooseClass')} size={ids.length > FEW_CLASSES ? 'wide' : 'small'}>
      <div class="tiles">
        {ids.map((id) => (
          <Button
            key={id}
            class="named"
            aria-label={office.className(id)}
            onPress={() => {
              office.close()
              onChoose(id)
            }}
          >
            <span>
              {office.className(id)}{' '}
              <small>
                {t('children', {
                  count: office.players.value.filter(({ classId }) => classId === id).length,
                })}
              </small>
            </span>
          </Button>
        ))}
      </div>
    </Dialog>,
  )
}

/** Chooses the class that every page shows. With no classes there is nothing to choose. */
export function ClassPicker({ office }: { office: Office }) {
  if (office.classes.value.length === 0) return null
  const name = office.className(office.inHand.value?.id ?? null)
  const hasLoose = office.players.value.some(({ classId }) => classId === null)
  return (
    <Button
      class="class-picker named"
      look="sun"
      aria-label={t('classIs', { name })}
      onPress={() => askClass(office, hasLoose, (id) => (office.chosenClass.value = id))}
    >
      <span>{name}</span> <ChevronDown />
    </Button>
  )
}
