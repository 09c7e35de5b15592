// A class's quick checks: starting, repeating and printing them.
import { Plus, Printer, Repeat } from 'lucide-preact'
import { checkQuestions } from '#shared/coursework/asking/fixed-questions.ts'
import { dayAt } from '#shared/documents/days.ts'
import type { Check } from '#shared/documents/coursework.ts'
import { MATH } from '#shared/learning/curriculum/math.ts'
import type { Summary } from '#shared/reports/standings.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Scroller } from '#ui/scroller.tsx'
import { ActionPanel } from '../area/action-panel.tsx'
import type { AreaState } from '../area/area-state.ts'
import { dayName, zoneMinutes } from '../area/dates.ts'
import { confirm, Dialog } from '../area/dialog.tsx'
import { Opener } from '../area/fields.tsx'
import { DoneElsewhere } from '../link/join/done-elsewhere.tsx'
import { openSheet } from '../paper/open-sheet.tsx'
import { openChildPage } from '../reports/child-page.tsx'
import { checkMessages } from '../reports/messages.ts'
import { CheckResults } from './check-results.tsx'
import { lengthName, NewCheck, repeat } from './new-check.tsx'

const t = translator(checkMessages)

export const checkTitle = ({ name, madeAt }: Check) => `${name} · ${dayName(dayAt(madeAt, zoneMinutes()))}`

/** The latest first. A check for named pupils goes with them to another class. */
export function checksInHand(area: AreaState): Check[] {
  const [classId, pupils] = [area.inHand.value?.id ?? null, area.pupils.value]
  return area.checks.value
    .filter((check) => check.classId === classId || pupils.some(({ id }) => check.pupils?.includes(id)))
    .sort((a, b) => b.madeAt - a.madeAt)
}

interface Props {
  area: AreaState
  players: readonly Summary[]
  check: Check | undefined
  onChoose: (id: string | null) => void
}

function AllChecks({ area, onChoose }: Pick<Props, 'area' | 'onChoose'>) {
  return (
    <Dialog area={area} title={t('all')}>
      <div class="tiles">
        {checksInHand(area).map((check) => (
          <Button key={check.id} class="named" onPress={() => (area.close(), onChoose(check.id))}>
            <span>
              {checkTitle(check)}{' '}
              <small>{`${lengthName(check.minutes)} · ${t(check.isOpen ? 'isOpen' : 'isClosed')}`}</small>
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  )
}

export function Checks({ area, players, check, onChoose }: Props) {
  if (area.hasJoined.value) return <DoneElsewhere what="work" />
  const newOne = (
    <Button look="green" onPress={() => area.open(<NewCheck area={area} onBegun={onChoose} />)}>
      <Plus /> {t('new')}
    </Button>
  )
  if (!check)
    return (
      <Scroller label={t('all')} class="action-panels">
        <ActionPanel picture="clipboard" title={t('quickCheck')} about={`${t('about')} ${t('aboutRepeats')}`}>
          {newOne}
        </ActionPanel>
      </Scroller>
    )
  const { id, name, isOpen, minutes } = check
  const sheet = { title: name, about: minutes ? t('timedOnPaper') : '' }
  return (
    <Scroller label={t('all')} class="stack">
      <div class="tools check-tools">
        <Opener
          title={`${lengthName(minutes)} · ${t(isOpen ? 'isOpen' : 'isClosed')}`}
          value={checkTitle(check)}
          onPress={() => area.open(<AllChecks area={area} onChoose={onChoose} />)}
        />
        <Button onPress={() => area.change(() => area.call('openCheck', { id, isOpen: !isOpen }))}>
          {t(isOpen ? 'end' : 'reopen')}
        </Button>
        <Button onPress={() => area.change(async () => onChoose(await repeat(area, check)))}>
          <Repeat /> {t('repeat')}
        </Button>
        <Button onPress={() => openSheet(area, { ...sheet, questions: checkQuestions(check, MATH) })}>
          <Printer /> {t('onPaper')}
        </Button>
        <Button
          onPress={() =>
            confirm(area, t('confirmDelete'), t('deleteAbout'), [
              t('delete'),
              () => area.call('deleteCoursework', { id }),
            ])
          }
        >
          {t('delete')}
        </Button>
        {newOne}
      </div>
      <CheckResults check={check} players={players} onOpen={(pupil) => openChildPage(area, pupil)} />
    </Scroller>
  )
}
