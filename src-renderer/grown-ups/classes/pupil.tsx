import { useSignal } from '@preact/signals'
import {
  fullName,
  listingOf,
  passwordFrom,
  type GrownUpChoices,
  type Player,
  type Profile,
} from '#shared/documents/player.ts'
import { GRADES, usualAge, type Grade } from '#shared/learning/grades.ts'
import { gradeName, shortGradeName } from '#ui/grade-name.ts'
import { Button } from '#ui/button.tsx'
import { aboutLanguage } from '#shared/text/language.ts'
import { packMessages } from '#shared/text/packs/messages.ts'
import { language, languages, translator } from '#ui/language.ts'
import { languageMessages } from '#ui/language-messages.ts'
import { Picture } from '#ui/picture.tsx'
import { usualAccess } from '#shared/access.ts'
import { PLAYER_PICTURES } from '#shared/pictures.ts'
import { AccessField } from '../area/access-field.tsx'
import { AssignmentField } from '../lists/assignment-picker.tsx'
import { askClass } from '../area/class-picker.tsx'
import { askText } from '../area/ask-text.tsx'
import { confirm, Dialog } from '../area/dialog.tsx'
import { Choice, Field, minutesName, Opener, Toggle } from '../area/fields.tsx'
import { Lockable } from '../area/lockable.tsx'
import type { AreaState } from '../area/area-state.ts'
import { classMessages } from '../area/messages.ts'
import { openChildPage } from '../reports/child-page.tsx'
import { PasswordPictures } from './sign-in-cards.tsx'

const t = translator(classMessages)
const DAILY_MINUTES = [null, 15, 20, 30, 45, 60, 90]

/** At home, a grade goes by the age that it is for. */
export const levelName = (area: AreaState, grade: Grade) =>
  area.isSchool.value ? gradeName(grade) : t('ageIs', { age: usualAge(grade) })

/** Each change is saved as it is made. */
function PupilDialog({ area, loaded }: { area: AreaState; loaded: Player }) {
  const pupil = useSignal(loaded)
  const { id, profile, grownUpChoices } = pupil.value
  const { settings, hasPin } = area.services.overview.value
  const usual = { ...usualAccess(profile.grade), ...settings.access }
  const name = fullName(listingOf(pupil.value))

  function edit(changed: { profile?: Partial<Profile>; grownUpChoices?: Partial<GrownUpChoices> }): void {
    const edited = {
      profile: { ...pupil.value.profile, ...changed.profile },
      grownUpChoices: { ...pupil.value.grownUpChoices, ...changed.grownUpChoices },
    }
    pupil.value = { ...pupil.value, ...edited }
    area.change(() => area.call('editPlayer', { id, ...edited }))
  }

  /** One that no classmate has, if any is left. */
  function nextPicture() {
    const at = PLAYER_PICTURES.indexOf(profile.picture)
    const others = [...PLAYER_PICTURES.slice(at + 1), ...PLAYER_PICTURES.slice(0, at)]
    const taken = area.players
      .peek()
      .flatMap((other) => (other.classId === grownUpChoices.classId ? other.picture : []))
    return others.find((picture) => !taken.includes(picture)) ?? others[0] ?? profile.picture
  }

  function remove() {
    area.close()
    return area.call('deletePlayer', { id })
  }

  return (
    <Dialog
      area={area}
      title={name}
      actions={<Button onPress={() => openChildPage(area, id)}>{t('report')}</Button>}
    >
      <div class="two-columns">
        <div class="stack">
          <AssignmentField
            area={area}
            assignment={grownUpChoices.assignment}
            otherwise={grownUpChoices.classId ? 'followsClass' : 'ownLevel'}
            grade={profile.grade}
            onChange={(assignment) => edit({ grownUpChoices: { assignment } })}
          />
          <Choice
            title={translator(languageMessages)('title')}
            about={translator(packMessages)('pupil')}
            values={[null, ...languages.value]}
            chosen={profile.language}
            name={(code) => (code ? aboutLanguage(code).name : translator(packMessages)('asTheClass'))}
            onChoose={(code) => edit({ profile: { language: code } })}
          />
          <Toggle
            title={t('readAloud')}
            about={t(area.services.speaks(profile.language ?? language.value) ? 'readAloudAbout' : 'noVoice')}
            on={profile.access.readAloud ?? usual.readAloud}
            onChange={(readAloud) => edit({ profile: { access: { ...profile.access, readAloud } } })}
          />
          <Toggle
            title={t('thinkingTime')}
            about={t('thinkingAbout')}
            on={grownUpChoices.thinkingTime}
            onChange={(thinkingTime) => edit({ grownUpChoices: { thinkingTime } })}
          />
          <AccessField
            area={area}
            usual={usual}
            choices={profile.access}
            onChange={(access) => edit({ profile: { access } })}
          />
          <Lockable area={area} by="dailyMinutes">
            <Choice
              title={t('dailyLimit')}
              about={t(hasPin ? 'dailyAbout' : 'dailyNoPin')}
              values={DAILY_MINUTES}
              chosen={grownUpChoices.dailyMinutes}
              name={minutesName}
              onChoose={(dailyMinutes) => edit({ grownUpChoices: { dailyMinutes } })}
            />
          </Lockable>
          {settings.picturePasswords && grownUpChoices.classId && (
            <Field title={t('password')}>
              <PasswordPictures player={pupil.value} />
              <Button
                onPress={() => edit({ grownUpChoices: { password: passwordFrom(crypto.randomUUID()) } })}
              >
                {t('newPassword')}
              </Button>
            </Field>
          )}
        </div>
        <div class="stack">
          <Opener
            title={t('givenName')}
            value={profile.name}
            onPress={() =>
              askText(area, {
                title: t('givenName'),
                text: profile.name,
                onDone: (typed) => edit({ profile: { name: typed } }),
              })
            }
          />
          <Opener
            title={t('familyName')}
            value={grownUpChoices.familyName}
            onPress={() =>
              askText(area, {
                title: t('familyName'),
                text: grownUpChoices.familyName,
                mayBeEmpty: true,
                onDone: (familyName) => edit({ grownUpChoices: { familyName } }),
              })
            }
          />
          {area.classes.value.length > 0 && (
            <Opener
              title={t('class')}
              value={area.className(grownUpChoices.classId)}
              onPress={() => askClass(area, true, (classId) => edit({ grownUpChoices: { classId } }))}
            />
          )}
          <Choice<Grade>
            title={t(area.isSchool.value ? 'grade' : 'age')}
            values={GRADES}
            name={(grade) => (area.isSchool.value ? shortGradeName(grade) : String(usualAge(grade)))}
            chosen={profile.grade}
            onChoose={(grade) => edit({ profile: { grade } })}
          />
          <div class="tools">
            <Button class="named" onPress={() => edit({ profile: { picture: nextPicture() } })}>
              <Picture name={profile.picture} /> {t('nextPicture')}
            </Button>
            <Button
              look="berry"
              onPress={() =>
                confirm(area, t('confirmDelete', { name }), t('deleteAbout'), [t('delete'), remove])
              }
            >
              {t('delete')}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  )
}

export function openPupil(area: AreaState, id: string): void {
  if (area.register.peek()?.teachersPupils?.includes(id)) return openChildPage(area, id)
  area.run(async () => area.open(<PupilDialog area={area} loaded={await area.call('loadPlayer', { id })} />))
}
