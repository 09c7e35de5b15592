import './classes.css'
import { FileUp, Pencil, Plus, Search, UserPlus } from 'lucide-preact'
import { GRADES, type Grade } from '#shared/learning/grades.ts'
import { fullName, type Listing } from '#shared/station/player.ts'
import { Button } from '#ui/button.tsx'
import { Finder } from '#ui/finder.tsx'
import { gradeName } from '#ui/grade-name.ts'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { splitName } from '#shared/roster/names.ts'
import { AssignmentField } from '../area/assignment-picker.tsx'
import { ClassPicker } from '../area/class-picker.tsx'
import { askText, Dialog } from '../area/dialog.tsx'
import { Errand } from '../area/errand.tsx'
import { Chips } from '../area/fields.tsx'
import type { Office } from '../area/office.ts'
import { messages } from './messages.ts'
import { ClassDialog } from './class-dialog.tsx'
import { ImportDialog } from './import.tsx'
import { openPupil } from './pupil.tsx'

const t = translator(messages)
const CELLS = [
  { width: 19, height: 4.4 },
  { width: 15.4, height: 4 },
  { width: 10.9, height: 3.7 },
] as const

function PupilFinder({ office, pupils }: { office: Office; pupils: readonly Listing[] }) {
  const isMixed = new Set(pupils.map(({ classId }) => classId)).size > 1
  return (
    <Finder items={pupils} nameOf={fullName} cells={CELLS}>
      {(pupil) => (
        <Button
          key={pupil.id}
          class="named"
          aria-label={fullName(pupil)}
          onPress={() => openPupil(office, pupil.id)}
        >
          <Picture name={pupil.picture} />
          <span>
            {fullName(pupil)}{' '}
            <small>{isMixed ? office.className(pupil.classId) : gradeName(pupil.grade)}</small>
          </span>
        </Button>
      )}
    </Finder>
  )
}

function Everyone({ office }: { office: Office }) {
  return (
    <Dialog office={office} title={t('everyone')} size="full">
      <PupilFinder office={office} pupils={office.players.value} />
    </Dialog>
  )
}

function addPupil(office: Office): void {
  function enrol(typed: string, grade: Grade): void {
    const pupil = { ...splitName(typed, 'name'), grade, className: office.inHand.value?.name ?? null }
    office.close()
    office.change(() => office.call('enrol', { pupils: [pupil], evenIfHere: true }))
  }
  askText(office, {
    title: t('wholeName'),
    onDone: (name) =>
      office.open(
        <Dialog office={office} title={t('whichGrade', { name })} size="small">
          <Chips
            title={t('grade')}
            values={GRADES}
            chosen={undefined}
            name={gradeName}
            onChoose={(grade) => enrol(name, grade)}
          />
        </Dialog>,
      ),
  })
}

function addClass(office: Office): void {
  askText(office, {
    title: t('className'),
    onDone: (name) =>
      office.change(
        async () =>
          (office.chosenClass.value = (
            await office.call('putClass', { id: null, name, assignment: null })
          ).id),
      ),
  })
}

export function Classes({ office }: { office: Office }) {
  const [inHand, pupils] = [office.inHand.value, office.pupils.value]
  const isSchool = office.desk.overview.value.settings.mode === 'classroom' || office.classes.value.length > 0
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
      () => office.open(<ImportDialog office={office} />),
      isEmpty && isSchool ? 'green' : undefined,
    ),
    byHand: tool(
      UserPlus,
      t('addPupil', { isSchool: String(isSchool) }),
      () => addPupil(office),
      isEmpty && !isSchool ? 'green' : undefined,
    ),
    group: tool(Plus, t('newClass'), () => addClass(office)),
  }
  return (
    <>
      <div class="tools">
        <ClassPicker office={office} />
        {inHand && tool(Pencil, t('thisClass'), () => office.open(<ClassDialog office={office} />))}
        {!isEmpty && (
          <>
            {ways.list}
            {ways.byHand}
            {ways.group}
          </>
        )}
        {office.players.value.length > pupils.length &&
          tool(Search, t('find'), () => office.open(<Everyone office={office} />))}
      </div>
      {inHand && (
        <AssignmentField
          office={office}
          assignment={inHand.assignment}
          otherwise="ownLevel"
          grade={pupils[0]?.grade ?? '1'}
          onChange={(assignment) => office.change(() => office.call('putClass', { ...inHand, assignment }))}
        />
      )}
      {isEmpty ? (
        <Scroller label={t('firstSteps')} class="errands">
          <p class="lead">{t(isSchool ? 'emptyClass' : 'emptyHome')}</p>
          <Errand picture="clipboard" title={t('fromList')} about={t('fromListAbout')}>
            {ways.list}
          </Errand>
          <Errand picture="teddy-bear" title={t('byHand')} about={t('byHandAbout')}>
            {ways.byHand}
          </Errand>
          <Errand picture="school" title={t('inGroups')} about={t('inGroupsAbout')}>
            {ways.group}
          </Errand>
        </Scroller>
      ) : (
        <PupilFinder key={inHand?.id} office={office} pupils={pupils} />
      )}
    </>
  )
}
