import './classes.css'
import { FileUp, Pencil, Plus, Search, UserPlus } from 'lucide-preact'
import { GRADES, type Grade } from '#shared/learning/grades.ts'
import { fullName, type Listing } from '#shared/documents/player.ts'
import { Button } from '#ui/button.tsx'
import { Finder } from '#ui/typing/finder.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { splitName } from '#shared/roster/names.ts'
import { AssignmentField } from '../lists/assignment-picker.tsx'
import { ClassPicker } from '../area/class-picker.tsx'
import { askText } from '../area/ask-text.tsx'
import { Dialog } from '../area/dialog.tsx'
import { ActionPanel } from '../area/action-panel.tsx'
import { Chips } from '../area/fields.tsx'
import type { AreaState } from '../area/area-state.ts'
import { classMessages } from '../area/messages.ts'
import { ShareButton } from '../link/share/share-button.tsx'
import { WorkLinkButton } from '../work-link/work-link.tsx'
import { DoneElsewhere } from '../link/join/done-elsewhere.tsx'
import { ClassDialog } from './class-dialog.tsx'
import { ClassShelfButton } from './class-shelf.tsx'
import { ImportDialog } from './import.tsx'
import { levelName, openPupil } from './pupil.tsx'

const t = translator(classMessages)
const CELLS = [
  { width: 19, height: 4.4 },
  { width: 15.4, height: 4 },
  { width: 10.9, height: 3.7 },
] as const

function PupilFinder({ area, pupils }: { area: AreaState; pupils: readonly Listing[] }) {
  const isMixed = new Set(pupils.map(({ classId }) => classId)).size > 1
  return (
    <Finder items={pupils} nameOf={fullName} cells={CELLS}>
      {(pupil) => (
        <Button
          key={pupil.id}
          class="named"
          aria-label={fullName(pupil)}
          onPress={() => openPupil(area, pupil.id)}
        >
          <Picture name={pupil.picture} />
          <span>
            {fullName(pupil)}{' '}
            <small>{isMixed ? area.className(pupil.classId) : levelName(area, pupil.grade)}</small>
          </span>
        </Button>
      )}
    </Finder>
  )
}

function Everyone({ area }: { area: AreaState }) {
  return (
    <Dialog area={area} title={t('everyone')} size="full">
      <PupilFinder area={area} pupils={area.players.value} />
    </Dialog>
  )
}

function addPupil(area: AreaState): void {
  function enrol(typed: string, grade: Grade): void {
    const pupil = { ...splitName(typed, 'name'), grade, className: area.inHand.value?.name ?? null }
    area.close()
    area.change(() => area.call('enrol', { pupils: [pupil], evenIfHere: true }))
  }
  askText(area, {
    title: t('wholeName'),
    onDone: (name) =>
      area.open(
        <Dialog area={area} title={t(area.isSchool.value ? 'whichGrade' : 'howOld', { name })} size="small">
          <Chips
            title={t('grade')}
            values={GRADES}
            chosen={undefined}
            name={(grade) => levelName(area, grade)}
            onChoose={(grade) => enrol(name, grade)}
          />
        </Dialog>,
      ),
  })
}

function addClass(area: AreaState): void {
  askText(area, {
    title: t('className'),
    onDone: (name) =>
      area.change(
        async () =>
          (area.chosenClass.value = (await area.call('putClass', { id: null, name, assignment: null })).id),
      ),
  })
}

export function Classes({ area }: { area: AreaState }) {
  const [inHand, pupils] = [area.inHand.value, area.pupils.value]
  const isSchool = area.isSchool.value
  if (area.hasJoined.value)
    return (
      <>
        <div class="tools">
          <ClassPicker area={area} />
        </div>
        <DoneElsewhere what="register" />
        <PupilFinder key={inHand?.id} area={area} pupils={pupils} />
      </>
    )
  const tool = (Icon: typeof Plus, name: string, onPress: () => void, look?: 'green') => (
    <Button class="class-tool" look={look} aria-label={name} onPress={onPress}>
      <Icon /> <span>{name}</span>
    </Button>
  )
  const isEmpty = pupils.length === 0
  const ways = {
    list: tool(
      FileUp,
      t('import'),
      () => area.open(<ImportDialog area={area} />),
      isEmpty && isSchool ? 'green' : undefined,
    ),
    byHand: tool(
      UserPlus,
      t('addPupil', { isSchool: String(isSchool) }),
      () => addPupil(area),
      isEmpty && !isSchool ? 'green' : undefined,
    ),
    group: tool(Plus, t('newClass'), () => addClass(area)),
  }
  return (
    <>
      <div class="tools">
        <ClassPicker area={area} />
        {inHand && tool(Pencil, t('thisClass'), () => area.open(<ClassDialog area={area} />))}
        {!isEmpty && (
          <>
            {ways.list}
            {ways.byHand}
            {ways.group}
          </>
        )}
        {area.players.value.length > pupils.length &&
          tool(Search, t('find'), () => area.open(<Everyone area={area} />))}
        <ShareButton area={area} />
      </div>
      {inHand && (
        <div class="class-work">
          <AssignmentField
            area={area}
            assignment={inHand.assignment}
            otherwise="ownLevel"
            grade={pupils[0]?.grade ?? '1'}
            onChange={(assignment) => area.change(() => area.call('putClass', { ...inHand, assignment }))}
          />
          {inHand.assignment && !('sets' in inHand.assignment) && (
            <WorkLinkButton area={area} assignment={inHand.assignment} />
          )}
          {!isEmpty && <ClassShelfButton area={area} classId={inHand.id} />}
        </div>
      )}
      {isEmpty ? (
        <Scroller label={t('firstSteps')} class="action-panels">
          <p class="lead">{t(isSchool ? 'emptyClass' : 'emptyHome')}</p>
          <ActionPanel picture="clipboard" title={t('fromList')} about={t('fromListAbout')}>
            {ways.list}
          </ActionPanel>
          <ActionPanel picture="teddy-bear" title={t('byHand')} about={t('byHandAbout')}>
            {ways.byHand}
          </ActionPanel>
          <ActionPanel picture="school" title={t('inGroups')} about={t('inGroupsAbout')}>
            {ways.group}
          </ActionPanel>
        </Scroller>
      ) : (
        <PupilFinder key={inHand?.id} area={area} pupils={pupils} />
      )}
    </>
  )
}
