import { useSignal } from '@preact/signals'
import { usualAccess } from '#shared/access.ts'
import { aboutLanguage } from '#shared/text/language.ts'
import { packMessages } from '#shared/text/packs/messages.ts'
import { Button } from '#ui/button.tsx'
import { languages, say, translator } from '#ui/language.ts'
import { languageMessages } from '#ui/language-messages.ts'
import { Scroller } from '#ui/scroller.tsx'
import {
  GRAPHICS,
  MODES,
  settingsFor,
  UNUSED_DAYS,
  WHEN_IDLE,
  WHO_MAY_PLAY,
  type Settings,
} from '#shared/station/settings.ts'
import { AccessField } from '../area/access-field.tsx'
import { confirm } from '../area/dialog.tsx'
import { Choice, Field, minutesName, Toggle } from '../area/fields.tsx'
import { Lockable } from '../area/lockable.tsx'
import type { AreaState } from '../area/area-state.ts'
import { stationMessages } from '../area/messages.ts'
import { PlaceFields } from '../library/place-fields.tsx'
import { JoinedSettings, JoinOffer } from '../link/join/joined-settings.tsx'
import { NewPin } from '../new-pin.tsx'
import { LanguagePacks } from './language-packs.tsx'
import { Upkeep } from './upkeep.tsx'

const t = translator(stationMessages)
const VOLUMES = [0, 20, 40, 60, 80, 100]
const VISIT_MINUTES = [null, 5, 10, 15, 20, 30, 45, 60]

type Switched = { [Key in keyof Settings]-?: Settings[Key] extends boolean ? Key : never }[keyof Settings]

export function StationSettings({ area }: { area: AreaState }) {
  const { services } = area
  const { hasPin, isLinked } = services.overview.value
  // Its own copy, so that a second tap builds on the first before that has been saved.
  const edited = useSignal<Settings | null>(null)
  const settings = edited.value ?? services.overview.value.settings

  function set(changed: Partial<Settings>): void {
    const next = (edited.value = { ...settings, ...edited.value, ...changed })
    area.run(() =>
      area
        .call('changeSettings', next)
        .then(services.refresh)
        .finally(() => {
          if (edited.value === next) edited.value = null
        }),
    )
  }

  const voiceless = languages.value.filter((code) => !services.speaks(code))
  const askPin = () => area.open(<NewPin services={services} onDone={area.close} onCancel={area.close} />)
  const toggle = (key: Switched, about?: string) => (
    <Lockable area={area} by={key}>
      <Toggle title={t(key)} about={about} on={settings[key]} onChange={(on) => set({ [key]: on })} />
    </Lockable>
  )

  function switchMode(mode: (typeof MODES)[number]): void {
    confirm(area, t('confirmMode', { mode: t(mode) }), t('modeAbout'), [
      t('switchMode'),
      async () => {
        await area.call('changeSettings', settingsFor(mode, settings))
        if (!hasPin) askPin()
      },
    ])
  }

  function switchGame(id: string, on: boolean): void {
    const gamesOff = on ? settings.gamesOff.filter((other) => other !== id) : [...settings.gamesOff, id]
    if (services.games.every((game) => gamesOff.includes(game.id))) area.tell(t('lastGame'))
    else set({ gamesOff })
  }

  return (
    <Scroller label={t('settings')} class="two-columns">
      <section class="stack">
        {isLinked && <JoinedSettings area={area} onSetPin={askPin} />}
        <h2>{t('station')}</h2>
        <Lockable area={area} by="mode">
          <Choice
            title={t('mode')}
            values={MODES}
            chosen={MODES.find((mode) => mode === settings.mode)}
            name={t}
            onChoose={switchMode}
          />
        </Lockable>
        {settings.mode === 'library' && <PlaceFields area={area} />}
        <Lockable area={area} by="pinHash">
          <Field title={t('pin')} about={t(hasPin ? 'pinOn' : 'pinOff')}>
            <div class="tools">
              <Button onPress={askPin}>{t(hasPin ? 'changePin' : 'setPin')}</Button>
              {hasPin && (
                <Button
                  onPress={() =>
                    confirm(area, t('confirmRemovePin'), t('pinOff'), [
                      t('removePin'),
                      () => area.call('setPin', { pin: null }),
                    ])
                  }
                >
                  {t('removePin')}
                </Button>
              )}
            </div>
          </Field>
        </Lockable>
        <Lockable area={area} by="language">
          <Choice
            title={t('language')}
            about={translator(languageMessages)('byModel')}
            values={[null, ...languages.value]}
            chosen={settings.language}
            name={(code) => (code ? aboutLanguage(code).name : t('automatic'))}
            onChoose={(code) => set({ language: code })}
          />
        </Lockable>
        <LanguagePacks area={area} />
        <Lockable area={area} by="graphics">
          <Choice
            title={t('graphics')}
            values={GRAPHICS}
            chosen={settings.graphics}
            name={(choice) => t('graphicsChoice', { choice })}
            onChoose={(graphics) => set({ graphics })}
          />
        </Lockable>
        {services.host === 'desktop' && (
          <>
            {toggle('kiosk', t('kioskAbout'))}
            {!settings.kiosk && toggle('fullscreen')}
            {toggle('startAtLogin')}
          </>
        )}
        {toggle('keepAwake')}
        {!isLinked && <JoinOffer area={area} />}
        <h2>{t('games')}</h2>
        <Lockable area={area} by="games">
          {services.games.map(({ id, title }) => (
            <Toggle
              key={id}
              title={say(title)}
              on={!settings.gamesOff.includes(id)}
              onChange={(on) => switchGame(id, on)}
            />
          ))}
        </Lockable>
        {toggle('unlockAll')}
      </section>
      <section class="stack">
        <h2>{t('playersAndTime')}</h2>
        <Lockable area={area} by="players">
          <Choice
            title={t('whoMayPlay')}
            values={WHO_MAY_PLAY}
            chosen={settings.players}
            name={t}
            onChoose={(players) => set({ players })}
          />
        </Lockable>
        {toggle('picturePasswords', t('passwordsAbout'))}
        {toggle('eraseUnused', t('eraseAbout', { days: UNUSED_DAYS }))}
        <Lockable area={area} by="visitMinutes">
          <Choice
            title={t('visitLength')}
            about={t('dailyElsewhere')}
            values={VISIT_MINUTES}
            chosen={settings.visitMinutes}
            name={minutesName}
            onChoose={(visitMinutes) => set({ visitMinutes })}
          />
        </Lockable>
        <Lockable area={area} by="idle">
          <Choice
            title={t('whenIdle')}
            values={WHEN_IDLE}
            chosen={settings.idle}
            name={(idle) => t('idle', { idle })}
            onChoose={(idle) => set({ idle })}
          />
        </Lockable>
        <AccessField
          area={area}
          usual={usualAccess(null)}
          choices={settings.access}
          onChange={(access) => set({ access })}
        />
        <h2>{t('sound')}</h2>
        <Field
          title={t('voices')}
          about={
            voiceless.length > 0
              ? `${t('getVoice', { host: services.host })} ${translator(packMessages)('voiceSteps')}`
              : undefined
          }
        >
          {voiceless.length > 0 ? (
            <span class="field-line">
              {t('noVoiceFor', { languages: voiceless.map((code) => aboutLanguage(code).name).join(', ') })}
            </span>
          ) : (
            t('voicesReady')
          )}
        </Field>
        {toggle('music')}
        <Lockable area={area} by="volumeCap">
          <Choice
            title={t('volumeCap')}
            values={VOLUMES}
            chosen={settings.volumeCap}
            name={(percent) => `${percent}%`}
            onChoose={(volumeCap) => set({ volumeCap })}
          />
        </Lockable>
        <Upkeep area={area} />
      </section>
    </Scroller>
  )
}
