// The teacher's lists, to tick, edit or add to.
import './lists.css'
import { Pencil, Plus } from 'lucide-preact'
import type { QuestionSet } from '#shared/documents/coursework.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import type { AreaState } from '../area/area-state.ts'
import { Field } from '../area/fields.tsx'
import { Tick } from '../area/tick.tsx'
import { listMessages } from './messages.ts'
import { SetEditor } from './set-editor.tsx'

const t = translator(listMessages)

interface Props {
  area: AreaState
  chosen: readonly string[]
  onToggle: (id: string) => void
}

export function SetTicks({ area, chosen, onToggle }: Props) {
  const sets = area.sets.value
  const edit = (set: QuestionSet | null) =>
    area.open(<SetEditor area={area} set={set} onFirstSaved={onToggle} />)
  const isUnheard = ({ id, items, language }: QuestionSet) =>
    chosen.includes(id) && items.some(({ isSpelling }) => isSpelling) && !area.services.speaks(language)
  return (
    <>
      <Field title={t('ownLists')} about={t('ownListsAbout')}>
        <Button onPress={() => edit(null)}>
          <Plus /> {t('newList')}
        </Button>
      </Field>
      {sets.some(isUnheard) && <p class="problem">{t('noVoice')}</p>}
      {sets.length > 0 && (
        <div class="tiles">
          {sets.map((set) => (
            <div key={set.id} class="own-list">
              <Tick label={set.name} isTicked={chosen.includes(set.id)} onPress={() => onToggle(set.id)}>
                <span>
                  {set.name} <small>{t('count', { count: set.items.length })}</small>
                </span>
              </Tick>
              <Button aria-label={t('edit', { name: set.name })} onPress={() => edit(set)}>
                <Pencil />
              </Button>
            </div>
          ))}
        </div>
      )}
    </>
  )
}
